// For `triptych stress`, which looks for the simplest input that still shows a mistake.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace triptych::tictactoe {

// Inputs with fewer marks. The boldest come first.
std::vector<std::string> simpler_inputs(std::string_view input);

}  // namespace triptych::tictactoe
