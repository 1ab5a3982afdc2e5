#include "maze/small_input.h"

#include <algorithm>
#include <vector>

#include "maze/random_parts.h"

namespace triptych::maze {
namespace {

constexpr int kMostPapers = 8;

// Gives the floor.
std::vector<int> lay_out(Random& random, Maze& maze) {
  const int inside = (maze.size - 2) * (maze.size - 2);
  std::vector<int> floor = carve(random, maze, random.between(1, (inside + 1) * 2 / 3));
  // A cell that is opened at random may join a room, or lie behind a wall.
  const int opened_share = random.below(3) * 25;
  for (int row = 1; row < maze.size - 1; ++row) {
    for (int column = 1; column < maze.size - 1; ++column) {
      Cell& cell = maze.cells[cell_at(row, column)];
      if (cell.kind != Cell::Kind::kWall || random.below(100) >= opened_share) continue;
      cell.kind = Cell::Kind::kFloor;
      floor.push_back(cell_at(row, column));
    }
  }
  return floor;
}

}  // namespace

Task<std::string> small_input(Random& random, int most_size) {
  const int most = std::clamp(most_size, kLeastSize, kMostSize);
  Maze maze{.size = random.between(std::min(most, random.one_in(8) ? kLeastSize : 5), most)};
  const std::vector<int> floor = lay_out(random, maze);
  if (!random.one_in(4)) scatter(random, maze, floor, random.between(3, kMostPapers));
  // A stray paper may be the only one, or may spoil the MOO.
  for (int strays = floor.empty() ? 0 : random.below(3); strays > 0; --strays) {
    const int cell = floor[random.below(static_cast<int>(floor.size()))];
    maze.cells[cell] = random_paper(random);
  }
  co_return maze.text();
}

}  // namespace triptych::maze
