// The random parts that the generators share. What a seed of `generate` gives depends on each.
#pragma once

#include <vector>

#include "core/random.h"
#include "maze/maze.h"

namespace triptych::maze {

// Carves `count` joined cells out of solid wall. The first is the start; gives the others.
std::vector<int> carve(Random& random, Maze& maze, int count);
Cell random_paper(Random& random);
// The papers of one MOO, then random ones.
void scatter(Random& random, Maze& maze, std::vector<int> floor, int papers);

}  // namespace triptych::maze
