// Seeded mazes. A change to what any seed gives needs a new kGeneratorVersion.
#pragma once

#include <string>

#include "contest/puzzle.h"

namespace triptych::maze {

Task<Result<std::string>> generate(Request request);

}  // namespace triptych::maze
