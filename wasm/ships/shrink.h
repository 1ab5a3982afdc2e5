// For finding the simplest input that still shows a mistake.
#pragma once

#include <string_view>

#include "contest/inputs.h"

namespace triptych::ships {

// Inputs with a game fewer, or with one game smaller or more uncovered.
SimplerInputs simpler_inputs(std::string_view input);

}  // namespace triptych::ships
