// A maze, Bessie's 3x3 board, and the rules about a single step.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string>

#include "core/bits.h"
#include "core/nine_squares.h"

namespace triptych::maze {

inline constexpr int kLeastSize = 3;
inline constexpr int kMostSize = 25;

enum class Letter : std::uint8_t { kO, kM };
inline constexpr std::array kLetters = {Letter::kO, Letter::kM};

struct Cell {
  enum class Kind : std::uint8_t { kWall, kFloor, kStart, kPaper };

  Kind kind = Kind::kWall;
  Letter letter = Letter::kO;
  std::uint8_t square = 0;

  static constexpr Cell paper(Letter letter, int square) {
    return {Kind::kPaper, letter, static_cast<std::uint8_t>(square)};
  }
  [[nodiscard]] std::string text() const;
};

// Cells are numbered row by row at a fixed stride, whatever the size.
inline constexpr int kCells = kMostSize * kMostSize;
constexpr int cell_at(int row, int column) { return (row * kMostSize) + column; }
constexpr int row_of(int cell) { return cell / kMostSize; }
constexpr int column_of(int cell) { return cell % kMostSize; }

struct Direction {
  char name;
  int offset;
};
inline constexpr std::array<Direction, 4> kDirections = {
    {{'N', -kMostSize}, {'E', 1}, {'S', kMostSize}, {'W', -1}}};

// The border is all wall, so a step from any other cell stays inside.
struct Maze {
  int size = 0;
  int start = 0;
  std::array<Cell, kCells> cells{};

  [[nodiscard]] std::string text() const;
};

struct Board {
  Squares filled = 0;
  Squares m = 0;  // the filled squares that hold M; the others hold O

  [[nodiscard]] constexpr Board after_stepping_on(Cell cell) const {
    if (cell.kind != Cell::Kind::kPaper || has_bit(filled, cell.square)) return *this;
    return {filled | bit(cell.square), cell.letter == Letter::kM ? m | bit(cell.square) : m};
  }

  // The first line that reads MOO in either direction, or 0.
  [[nodiscard]] constexpr Squares winning_line() const {
    for (const Squares line : kLines) {
      const Squares first = line & -line;
      const Squares last = std::bit_floor(line);
      if (is_subset(line, filled) && ((m & line) == first || (m & line) == last)) return line;
    }
    return 0;
  }
  [[nodiscard]] constexpr bool won() const { return winning_line() != 0; }

  // Nine characters: M, O, or a dot for an empty square.
  [[nodiscard]] std::string text() const;
  bool operator==(const Board&) const = default;
};

}  // namespace triptych::maze
