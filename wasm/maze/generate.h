// Seeded mazes. A change to what any seed gives needs a new kGeneratorVersion.
#pragma once

#include <array>
#include <string>

#include "contest/puzzle.h"

namespace triptych::maze {

// By Difficulty. A smaller maze cannot hold that many winning boards.
inline constexpr std::array kLeastNewSize = {4, 5, 5};

Task<Result<std::string>> generate(Request request);

}  // namespace triptych::maze
