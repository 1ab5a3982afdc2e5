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
  int ships = 0;
  while (room.any()) {
    const Bitboard part = first_patch(room);
    ships += part.count() / kShipSquares;
    room -= part;
  }
  return ships;
}

}  // namespace

std::vector<const Placement*> still_possible(const PartialFleet& fleet, const Duties& duties,
                                             Options options) {
  std::vector<const Placement*> live(options.size());
  std::size_t count = 0;
  for (const Placement* placement : options) {
    live[count] = placement;
    const bool wanted = has_bit(fleet.ships, placement->ship) &&
                        std::popcount(placement->hits) >= duties[placement->ship];
    count += static_cast<std::size_t>(wanted && !placement->squares.meets(fleet.blocked));
  }
  live.erase(live.begin() + static_cast<std::ptrdiff_t>(count), live.end());
  return live;
}

Branch choose_branch(const PartialFleet& fleet, Options live, const Placements& placements) {
  // Every place that the last ship has left completes the fleet, so there is nothing to compare.
  if (std::has_single_bit(fleet.ships)) {
    if (fleet.open == 0) return {Branch::Kind::kShip, std::countr_zero(fleet.ships)};
    return {Branch::Kind::kHit, placements.square_of_hit(std::countr_zero(fleet.open))};
  }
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
