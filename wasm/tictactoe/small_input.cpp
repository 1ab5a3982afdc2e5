#include "tictactoe/small_input.h"

#include "tictactoe/random_parts.h"

namespace triptych::tictactoe {
namespace {

Squares random_line(Random& random) { return kLines[random.below(kLines.size())]; }

Board with_two_winners(Random& random, Board board) {
  while (true) {
    const Squares x = random_line(random);
    const Squares o = random_line(random);
    if ((x & o) == 0) return {(board.x & ~o) | x, (board.o & ~x) | o};
  }
}

Board small_board(Random& random) {
  switch (random.below(8)) {
    case 0:
      return any_letters(random);
    case 1:
      return with_two_winners(random, any_letters(random));
    case 2: {
      const Board board = random_game(random, kSquares - 1);
      return board.over() ? with_move_after_win(board) : board;
    }
    case 3:
    case 4:
      return random_game(random, random.below(kSquares));
    default:
      return random_game(random, kSquares);
  }
}

}  // namespace

Task<std::string> small_input(Random& random, int /*most_size*/) {
  co_return small_board(random).text();
}

Task<std::string> small_finished_input(Random& random, int /*most_size*/) {
  co_return random_game(random, kSquares).text();
}

Task<std::string> small_threatening_input(Random& random, int /*most_size*/) {
  Board board = small_board(random);
  if (random.one_in(2)) board.o &= random_line(random);
  co_return board.text();
}

}  // namespace triptych::tictactoe
