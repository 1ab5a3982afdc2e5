// One small input at a time, for fresh tests.
#pragma once

#include <string>

#include "core/random.h"
#include "core/task.h"

namespace triptych::tictactoe {

// Nine capital letters: a finished, an unfinished or an impossible position.
Task<std::string> small_input(Random& random, int most_size);
Task<std::string> small_finished_input(Random& random, int most_size);
// Often with few O, so that X threatens several squares.
Task<std::string> small_threatening_input(Random& random, int most_size);

}  // namespace triptych::tictactoe
