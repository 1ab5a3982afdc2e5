#include "ships/board.h"

namespace triptych::ships {

Bitboard rectangle(int width, int height) {
  Bitboard squares;
  for (int row = 0; row < height; ++row) {
    for (int column = 0; column < width; ++column) squares.add(square_at(row, column));
  }
  return squares;
}

Board Board::uncovered(int square, bool hit) const {
  Board next = *this;
  next.unknown.remove(square);
  if (hit) next.hits.add(square);
  return next;
}

char Board::letter_at(int square) const {
  if (hits.has(square)) return 'x';
  return unknown.has(square) ? '.' : 'o';
}

std::string Board::text() const {
  std::string out = std::to_string(width) + ' ' + std::to_string(height) + '\n';
  for (int row = 0; row < height; ++row) {
    for (int column = 0; column < width; ++column) out += letter_at(square_at(row, column));
    out += '\n';
  }
  return out;
}

std::string file_of(std::span<const Board> games) {
  std::string file;
  for (const Board& board : games) file += board.text() + '\n';
  return file + "0 0\n";
}

}  // namespace triptych::ships
