#include "maze/shrink.h"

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

}  // namespace

std::vector<std::string> simpler_inputs(std::string_view input) {
  Warnings warnings;
  const auto maze = parse(input, warnings);
  if (!maze) return {};

  std::vector<std::string> inputs;
  for (int row = 1; row < maze->size - 1; ++row) {
    for (int column = 1; column < maze->size - 1; ++column) {
      if (row == row_of(maze->start) || column == column_of(maze->start)) continue;
      inputs.push_back(without(*maze, row, column).text());
    }
  }
  for (int cell = 0; cell < kCells; ++cell) {
    const Cell::Kind kind = maze->cells[cell].kind;
    if (kind != Cell::Kind::kPaper && kind != Cell::Kind::kFloor) continue;
    Maze plainer = *maze;
    plainer.cells[cell] = {kind == Cell::Kind::kPaper ? Cell::Kind::kFloor : Cell::Kind::kWall};
    inputs.push_back(plainer.text());
  }
  return inputs;
}

}  // namespace triptych::maze
