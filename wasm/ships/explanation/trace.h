// The three ways to backtrack over a fleet, step by step. web/ships/steps.ts has the steps' types.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "contest/trace.h"
#include "ships/board.h"

namespace triptych::ships {

// In the order of kMethods.
enum class Way : std::uint8_t { kInOrder, kFirstHit, kFewestOptions };

inline constexpr std::array kMethods = {
    Method{.name = "in-order", .cap = 1'000'000, .quick_work = 10'000},
    Method{.name = "first-hit", .cap = 1'000'000, .quick_work = 10'000},
    Method{.name = "fewest-options", .cap = 1'000'000, .quick_work = 5'000},
};

Task<Result<std::string>> follow_method(std::string_view input, Trace& trace);

// The same search, but it goes on when the game is lost. False if the trace has stopped it.
Task<bool> try_every_fleet(Board board, Trace& trace);

}  // namespace triptych::ships
