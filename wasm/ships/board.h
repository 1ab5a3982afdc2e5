// What is known about a ships grid.
#pragma once

#include <span>
#include <string>

#include "core/bits.h"

namespace triptych::ships {

inline constexpr int kLeastSize = 2;
inline constexpr int kMostSize = 16;

// Squares are numbered row by row at a fixed stride, whatever the size.
inline constexpr int kGridSquares = kMostSize * kMostSize;
using Bitboard = Bits<kGridSquares>;

constexpr int square_at(int row, int column) { return (row * kMostSize) + column; }
constexpr int row_of(int square) { return square / kMostSize; }
constexpr int column_of(int square) { return square % kMostSize; }

// The 28 squares that a fleet covers. Different fleets on the same squares are one layout.
using Layout = Bitboard;

Bitboard rectangle(int width, int height);

struct Board {
  int width = 0;
  int height = 0;
  Bitboard hits;
  Bitboard unknown;  // every other square is water

  [[nodiscard]] Bitboard not_water() const { return hits | unknown; }
  [[nodiscard]] Board uncovered(int square, bool hit) const;
  [[nodiscard]] char letter_at(int square) const;
  // The size line, width first, and the rows.
  [[nodiscard]] std::string text() const;
};

// The contest input that has these games.
std::string file_of(std::span<const Board> games);
inline std::string file_of(const Board& game) { return file_of(std::span{&game, 1}); }

}  // namespace triptych::ships
