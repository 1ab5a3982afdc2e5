// For finding the simplest input that still shows a mistake.
#pragma once

#include <string_view>

#include "contest/inputs.h"

namespace triptych::tictactoe {

// Inputs with fewer marks.
SimplerInputs simpler_inputs(std::string_view input);

}  // namespace triptych::tictactoe
