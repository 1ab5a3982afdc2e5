// Counts the games that end in a position.
//
// Every position on the way to the target is the target with some marks not yet made, so it is
// named by its set of filled squares. That gives at most 512 positions for each starter, and the
// games from each are the sum over its moves. Cost: 2 x 512 x 9 steps.
#pragma once

#include <array>
#include <cstdint>

#include "tictactoe/board.h"

namespace triptych::tictactoe {

struct Count {
  int games = 0;
  int masterly = 0;

  void operator+=(Count more) {
    games += more.games;
    masterly += more.masterly;
  }
};

class GameCounter {
 public:
  explicit GameCounter(Board target);

  // The ways to the target from one of its sub-positions, with `mover` to play.
  [[nodiscard]] Count from(Board position, Player mover) const;
  // Those that start with `square`. None is masterly if that move misses a win.
  [[nodiscard]] Count through(Board position, Player mover, int square) const;
  // From the empty board, whoever starts.
  [[nodiscard]] Count total() const;

 private:
  std::array<std::array<Count, kSquareSets>, 2> counts_{};
};

enum class Verdict : std::uint8_t { kInvalid, kUnfinished, kFinished };

struct Answer {
  Verdict verdict = Verdict::kInvalid;
  Count count;
};

Answer solve(Board board);

}  // namespace triptych::tictactoe
