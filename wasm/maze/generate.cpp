#include "maze/generate.h"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>
#include <vector>

#include "core/random.h"
#include "maze/random_parts.h"
#include "maze/solve.h"

namespace triptych::maze {
namespace {

constexpr int kDefaultSize = 7;
constexpr int kAttempts = 20'000;

struct Level {
  int least_boards;
  int most_boards;
  int papers;  // on a maze of the default size
};
constexpr std::array<Level, 3> kLevels = {{{1, 4, 6}, {5, 16, 8}, {17, 120, 11}}};

bool too_small(int size, Difficulty difficulty) {
  return size < kLeastNewSize[std::to_underlying(difficulty)];
}

Task<Result<std::string>> lesson_maze(Random& random, int size, Difficulty difficulty) {
  const Level level = kLevels[std::to_underlying(difficulty)];
  if (too_small(size, difficulty)) co_return refuse("too-small", {}, size_text(size, size));

  const int inside = (size - 2) * (size - 2);
  Maze maze{.size = size};
  const auto floor =
      carve(random, maze, std::min(inside, std::max(level.papers + 3, inside * 5 / 8)));
  for (int attempt = 0; attempt < kAttempts; ++attempt) {
    Maze filled = maze;
    scatter(random, filled, floor, level.papers + random.between(-1, 1));
    const int boards = WinningBoards{filled}.count();
    if (boards >= level.least_boards && boards <= level.most_boards) co_return filled.text();
    co_await Pause{};
  }
  co_return refuse("nothing-generated", {}, size_text(size, size));
}

// Any share of walls and papers, with no promise of a winning board.
Maze arbitrary_maze(Random& random, int size) {
  constexpr std::array kPaperShares = {0, 5, 20, 50, 100};
  const int walls = random.below(40);
  const int papers = kPaperShares[random.below(kPaperShares.size())];
  Maze maze{.size = size};
  for (int row = 1; row < size - 1; ++row) {
    for (int column = 1; column < size - 1; ++column) {
      if (random.below(100) < walls) continue;
      maze.cells[cell_at(row, column)] =
          random.below(100) < papers ? random_paper(random) : Cell{Cell::Kind::kFloor};
    }
  }
  const int start_row = random.between(1, size - 2);
  maze.start = cell_at(start_row, random.between(1, size - 2));
  maze.cells[maze.start] = {Cell::Kind::kStart};
  return maze;
}

int test_size(Random& random) {
  const int kind = random.below(8);
  if (kind == 0) return kLeastSize;
  if (kind <= 2) return kMostSize;
  return random.between(4, kind == 3 ? kMostSize : 9);
}

}  // namespace

Task<Result<std::string>> generate(Request request) {
  const auto [width, height] = request.size.value_or(Size{kDefaultSize, kDefaultSize});
  if (width != height || width < kLeastSize || width > kMostSize) {
    co_return refuse("size-out-of-range", {}, size_text(width, height),
                     "n×n, n = " + range_text(kLeastSize, kMostSize));
  }
  Random random{request.seed};
  int size = width;
  Difficulty difficulty = request.difficulty.value_or(Difficulty::kEasy);
  if (request.mix == Mix::kTests) {
    if (!request.size) size = test_size(random);
    if (!request.difficulty) difficulty = static_cast<Difficulty>(random.below(3));
    if (too_small(size, difficulty) || random.one_in(2)) {
      co_return arbitrary_maze(random, size).text();
    }
  }
  co_return co_await lesson_maze(random, size, difficulty);
}

}  // namespace triptych::maze
