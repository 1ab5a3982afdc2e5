#include "ships/packing.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>

namespace triptych::ships {
namespace {

// Bounds the memory. A room with more shapes than this is not cramped.
constexpr std::size_t kMostKnown = 130'000;

// Patch by patch, and in each along its short side.
std::vector<int> in_scanning_order(Bitboard room) {
  std::vector<int> order;
  while (room.any()) {
    const Bitboard patch = first_patch(room);
    std::uint32_t rows = 0;
    std::uint32_t columns = 0;
    for (const int square : patch) {
      rows |= bit(row_of(square));
      columns |= bit(column_of(square));
    }
    const bool flat = std::popcount(columns) > std::popcount(rows);
    for (int i = 0; i < kGridSquares; ++i) {
      const int square = flat ? square_at(column_of(i), row_of(i)) : i;
      if (patch.has(square)) order.push_back(square);
    }
    room -= patch;
  }
  return order;
}

}  // namespace

Packing::Packing(const Placements& placements) : by_first_square_(kMostRoom) {
  std::array<Word, kGridSquares> bit_at{};
  for (const int square : in_scanning_order(placements.room())) {
    bit_at[square] = room_ + 1;
    room_ |= bit_at[square];
  }
  for (const int hit : Members{placements.all_hits()})
    hits_ |= bit_at[placements.square_of_hit(hit)];
  for (const Placement& placement : placements.all()) {
    Word squares = 0;
    for (const int square : placement.squares) squares |= bit_at[square];
    by_first_square_[std::countr_zero(squares)].push_back({squares, &placement});
  }
  // A hit that no ship can cover is not in the room.
  if (std::popcount(hits_) == std::popcount(placements.all_hits()))
    unread_.push_back({room_, kWholeFleet, {}});
}

bool Packing::learn(int shapes) {
  if (known_.size() + shapes > kMostKnown) return false;
  allowance_ = shapes;
  teams_for(room_, kShips);
  return allowance_ >= 0;
}

// Meaningless if it leaves the allowance below 0.
Teams Packing::teams_for(Word free, int ship_count) {
  const int squares = ship_count * kShipSquares;
  Teams teams;
  if (std::popcount(free) < squares || std::popcount(free & hits_) > squares) return teams;
  if (ship_count == 0) {
    teams.add(0);
    return teams;
  }
  const Word key = free | (Word{static_cast<unsigned>(ship_count)} << kMostRoom);
  if (const Teams* known = known_.find(key)) return *known;
  if (--allowance_ < 0) return teams;

  const Word first = free & -free;
  if ((first & hits_) == 0) teams = teams_for(free - first, ship_count);
  for (const Piece& piece : by_first_square_[std::countr_zero(free)]) {
    if ((piece.squares & ~free) != 0) continue;
    teams |= joined_by(teams_for(free - piece.squares, ship_count - 1), piece.placement->ship);
  }
  if (allowance_ >= 0) known_[key] = teams;
  return teams;
}

std::optional<Layout> Packing::next_fleet() {
  const auto visit = [this](Word free, Ships ships, const Layout& covered) {
    const Teams teams = teams_for(free, std::popcount(ships));
    if (teams.has(static_cast<int>(ships))) unread_.push_back({free, ships, covered});
  };
  while (!unread_.empty()) {
    const auto [free, ships, covered] = unread_.back();
    unread_.pop_back();
    if (ships == 0) return covered;
    const Word first = free & -free;
    if ((first & hits_) == 0) visit(free - first, ships, covered);
    for (const auto [squares, placement] : by_first_square_[std::countr_zero(free)]) {
      if ((squares & ~free) != 0 || !has_bit(ships, placement->ship)) continue;
      visit(free - squares, ships & ~bit(placement->ship), covered | placement->squares);
    }
  }
  return std::nullopt;
}

}  // namespace triptych::ships
