// Sets of maze cells, one 32-bit word a row, and flood fill over them.
#pragma once

#include <array>
#include <cstdint>

#include "maze/maze.h"

namespace triptych::maze {

class Region {
 public:
  void add(int cell) { rows_[row_of(cell)] |= bit(column_of(cell)); }
  [[nodiscard]] bool has(int cell) const { return has_bit(rows_[row_of(cell)], column_of(cell)); }

  void operator|=(const Region& other) {
    for (int row = 0; row < kRows; ++row) rows_[row] |= other.rows_[row];
  }

  [[nodiscard]] bool meets(const Region& other) const {
    std::uint32_t shared = 0;
    for (int row = 0; row < kRows; ++row) shared |= rows_[row] & other.rows_[row];
    return shared != 0;
  }

  // These cells and all that are one step from them.
  [[nodiscard]] Region with_neighbours() const {
    Region grown;
    for (int row = 1; row + 1 < kRows; ++row) grown.rows_[row] = reach_into(row);
    return grown;
  }

  // Grows over `open` as far as it is connected. These cells must be open.
  void flood(const Region& open) {
    for (bool grew = true; grew;) {
      grew = false;
      for (int row = 1; row < kMostSize - 1; ++row) grew |= flood_row(row, open.rows_[row]);
      for (int row = kMostSize - 2; row > 0; --row) grew |= flood_row(row, open.rows_[row]);
    }
  }

 private:
  // A whole number of SIMD vectors.
  static constexpr int kRows = 28;

  [[nodiscard]] std::uint32_t reach_into(int row) const {
    return rows_[row - 1] | rows_[row + 1] | rows_[row] | (rows_[row] << 1) | (rows_[row] >> 1);
  }

  bool flood_row(int row, std::uint32_t open) {
    const std::uint32_t before = rows_[row];
    for (std::uint32_t next = reach_into(row) & open; next != rows_[row];) {
      rows_[row] = next;
      next = (next | (next << 1) | (next >> 1)) & open;
    }
    return rows_[row] != before;
  }

  std::array<std::uint32_t, kRows> rows_{};
};

}  // namespace triptych::maze
