// The puzzles that the front ends offer.
#pragma once

#include <array>
#include <string_view>

#include "maze/puzzle.h"
#include "ships/puzzle.h"
#include "tictactoe/puzzle.h"

namespace triptych {

inline constexpr std::array kPuzzles = {tictactoe::kPuzzle, maze::kPuzzle, ships::kPuzzle};

// The front ends have checked the name.
constexpr const Puzzle& puzzle_named(std::string_view name) {
  for (const Puzzle& puzzle : kPuzzles) {
    if (puzzle.name == name) return puzzle;
  }
  return kPuzzles.front();
}

}  // namespace triptych
