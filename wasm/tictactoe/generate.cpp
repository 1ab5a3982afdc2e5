#include "tictactoe/generate.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "core/random.h"
#include "tictactoe/random_parts.h"
#include "tictactoe/solve.h"

namespace triptych::tictactoe {
namespace {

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

Board test_board(Random& random, const Request& request) {
  switch (random.below(10)) {
    case 0:
    case 1:
      return any_letters(random);
    case 2:
      return random_game(random, random.below(kSquares));
    case 3:
      return finished_game(random, [](int, Count count) { return count.masterly == 0; });
    case 4:
      return with_move_after_win(
          finished_game(random, [](int moves, Count) { return moves < kSquares; }));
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
