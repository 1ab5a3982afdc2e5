#include "ships/branching.h"

#include <array>
#include <bit>
#include <cstddef>
#include <limits>

namespace triptych::ships {
namespace {

// With more squares to spare than this, "is this square water?" decides too little to be worth
// asking.
constexpr int kTightSpare = 2;

// A connected part of the room holds at most a quarter as many ships as it has squares.
int ships_that_fit(Bitboard room) {
  static const Bitboard kNotLastColumn = rectangle(kMostSize - 1, kMostSize);
  int ships = 0;
  while (room.any()) {
    Bitboard part;
    Bitboard grown;
    grown.add(room.first());
    while (grown != part) {
      part = grown;
      grown |= ((part & kNotLastColumn) << 1) | ((part >> 1) & kNotLastColumn);
      grown |= (part << kMostSize) | (part >> kMostSize);
      grown &= room;
    }
    ships += part.count() / kShipSquares;
    room -= part;
  }
  return ships;
}

}  // namespace

std::vector<const Placement*> still_possible(const PartialFleet& fleet, Options options) {
  std::vector<const Placement*> live(options.size());
  std::size_t count = 0;
  for (const Placement* placement : options) {
    live[count] = placement;
    const bool unplaced = has_bit(fleet.ships, placement->ship);
    count += static_cast<std::size_t>(unplaced && !placement->squares.meets(fleet.blocked));
  }
  live.erase(live.begin() + static_cast<std::ptrdiff_t>(count), live.end());
  return live;
}

Branch choose_branch(const PartialFleet& fleet, Options live, const Placements& placements) {
  std::array<int, kShips> of_ship{};
  std::array<int, kFleetSquares> over_hit{};
  Bitboard room;
  for (const Placement* placement : live) {
    ++of_ship[placement->ship];
    for (const int hit : Members{placement->hits}) ++over_hit[hit];
    room |= placement->squares;
  }

  Branch best{.options = std::numeric_limits<int>::max()};
  const auto consider = [&best](Branch branch) {
    best = branch.options < best.options ? branch : best;
  };
  for (const int hit : Members{fleet.open}) {
    consider({Branch::Kind::kHit, placements.square_of_hit(hit), over_hit[hit]});
  }
  for (const int ship : Members{fleet.ships}) consider({Branch::Kind::kShip, ship, of_ship[ship]});
  if (best.options <= 1) return best;

  const int ships = std::popcount(fleet.ships);
  const int spare = room.count() - (ships * kShipSquares);
  if (spare < 0 || (spare < ships * kShipSquares && ships_that_fit(room) < ships)) return {};
  if (spare > kTightSpare) return best;

  std::array<std::uint8_t, kGridSquares> over_square{};
  for (const Placement* placement : live) {
    for (const int square : placement->squares) ++over_square[square];
  }
  // Counting water as an answer also keeps a hit from being chosen here: it was considered above.
  for (const int square : room) consider({Branch::Kind::kSquare, square, over_square[square] + 1});
  return best;
}

}  // namespace triptych::ships
