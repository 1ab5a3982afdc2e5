#include "tictactoe/generate.h"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "core/random.h"
#include "tictactoe/solve.h"

namespace triptych::tictactoe {
namespace {

// Plays at random until the game is over or has `most_moves`.
Board random_game(Random& random, int most_moves) {
  std::array<int, kSquares> order = {0, 1, 2, 3, 4, 5, 6, 7, 8};
  random.shuffle(order);
  Player mover = kPlayers[random.below(2)];
  Board board;
  for (int i = 0; i < most_moves && !board.over(); ++i, mover = other(mover)) {
    board = board.after(mover, order[i]);
  }
  return board;
}

template <class Wanted>
Board finished_game(Random& random, Wanted wanted) {
  while (true) {
    const Board board = random_game(random, kSquares);
    if (wanted(std::popcount(board.filled()), solve(board).count)) return board;
  }
}

// Some orders of the moves miss a win and some do not. Five moves never give that.
Board lesson_board(Random& random, Difficulty difficulty) {
  return finished_game(random, [difficulty](int moves, Count count) {
    const bool right_length = std::min(moves, 8) == 6 + std::to_underlying(difficulty);
    return right_length && count.masterly > 0 && count.masterly < count.games;
  });
}

Board any_letters(Random& random) {
  Board board;
  for (int square = 0; square < kSquares; ++square) {
    if (!random.one_in(3)) board = board.after(kPlayers[random.below(2)], square);
  }
  return board;
}

Board test_board(Random& random, const Request& request) {
  switch (random.below(10)) {
    case 0:
    case 1:
      return any_letters(random);
    case 2:
      return random_game(random, random.below(kSquares));
    case 3:
      return finished_game(random, [](int, Count count) { return count.masterly == 0; });
    case 4: {
      const Board won = finished_game(random, [](int moves, Count) { return moves < kSquares; });
      const Player loser = has_line(won.x) ? Player::kO : Player::kX;
      return won.after(loser, std::countr_zero(won.empty()));
    }
    default:
      return request.difficulty ? lesson_board(random, *request.difficulty)
                                : random_game(random, kSquares);
  }
}

}  // namespace

Task<Result<std::string>> generate(Request request) {
  if (request.size && (request.size->width != 3 || request.size->height != 3)) {
    co_return refuse("size-out-of-range", {}, size_text(request.size->width, request.size->height),
                     size_text(3, 3));
  }
  Random random{request.seed};
  const Board board = request.mix == Mix::kTests
                          ? test_board(random, request)
                          : lesson_board(random, request.difficulty.value_or(Difficulty::kEasy));
  co_return board.text();
}

}  // namespace triptych::tictactoe
