// The inputs that the contest problem and each task may be given.
#pragma once

#include <string>
#include <string_view>

#include "contest/inputs.h"

namespace triptych::maze {

Task<Result<std::string>> maze_as_test(std::string_view input);

inline constexpr InputRules kAnyMaze{maze_as_test};

}  // namespace triptych::maze
