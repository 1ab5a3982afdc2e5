#include "oracles/maze.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "core/random.h"
#include "maze/explain.h"
#include "maze/parse.h"
#include "maze/solve.h"

namespace triptych::maze {
namespace {

Maze random_maze(Random& random, int size) {
  const int walls = random.below(45);
  const int papers = random.between(5, 100);
  Maze maze{.size = size};
  for (int row = 1; row < size - 1; ++row) {
    for (int column = 1; column < size - 1; ++column) {
      const Letter letter = kLetters[random.below(2)];
      const Cell paper = Cell::paper(letter, random.below(9));
      if (random.below(100) < walls) continue;
      maze.cells[cell_at(row, column)] =
          random.below(100) < papers ? paper : Cell{Cell::Kind::kFloor};
    }
  }
  const int row = random.between(1, size - 2);
  maze.start = cell_at(row, random.between(1, size - 2));
  maze.cells[maze.start] = {Cell::Kind::kStart};
  return maze;
}

TEST(Maze, RandomMazesAgreeWithTheTextbookSearch) {
  Random random{1};
  int with_boards = 0;
  for (int round = 0; round < 600; ++round) {
    const std::string text =
        random_maze(random, round % 60 == 0 ? 25 : random.between(3, 12)).text();
    Warnings warnings;
    const WinningBoards found{parse(text, warnings).value()};
    std::vector<std::string> boards;
    for (const Board board : found.list()) boards.push_back(board.text());

    std::vector<std::string> expected = oracle::winning_boards(text);
    std::ranges::sort(expected);
    ASSERT_EQ(boards, expected) << text;
    ASSERT_EQ(found.count(), std::ssize(expected));
    with_boards += expected.empty() ? 0 : 1;
  }
  EXPECT_GT(with_boards, 200);
}

TEST(Maze, AWalkEndsOnItsBoardAndGoesNoFurther) {
  Random random{2};
  for (int round = 0; round < 60; ++round) {
    const Maze maze = random_maze(random, 8);
    const std::vector<Board> boards = WinningBoards{maze}.list();
    if (boards.empty()) continue;
    const Board board = boards[random.below(static_cast<int>(boards.size()))];
    const std::string steps = shortest_walk(maze, board, {maze.start, {}}).value();
    EXPECT_EQ(follow(maze, steps).value().back().board, board);
    for (const Direction direction : kDirections)
      EXPECT_FALSE(follow(maze, steps + direction.name));
  }
}

}  // namespace
}  // namespace triptych::maze
