// Masterly tic-tac-toe, from contest input to contest output.
#pragma once

#include <string>
#include <string_view>

#include "contest/puzzle.h"
#include "tictactoe/generate.h"
#include "tictactoe/inputs.h"
#include "tictactoe/parse.h"
#include "tictactoe/shrink.h"
#include "tictactoe/solve.h"
#include "tictactoe/tasks.h"
#include "tictactoe/trace.h"

namespace triptych::tictactoe {

Answer answer_to(const Protocol& protocol);
std::string contest_output(Answer answer);
Task<Result<Judgement>> judge(std::string_view input, Language language);
Task<Result<Location>> locate(std::string_view input, int game, Warnings& warnings);
Task<bool> recognises(std::string_view input);

inline constexpr Puzzle kPuzzle{
    .name = "tictactoe",
    .file_name = "desum",
    .description = "Count the masterly games of a protocol",
    .methods = kMethods,
    .tasks = kTasks,
    .judge = judge,
    .generate = generate,
    .follow_method = follow_method,
    .locate = locate,
    .recognises = recognises,
    .simpler_inputs = simpler_inputs,
    .small_input = small_input,
    .fresh = {.most_size = 3, .choices = 100},
    .inputs = kAnyProtocol,
};

}  // namespace triptych::tictactoe
