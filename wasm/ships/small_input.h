// One small input at a time, for fresh tests.
#pragma once

#include <string>

#include "core/random.h"
#include "core/task.h"

namespace triptych::ships {

// One game in which a fleet fits, with anything from nothing to everything hidden.
Task<std::string> small_input(Random& random, int most_size);

// These hide little, which keeps a plain search short.
// Often only a square or a ship away from a fleet.
Task<std::string> small_near_miss(Random& random, int most_size);
// Nearly always with a fleet, and mostly with several layouts.
Task<std::string> small_open_game(Random& random, int most_size);
// Games with a fleet: mostly one, and at times two or three.
Task<std::string> small_file(Random& random, int most_size);

}  // namespace triptych::ships
