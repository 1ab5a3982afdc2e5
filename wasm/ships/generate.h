// Seeded boards, each cut from a real fleet. They rest on exact counts and verdicts only, never on
// how the search got them. A change to what any seed gives needs a new kGeneratorVersion.
#pragma once

#include <array>
#include <string>

#include "contest/puzzle.h"

namespace triptych::ships {

// By Difficulty. No fleet fits on a smaller square.
inline constexpr std::array kLeastNewSize = {6, 6, 6};

Task<Result<std::string>> generate(Request request);

}  // namespace triptych::ships
