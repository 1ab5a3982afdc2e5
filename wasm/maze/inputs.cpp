#include "maze/inputs.h"

#include "maze/parse.h"
#include "maze/trace_queue.h"

namespace triptych::maze {

Task<Result<std::string>> maze_as_test(std::string_view input) {
  Warnings warnings;
  co_return parse(input, warnings).transform(&Maze::text);
}

Task<bool> has_few_states(std::string_view test) {
  // Plain Python takes about 10 µs for each.
  constexpr int kFewStates = 4000;
  Warnings warnings;
  const auto maze = parse(test, warnings);
  co_return maze&& most_states(*maze) <= kFewStates;
}

}  // namespace triptych::maze
