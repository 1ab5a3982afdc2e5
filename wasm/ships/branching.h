// Chooses what the search decides next. The choice changes its speed, never its result.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "ships/dead_ends.h"
#include "ships/placements.h"

namespace triptych::ships {

struct Branch {
  enum class Kind : std::uint8_t {
    kShip,    // where does ship `index` lie?
    kHit,     // which placement covers the hit on square `index`?
    kSquare,  // which placement covers square `index`, if any?
    kNoRoom,  // the squares left cannot hold the ships left
  };

  Kind kind = Kind::kNoRoom;
  int index = 0;
};

class Branching {
 public:
  [[nodiscard]] Branch choose(const Position& position, Options live, const Placements& placements) const;
  // What has failed before is decided earlier, so that the search goes straight to the conflict.
  void note_failure(Branch branch);

 private:
  std::array<int, kShips> ship_failures_{};
  std::array<int, kGridSquares> square_failures_{};
};

// The live placements that answer the branch, in the order in which to try them.
std::vector<const Placement*> options_for(Branch branch, Options live);

}  // namespace triptych::ships
