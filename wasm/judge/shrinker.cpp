#include "judge/shrinker.h"

namespace triptych {

Task<std::optional<ShrinkStep>> shrink_step(const Puzzle& puzzle, const CourseTask* task,
                                            std::string_view failed_input, SizeOrder order,
                                            ShrinkCursor cursor) {
  const SimplerInputs simpler = puzzle.simpler_inputs(failed_input);
  while (cursor.ruled_out < simpler.count) {
    const std::size_t index = cursor.index % simpler.count;
    cursor = {index + 1, cursor.ruled_out + 1};
    const std::string input = simpler.make(index);
    if (!co_await puzzle.inputs_of(task).as_test(input)) continue;
    // A shorter input may allow the boldest steps again. Otherwise the untried ones come first.
    const ShrinkCursor if_failed{input.size() < failed_input.size() ? 0 : index};
    co_return ShrinkStep{in_order(input, order), if_failed, cursor};
  }
  co_return std::nullopt;
}

}  // namespace triptych
