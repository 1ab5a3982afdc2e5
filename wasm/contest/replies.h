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
// This reply is as long as the file, so most of it goes ahead, in parts appended to `outbox`.
Task<std::string> decode_reply(std::string_view bytes, std::string* outbox);

}  // namespace triptych
