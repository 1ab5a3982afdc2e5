// The calls of the package that every puzzle has, as JSON. web/solver/results.ts has their types.
#pragma once

#include <string>
#include <string_view>

#include "contest/puzzle.h"

namespace triptych {

Task<std::string> judge_reply(Puzzle puzzle, std::string_view input, Language language);
Task<std::string> check_reply(Puzzle puzzle, std::string_view input, std::string output,
                              Language language);
Task<std::string> generate_reply(Puzzle puzzle, Request request);
std::string decode_reply(std::string_view bytes);

}  // namespace triptych
