// The idea of solve.h, without its shortcuts. Where Bessie can walk depends only on which squares
// are filled, so each set of filled squares takes one flood fill, and all its boards then move on
// together. Cost: at most 512 x 529 cells flooded, and 118,098 boards moved.
#pragma once

#include "contest/trace.h"
#include "maze/maze.h"

namespace triptych::maze {

Task<int> follow_regions(const Maze& maze, Trace& trace);

}  // namespace triptych::maze
