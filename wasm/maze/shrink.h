// For `triptych stress`, which looks for the simplest input that still shows a mistake.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace triptych::maze {

// Inputs that are smaller or plainer, each with a wall for a border and one start. The boldest come
// first.
std::vector<std::string> simpler_inputs(std::string_view input);

}  // namespace triptych::maze
