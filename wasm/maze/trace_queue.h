// Breadth-first search over states: a cell, and the board with which Bessie stands on it. The two
// methods differ only in what they remember having seen.
#pragma once

#include "contest/trace.h"
#include "maze/maze.h"

namespace triptych::maze {

// An upper bound: each square is empty or holds a letter that has a paper.
double most_states(const Maze& maze);

// Enters each cell once, as in an ordinary maze: at most 529 states. That is wrong, since she may
// come back with another board, and it finds too few boards.
Task<int> follow_cells(const Maze& maze, Trace& trace);

// Enters each (cell, board) once: at most 529 x 3^9 states, about ten million, at one bit each.
Task<int> follow_states(const Maze& maze, Trace& trace);

}  // namespace triptych::maze
