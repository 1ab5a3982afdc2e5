#include "maze/trace.h"

#include "maze/parse.h"
#include "maze/puzzle.h"
#include "maze/trace_queue.h"
#include "maze/trace_regions.h"

namespace triptych::maze {

Task<Result<std::string>> follow_method(std::string_view input, Trace& trace) {
  const auto maze = parse(input, trace.warnings());
  if (!maze) co_return Refusal{maze.error()};
  constexpr std::array kFollowers = {follow_cells, follow_states, follow_regions};
  co_return contest_output(co_await kFollowers[trace.request().method](*maze, trace));
}

}  // namespace triptych::maze
