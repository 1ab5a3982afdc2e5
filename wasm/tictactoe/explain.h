// The proofs: why a position cannot arise, and the games that lead to one that can.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "text/diagnostic.h"
#include "tictactoe/board.h"
#include "tictactoe/solve.h"

namespace triptych::tictactoe {

enum class Flaw : std::uint8_t { kTooMany, kTwoWinners, kMoveAfterWin };

struct Objection {
  Flaw flaw;
  Player player;    // who has too many, or who won
  Squares squares;  // the marks that show it
};

// Only for a board that cannot arise.
Objection objection_to(Board board);

// Who can be on move in an unfinished position.
std::vector<Player> possible_movers(Board board);

struct Game {
  Player first = Player::kX;
  std::vector<int> squares;
};

// X's games first, then by squares.
std::vector<Game> masterly_games(Board target);

struct Branch {
  Player player;
  int square;
  Count count;  // of the whole games that start with the moves so far and this one
};

struct Move {
  Player player;
  int square;
  Squares wins_missed;
  std::vector<Branch> branches;  // every move that leads on to the target, this one included
};

// No win has been missed so far.
bool is_masterly(const std::vector<Move>& moves);

// Plays `start` on an empty board.
Result<std::vector<Move>> play(const Game& start);

enum class Prefer : std::uint8_t { kMasterly, kMissedWin };

// The first game to the finished `target` that begins with `start`, of the preferred kind if there
// is one. With no squares in `start`, either player may begin.
Result<std::vector<Move>> complete_game(Board target, const Game& start, Prefer prefer);

}  // namespace triptych::tictactoe
