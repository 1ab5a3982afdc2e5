// Small tests that a program cannot have seen, spread over the answers so that guessing earns
// nothing.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "contest/puzzle.h"

namespace triptych {

inline constexpr std::size_t kFreshInputs = 20;

// All different, none from the text of `suite`, and the smallest first. `task` is null for the
// contest problem.
Task<std::vector<std::string>> fresh_inputs(const Puzzle& puzzle, const CourseTask* task,
                                            std::string_view suite, std::uint32_t seed);

// One small input. A teacher's task names its tests by these seeds, so what a seed gives must
// never change. A `most_size` of 0 is the puzzle's usual one.
Task<std::string> seeded_input(const Puzzle& puzzle, const CourseTask* task, std::uint32_t seed,
                               int most_size);

}  // namespace triptych
