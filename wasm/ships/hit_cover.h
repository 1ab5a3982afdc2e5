// An easier question that bounds the search: could these ships share out these hits between them,
// if they were allowed to overlap on unknown squares? If not, the branch is dead.
//
// Here a placement matters only by the hits that it covers, so the up to 76 placements over a lone
// hit become one group. Sets of hits are memoised, and each holds the answer for all 128 sets of
// ships at once, in one SIMD vector.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/hash_table.h"
#include "ships/placements.h"

namespace triptych::ships {

class HitCover {
 public:
  explicit HitCover(const Placements& placements);

  bool possible(Ships ships, Hits open);

 private:
  // A set of sets of ships.
  using Teams = Bits<1 << kShips>;

  struct Group {
    Hits hits;
    Ships ships;  // those that can cover exactly these hits
  };

  Teams teams_for(Hits open, int ship_count);

  std::array<std::vector<Group>, kFleetSquares> by_first_hit_;
  std::array<Teams, kShips> teams_without_;
  Teams teams_for_no_hits_;
  HashTable<std::uint32_t, Teams> known_;
};

}  // namespace triptych::ships
