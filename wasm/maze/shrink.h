// For finding the simplest input that still shows a mistake.
#pragma once

#include <string_view>

#include "contest/inputs.h"

namespace triptych::maze {

// Inputs that are smaller or plainer, each with a wall for a border and one start.
SimplerInputs simpler_inputs(std::string_view input);

}  // namespace triptych::maze
