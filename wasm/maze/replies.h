// The maze calls of the package, as JSON. web/maze/results.ts has their types.
#pragma once

#include <string>
#include <string_view>

namespace triptych::maze {

std::string solve_reply(std::string_view input);
std::string winning_boards_reply(std::string_view input);
std::string shortest_walk_reply(std::string_view input, std::string_view board);
std::string walk_reply(std::string_view input, std::string_view steps);

}  // namespace triptych::maze
