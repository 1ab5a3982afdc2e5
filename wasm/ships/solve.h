// Can every ship square be uncovered, for certain, with so many misses?
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/task.h"
#include "ships/board.h"

namespace triptych::ships {

inline constexpr int kContestMisses = 1;
inline constexpr int kMostMisses = 3;

enum class Verdict : std::uint8_t { kYes, kNo, kImpossible };

struct Solution {
  Verdict verdict = Verdict::kImpossible;
  // For yes, all of them. For no, some that cannot be won. In no fixed order.
  std::vector<Layout> layouts;
  int tried = 0;  // for impossible, the cases that the search went through
};

Task<Solution> solve(Board board, int misses = kContestMisses);

// Nothing if kMostMisses will not do, or no fleet fits.
Task<std::optional<int>> fewest_misses(Board board);

}  // namespace triptych::ships
