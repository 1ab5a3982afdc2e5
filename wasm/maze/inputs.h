// The inputs that the contest problem and each task may be given.
#pragma once

#include <string>
#include <string_view>

#include "contest/inputs.h"
#include "maze/small_input.h"

namespace triptych::maze {

Task<Result<std::string>> maze_as_test(std::string_view input);
Task<bool> has_few_states(std::string_view test);

inline constexpr InputRules kAnyMaze{maze_as_test};
inline constexpr InputRules kMazeToSearch{.as_test = maze_as_test, .is_quick = has_few_states};

}  // namespace triptych::maze
