// Maze Tac Toe, from contest input to contest output.
#pragma once

#include <string>
#include <string_view>

#include "contest/puzzle.h"
#include "maze/generate.h"

namespace triptych::maze {

std::string contest_output(int winning_boards);
Task<Result<Judgement>> judge(std::string_view input, Language language);

inline constexpr Puzzle kPuzzle{"maze", judge, generate};

}  // namespace triptych::maze
