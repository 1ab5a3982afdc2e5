// The ships calls of the package, as JSON. web/ships/results.ts has their types.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "contest/puzzle.h"
#include "core/task.h"

namespace triptych::ships {

// Reads a file, and solves its game number `index`, from 0.
Task<std::string> solve_reply(std::string_view input, int index, Language language);

// These take an input of one game.
Task<std::string> explain_reply(std::string_view input);
Task<std::string> census_reply(std::string_view input);
Task<std::string> fewest_misses_reply(std::string_view input);
Task<std::string> play_reply(std::string_view input, int misses, std::vector<int> shots);

std::string shapes_reply();

}  // namespace triptych::ships
