#include "maze/shrink.h"

#include <vector>

#include "maze/parse.h"

namespace triptych::maze {
namespace {

Maze without(const Maze& maze, int cut_row, int cut_column) {
  Maze smaller{.size = maze.size - 1};
  for (int row = 0; row < smaller.size; ++row) {
    for (int column = 0; column < smaller.size; ++column) {
      const int from =
          cell_at(row < cut_row ? row : row + 1, column < cut_column ? column : column + 1);
      smaller.cells[cell_at(row, column)] = maze.cells[from];
    }
  }
  return smaller;
}

// A paper becomes floor, and floor becomes wall.
Maze plainer_at(Maze maze, int cell) {
  const bool is_paper = maze.cells[cell].kind == Cell::Kind::kPaper;
  maze.cells[cell] = {is_paper ? Cell::Kind::kFloor : Cell::Kind::kWall};
  return maze;
}

struct Change {
  int cell;
  bool cuts;  // the cell's row and column
};

}  // namespace

SimplerInputs simpler_inputs(std::string_view input) {
  Warnings warnings;
  const auto maze = parse(input, warnings);
  if (!maze) return {};

  std::vector<Change> changes;
  for (int row = 1; row < maze->size - 1; ++row) {
    for (int column = 1; column < maze->size - 1; ++column) {
      if (row == row_of(maze->start) || column == column_of(maze->start)) continue;
      changes.push_back({cell_at(row, column), true});
    }
  }
  for (int cell = 0; cell < kCells; ++cell) {
    const Cell::Kind kind = maze->cells[cell].kind;
    if (kind == Cell::Kind::kPaper || kind == Cell::Kind::kFloor) changes.push_back({cell, false});
  }
  const auto make = [changes, from = *maze](std::size_t index) {
    const auto [cell, cuts] = changes[index];
    return (cuts ? without(from, row_of(cell), column_of(cell)) : plainer_at(from, cell)).text();
  };
  return {changes.size(), make};
}

}  // namespace triptych::maze
