// Chooses what the search decides next: the question with the fewest answers. The choice changes
// the speed of the search, never its result.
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
  int options = 0;

  [[nodiscard]] bool is_answered_by(const Placement& placement) const {
    return kind == Kind::kShip ? placement.ship == index : placement.squares.has(index);
  }
};

// For each ship, the fewest hits that it must cover, since the others cannot cover the rest.
using Duties = std::array<int, kShips>;

// Those of `options` whose ship is not yet placed and does its duty there, on no blocked square.
std::vector<const Placement*> still_possible(const PartialFleet& fleet, const Duties& duties,
                                             Options options);

Branch choose_branch(const PartialFleet& fleet, Options live, const Placements& placements);

}  // namespace triptych::ships
