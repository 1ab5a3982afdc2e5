// A tic-tac-toe position, and the rules about a single move.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <utility>

#include "core/bits.h"
#include "core/nine_squares.h"

namespace triptych::tictactoe {

enum class Player : std::uint8_t { kX, kO };

inline constexpr std::array kPlayers = {Player::kX, Player::kO};

constexpr Player other(Player player) { return player == Player::kX ? Player::kO : Player::kX; }
constexpr char symbol_of(Player player) { return player == Player::kX ? 'X' : 'O'; }

constexpr Squares squares_in_lines(Squares marks) {
  Squares squares = 0;
  for (const Squares line : kLines) squares |= is_subset(line, marks) ? line : 0;
  return squares;
}

constexpr bool has_line(Squares marks) { return squares_in_lines(marks) != 0; }

struct Board {
  Squares x = 0;
  Squares o = 0;

  [[nodiscard]] constexpr Squares of(Player player) const { return player == Player::kX ? x : o; }
  [[nodiscard]] constexpr Squares filled() const { return x | o; }
  [[nodiscard]] constexpr Squares empty() const { return kAllSquares & ~filled(); }
  [[nodiscard]] constexpr bool over() const { return has_line(x) || has_line(o) || empty() == 0; }

  [[nodiscard]] constexpr Board after(Player player, int square) const {
    return player == Player::kX ? Board{x | bit(square), o} : Board{x, o | bit(square)};
  }

  // The squares on which `player` would win at once.
  [[nodiscard]] constexpr Squares wins_for(Player player) const {
    Squares wins = 0;
    for (const int square : Members{empty()}) {
      if (has_line(of(player) | bit(square))) wins |= bit(square);
    }
    return wins;
  }

  // The wins that `player` passes over by playing `square`. A masterly move passes over none.
  [[nodiscard]] constexpr Squares wins_missed(Player player, int square) const {
    const Squares wins = wins_for(player);
    return has_bit(wins, square) ? 0 : wins;
  }

  [[nodiscard]] std::string protocol() const {
    std::string letters(kSquares, 'T');
    for (const Player player : kPlayers) {
      for (const int square : Members{of(player)}) letters[square] = symbol_of(player);
    }
    return letters;
  }
  // As an input.
  [[nodiscard]] std::string text() const { return protocol() + '\n'; }
};

}  // namespace triptych::tictactoe
