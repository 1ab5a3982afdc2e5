// The two ways to count the games of a protocol, step by step. web/tictactoe/steps.ts has the
// steps' types.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "contest/trace.h"

namespace triptych::tictactoe {

// In the order of kMethods.
enum class Way : std::uint8_t { kGames, kPositions };

inline constexpr std::array kMethods = {Method{.name = "games"}, Method{.name = "positions"}};

Task<Result<std::string>> follow_method(std::string_view input, Trace& trace);

}  // namespace triptych::tictactoe
