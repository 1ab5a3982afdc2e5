#include "tictactoe/random_parts.h"

#include <array>
#include <bit>

namespace triptych::tictactoe {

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

Board any_letters(Random& random) {
  Board board;
  for (int square = 0; square < kSquares; ++square) {
    if (!random.one_in(3)) board = board.after(kPlayers[random.below(2)], square);
  }
  return board;
}

Board with_move_after_win(Board won) {
  const Player loser = has_line(won.x) ? Player::kO : Player::kX;
  return won.after(loser, std::countr_zero(won.empty()));
}

}  // namespace triptych::tictactoe
