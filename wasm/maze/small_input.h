// One small input at a time, for fresh tests.
#pragma once

#include <string>

#include "core/random.h"
#include "core/task.h"

namespace triptych::maze {

// Corridors or open rooms, often with parts walled off, and from no papers to a MOO among others.
Task<std::string> small_input(Random& random, int most_size);

}  // namespace triptych::maze
