// Seeded protocols. A change to what any seed gives needs a new kGeneratorVersion.
#pragma once

#include <string>

#include "contest/puzzle.h"

namespace triptych::tictactoe {

Task<Result<std::string>> generate(Request request);

}  // namespace triptych::tictactoe
