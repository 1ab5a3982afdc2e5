// Looks for the simplest input on which a program still fails, one try at a time. The front end
// runs the program on each input. If it fails in the same way, that input is the new failure.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "contest/puzzle.h"
#include "judge/size_order.h"

namespace triptych {

// How far the search has come among the inputs that are simpler than the last failure.
struct ShrinkCursor {
  std::size_t index = 0;
  std::size_t ruled_out = 0;
};

struct ShrinkStep {
  std::string input;
  ShrinkCursor if_failed;
  ShrinkCursor if_passed;
};

// Nothing once every simpler input is ruled out. `task` is null for the contest problem.
Task<std::optional<ShrinkStep>> shrink_step(const Puzzle& puzzle, const CourseTask* task,
                                            std::string_view failed_input, SizeOrder order,
                                            ShrinkCursor cursor);

}  // namespace triptych
