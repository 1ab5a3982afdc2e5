// Maze Tac Toe, from contest input to contest output.
#pragma once

#include <string>
#include <string_view>

#include "contest/puzzle.h"
#include "maze/generate.h"
#include "maze/inputs.h"
#include "maze/maze.h"
#include "maze/shrink.h"
#include "maze/tasks.h"
#include "maze/trace.h"

namespace triptych::maze {

std::string contest_output(int winning_boards);
Task<Result<Judgement>> judge(std::string_view input, Language language);
Task<Result<Location>> locate(std::string_view input, int game, Warnings& warnings);
Task<bool> recognises(std::string_view input);

inline constexpr Puzzle kPuzzle{
    .name = "maze",
    .file_name = "maze",
    .description = "Count the winning boards of a maze",
    .sizes = SizeRange{kLeastSize, kMostSize},
    .least_new_size = kLeastNewSize,
    .methods = kMethods,
    .tasks = kTasks,
    .judge = judge,
    .generate = generate,
    .follow_method = follow_method,
    .locate = locate,
    .recognises = recognises,
    .simpler_inputs = simpler_inputs,
    .small_input = small_input,
    .fresh = {.most_size = 8, .choices = 100},
    .inputs = kMazeToSearch,
};

}  // namespace triptych::maze
