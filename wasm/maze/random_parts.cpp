#include "maze/random_parts.h"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace triptych::maze {

std::vector<int> carve(Random& random, Maze& maze, int count) {
  const int last = maze.size - 2;
  const auto is_open = [&](int cell) { return maze.cells[cell].kind != Cell::Kind::kWall; };
  const int start_row = random.between(1, last);
  maze.start = cell_at(start_row, random.between(1, last));
  maze.cells[maze.start].kind = Cell::Kind::kStart;

  std::vector<int> carved = {maze.start};
  while (std::cmp_less(carved.size(), count)) {
    const int from = carved[random.below(static_cast<int>(carved.size()))];
    const int cell = from + kDirections[random.below(4)].offset;
    const auto [low, high] = std::minmax({row_of(cell), column_of(cell)});
    if (low < 1 || high > last || is_open(cell)) continue;
    // Mostly corridors: joining two of them is rare.
    const auto joins = std::ranges::count_if(
        kDirections, [&](Direction direction) { return is_open(cell + direction.offset); });
    if (joins > 1 && !random.one_in(40)) continue;
    maze.cells[cell].kind = Cell::Kind::kFloor;
    carved.push_back(cell);
  }
  carved.erase(carved.begin());
  return carved;
}

Cell random_paper(Random& random) {
  const Letter letter = random.below(5) < 2 ? Letter::kM : Letter::kO;
  return Cell::paper(letter, random.below(kSquares));
}

void scatter(Random& random, Maze& maze, std::vector<int> floor, int papers) {
  random.shuffle(floor);
  std::vector<Cell> chosen;
  for (const int square : Members{kLines[random.below(kLines.size())]}) {
    chosen.push_back(Cell::paper(Letter::kO, square));
  }
  (random.one_in(2) ? chosen.front() : chosen.back()).letter = Letter::kM;
  while (std::cmp_less(chosen.size(), papers)) chosen.push_back(random_paper(random));
  for (std::size_t i = 0; i < std::min(chosen.size(), floor.size()); ++i) {
    maze.cells[floor[i]] = chosen[i];
  }
}

}  // namespace triptych::maze
