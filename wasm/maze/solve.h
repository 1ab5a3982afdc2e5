// Finds every board on which Bessie can stop.
//
// A paper whose square is filled is plain floor, and so is every cell that she has stepped on. She
// can therefore always walk back to the start: where she stands never matters, and what she can
// write next depends only on which squares are filled. So there is one flood fill for each of the
// 512 sets of filled squares, in place of a search over 625 x 3^9 (cell, board) pairs.
//
// All boards with the same filled squares are one 512-bit set, indexed by the squares that hold M.
// Writing O keeps the index; writing M on square s adds 2^s, which shifts the whole set.
#pragma once

#include <array>
#include <vector>

#include "core/bits.h"
#include "maze/maze.h"

namespace triptych::maze {

using BoardSet = Bits<kSquareSets>;

class WinningBoards {
 public:
  // Those that she can still reach after a walk that has written `from`.
  explicit WinningBoards(const Maze& maze, Board from = {});

  [[nodiscard]] int count() const;
  // In the order of their texts.
  [[nodiscard]] std::vector<Board> list() const;

 private:
  std::vector<BoardSet> by_filled_;
};

}  // namespace triptych::maze
