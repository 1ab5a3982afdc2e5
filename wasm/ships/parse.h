// Reads the games of a ships file one by one, so that a long file can be read in steps.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "ships/board.h"
#include "text/diagnostic.h"
#include "text/rows.h"
#include "text/scanner.h"

namespace triptych::ships {

inline constexpr int kMostGames = 100'000;

struct Game {
  Board board;
  Place heading;  // of its size line, or of its first row if it has none
  // With their quotes, in CSV.
  Place start;
  Place end;
  text::Rows rows;
  // As written, in either order. The rows tell which is the width.
  std::optional<std::array<int, 2>> size_line;
};

class GameReader {
 public:
  static Result<GameReader> open(std::string_view input, Warnings& warnings);

  // Nothing after the last game.
  Result<std::optional<Game>> next(Warnings& warnings);

  [[nodiscard]] int games_read() const { return games_read_; }

 private:
  GameReader(const text::Scanner& scanner, bool has_size_lines)
      : scanner_(scanner), has_size_lines_(has_size_lines) {}

  text::Scanner scanner_;
  bool has_size_lines_;
  int games_read_ = 0;
};

// For the calls that are about a single game.
Result<Board> parse_one(std::string_view input, Warnings& warnings);

}  // namespace triptych::ships
