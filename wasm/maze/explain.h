// The proofs: a walk to each winning board, and what a maze with none lacks.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "maze/maze.h"
#include "maze/region.h"
#include "text/diagnostic.h"

namespace triptych::maze {

struct Visit {
  int cell;
  Board board;
};

// Breadth-first search over (cell, squares of the target written so far): at most 625 x 512 states.
// Of several shortest walks it gives the first in the order N, E, S, W.
Result<std::string> shortest_walk(const Maze& maze, Board target, Visit from);

// Where she is after each step, the start first. Refuses a step into a wall or after a win.
Result<std::vector<Visit>> follow(const Maze& maze, std::string_view steps);

// The cells that walls do not cut off from the start.
Region connected_cells(const Maze& maze);

enum class Lack : std::uint8_t {
  kPapers,
  kM,
  kO,      // fewer than two squares can get an O
  kLine,   // the letters do not line up
  kOrder,  // they do, but papers on the way always spoil the line first
};

struct NoWin {
  Lack lack{};
  // For kOrder: a MOO whose papers are all there, and the papers with a wrong letter for it that
  // bar the way. She cannot write all of it without first stepping on one of them.
  Board moo{};
  Region spoilers{};
};

// Only for a maze with no winning board.
NoWin why_no_win(const Maze& maze);

}  // namespace triptych::maze
