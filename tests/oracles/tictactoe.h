// Plays out every game of tic-tac-toe, on strings. It shares no code with the solver.
#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <string>

namespace oracle {

struct Position {
  bool finished = false;
  int games = 0;
  int masterly = 0;
};

inline bool wins(const std::string& board, char symbol) {
  constexpr std::array<std::array<int, 3>, 8> kTriples = {
      {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}}};
  return std::ranges::any_of(kTriples, [&](const auto& triple) {
    return board[triple[0]] == symbol && board[triple[1]] == symbol && board[triple[2]] == symbol;
  });
}

inline void play_out(std::string& board, char mover, bool masterly,
                     std::map<std::string, Position>& seen) {
  const char other = mover == 'X' ? 'O' : 'X';
  Position& position = seen[board];
  if (wins(board, other) || !board.contains('T')) {
    position = {true, position.games + 1, position.masterly + (masterly ? 1 : 0)};
    return;
  }
  bool can_win = false;
  for (char& square : board) {
    if (square != 'T') continue;
    square = mover;
    can_win |= wins(board, mover);
    square = 'T';
  }
  for (char& square : board) {
    if (square != 'T') continue;
    square = mover;
    play_out(board, other, masterly && (!can_win || wins(board, mover)), seen);
    square = 'T';
  }
}

// Every position that can arise, by its protocol.
inline std::map<std::string, Position> all_positions() {
  std::map<std::string, Position> seen;
  std::string board(9, 'T');
  for (const char first : {'X', 'O'}) play_out(board, first, true, seen);
  return seen;
}

}  // namespace oracle
