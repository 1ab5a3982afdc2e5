// Seeded ships boards, for the tests and the hunt.
#pragma once

#include <vector>

#include "core/random.h"
#include "oracles/ships.h"

namespace oracle {

// The grid must have room to spare.
inline Bitboard random_fleet(triptych::Random& random, int width, int height) {
  const std::vector<Piece> pieces =
      all_pieces({width, height, {}, triptych::ships::rectangle(width, height)});
  while (true) {
    Bitboard fleet;
    unsigned placed = 0;
    for (int attempt = 0; attempt < 400; ++attempt) {
      const Piece& piece = pieces[random.below(static_cast<int>(pieces.size()))];
      if ((placed & (1U << piece.ship)) != 0 || piece.squares.meets(fleet)) continue;
      fleet |= piece.squares;
      placed |= 1U << piece.ship;
    }
    if (placed == 127) return fleet;
  }
}

// Uncovers these percentages of the fleet and of the water.
inline Board cut_from(triptych::Random& random, const Bitboard& fleet, Board board, int ship_share,
                      int water_share) {
  for (const Bitboard grid = board.unknown; const int square : grid) {
    if (random.below(100) < (fleet.has(square) ? ship_share : water_share)) {
      board = board.uncovered(square, fleet.has(square));
    }
  }
  return board;
}

// Makes a square a hit, water or unknown, whatever it was.
inline Board scribbled(triptych::Random& random, Board board, int square) {
  board.hits.remove(square);
  board.unknown.add(square);
  const int kind = random.below(5);
  return kind < 2 ? board : board.uncovered(square, kind == 2);
}

inline int random_square(triptych::Random& random, const Board& board) {
  const int row = random.below(board.height);
  return triptych::ships::square_at(row, random.below(board.width));
}

}  // namespace oracle
