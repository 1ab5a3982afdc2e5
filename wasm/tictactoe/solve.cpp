#include "tictactoe/solve.h"

#include <utility>

namespace triptych::tictactoe {

GameCounter::GameCounter(Board target) {
  for (auto& counts : counts_) counts[target.filled()] = {.games = 1, .masterly = 1};
  // Falling order, so that the positions after a move are already counted.
  for (Squares filled = target.filled(); filled != 0;) {
    filled = (filled - 1) & target.filled();
    const Board position{target.x & filled, target.o & filled};
    if (position.over()) continue;
    for (const Player mover : kPlayers) {
      for (const int square : Members{target.of(mover) & ~filled}) {
        counts_[std::to_underlying(mover)][filled] += through(position, mover, square);
      }
    }
  }
}

Count GameCounter::from(Board position, Player mover) const {
  return counts_[std::to_underlying(mover)][position.filled()];
}

Count GameCounter::through(Board position, Player mover, int square) const {
  Count count = from(position.after(mover, square), other(mover));
  if (count.masterly != 0 && position.wins_missed(mover, square) != 0) count.masterly = 0;
  return count;
}

Count GameCounter::total() const {
  Count count = from({}, Player::kX);
  count += from({}, Player::kO);
  return count;
}

Answer solve(Board board) {
  const Count count = GameCounter{board}.total();
  if (count.games == 0) return {Verdict::kInvalid, {}};
  return board.over() ? Answer{Verdict::kFinished, count} : Answer{Verdict::kUnfinished, {}};
}

}  // namespace triptych::tictactoe
