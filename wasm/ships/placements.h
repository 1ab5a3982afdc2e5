// Every way to put one ship on a board without touching known water.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "ships/shapes.h"

namespace triptych::ships {

// A set of a board's hits, one bit each. A board with more than 28 has no layout.
using Hits = std::uint32_t;

struct Placement {
  Bitboard squares;
  Hits hits = 0;
  int ship = 0;
};

using Options = std::span<const Placement* const>;

// The top left corners at which `shape` lies within `room`.
Bitboard corners_for(const Shape& shape, const Bitboard& room);

// The squares of `room` that are joined to its first one.
Bitboard first_patch(const Bitboard& room);

class Placements {
 public:
  // The board must have at most 28 hits.
  explicit Placements(const Board& board);

  [[nodiscard]] Hits all_hits() const { return bit(static_cast<int>(hit_squares_.size())) - 1; }
  [[nodiscard]] int square_of_hit(int hit) const { return hit_squares_[hit]; }

  // The squares that some ship can cover.
  [[nodiscard]] const Bitboard& room() const { return room_; }
  [[nodiscard]] Options all() const { return all_; }
  [[nodiscard]] Options of_ship(int ship) const;
  Options covering(int square);

 private:
  std::vector<int> hit_squares_;
  Bitboard room_;
  std::vector<Placement> storage_;
  std::vector<const Placement*> all_;
  std::array<int, kShips + 1> ship_starts_{};
  // Filled on first use: most boards are solved without it.
  std::vector<std::vector<const Placement*>> by_square_;
};

}  // namespace triptych::ships
