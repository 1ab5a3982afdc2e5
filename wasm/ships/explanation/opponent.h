// Playing a board out against an opponent who has not yet chosen a fleet. It answers so that what
// remains cannot be won with the misses left, whenever such an answer exists.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/task.h"
#include "ships/board.h"
#include "text/diagnostic.h"

namespace triptych::ships {

enum class Status : std::uint8_t { kPlaying, kWon, kLost };

struct Match {
  Board board;  // with the answers so far
  int misses_left = 0;
  std::vector<bool> answers;  // true for a hit
  Status status = Status::kPlaying;
  // A shot that keeps the win certain. There is none if the opponent can already force a loss.
  std::optional<int> hint;
  // The shot, from 0, that turned a game that could be won into one that cannot.
  std::optional<int> blunder;
};

// Links replay their shots through this, so the answers rest on exact results only.
// A board that no fleet fits is refused, unless the opponent may `bluff`: then every shot misses.
Task<Result<Match>> play(Board board, int misses, std::vector<int> shots, bool bluff = false);

}  // namespace triptych::ships
