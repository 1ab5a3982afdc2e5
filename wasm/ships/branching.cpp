#include "ships/branching.h"

#include <bit>
#include <limits>
#include <cstdlib>

namespace triptych::ships {
int knob(const char* n,int d){const char*v=getenv(n);return v?atoi(v):d;}
const int K1=knob("K1",2),K2=knob("K2",1),K3=knob("K3",1),K4=knob("K4",0),K5=knob("K5",0);
namespace {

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

Branch Branching::choose(const Position& position, Options live, const Placements& placements) const {
  std::array<int, kShips> of_ship{};
  std::array<int, kFleetSquares> over_hit{};
  Bitboard room;
  for (const Placement* placement : live) {
    ++of_ship[placement->ship];
    for (const int hit : Members{placement->hits}) ++over_hit[hit];
    room |= placement->squares;
  }

  Branch best;
  float least = std::numeric_limits<float>::infinity();
  const auto consider = [&](Branch branch, int options, int failures) {
    const float cost = options<=1 ? options*1e-9F : static_cast<float>(options) / static_cast<float>(1 + failures*K2);
    if (cost >= least) return;
    least = cost;
    best = branch;
  };
  for (const int hit : Members{position.open}) {
    const int square = placements.square_of_hit(hit);
    consider({Branch::Kind::kHit, square}, over_hit[hit], square_failures_[square]);
  }
  for (const int ship : Members{position.ships}) {
    if (K4 && position.open && of_ship[ship]>K4) continue;
    consider({Branch::Kind::kShip, ship}, of_ship[ship], ship_failures_[ship]);
  }
  if (least < 2e-9F) return best;

  const int ships = std::popcount(position.ships);
  const int spare = room.count() - (ships * kShipSquares);
  if (spare < 0) return {Branch::Kind::kNoRoom};
  if (K3 && spare < ships * kShipSquares && ships_that_fit(room) < ships) return {Branch::Kind::kNoRoom};
  if (position.open == 0 && ships > 2 && spare < K1 * ships / 2) {
    if (!K5) return {Branch::Kind::kSquare, room.first()};
    std::array<int,256> c{}; for(auto*p:live)for(int s:p->squares)++c[s];
    int b=room.first(); for(int s:room) if(c[s]<c[b])b=s;
    return {Branch::Kind::kSquare, b};
  }
  return best;
}

void Branching::note_failure(Branch branch) {
  ++(branch.kind == Branch::Kind::kShip ? ship_failures_[branch.index] : square_failures_[branch.index]);
}

std::vector<const Placement*> options_for(Branch branch, Options live) {
  std::vector<const Placement*> options;
  for (const Placement* placement : live) {
    const bool answers = branch.kind == Branch::Kind::kShip ? placement->ship == branch.index
                                                            : placement->squares.has(branch.index);
    if (answers) options.push_back(placement);
  }
  return options;
}

}  // namespace triptych::ships
