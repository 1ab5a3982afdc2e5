// Reads a maze from contest text.
#pragma once

#include <string_view>

#include "maze/maze.h"
#include "text/diagnostic.h"
#include "text/location.h"

namespace triptych::maze {

Result<Maze> parse(std::string_view input, Warnings& warnings);
Result<Location> locate_maze(std::string_view input, Warnings& warnings);
// The inverse of Board::text().
Result<Board> parse_board(std::string_view letters);

}  // namespace triptych::maze
