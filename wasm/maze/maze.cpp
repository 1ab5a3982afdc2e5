#include "maze/maze.h"

namespace triptych::maze {

std::string Cell::text() const {
  if (kind == Kind::kWall) return "###";
  if (kind == Kind::kFloor) return "...";
  if (kind == Kind::kStart) return "BBB";
  return {letter == Letter::kM ? 'M' : 'O', static_cast<char>('1' + (square / 3)),
          static_cast<char>('1' + (square % 3))};
}

std::string Maze::text() const {
  std::string out = std::to_string(size) + '\n';
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column) out += cells[cell_at(row, column)].text();
    out += '\n';
  }
  return out;
}

std::string Board::text() const {
  std::string letters(kSquares, '.');
  for (const int square : Members{filled}) letters[square] = has_bit(m, square) ? 'M' : 'O';
  return letters;
}

}  // namespace triptych::maze
