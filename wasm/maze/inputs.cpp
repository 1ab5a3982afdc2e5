#include "maze/inputs.h"

#include "maze/parse.h"

namespace triptych::maze {

Task<Result<std::string>> maze_as_test(std::string_view input) {
  Warnings warnings;
  co_return parse(input, warnings).transform(&Maze::text);
}

}  // namespace triptych::maze
