// The three ways to search a maze, step by step. web/maze/steps.ts has the steps' types.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "contest/trace.h"

namespace triptych::maze {

inline constexpr std::array kMethods = {Method{.name = "cells"},
                                        Method{.name = "states", .quick_work = 100'000},
                                        Method{.name = "regions"}};

Task<Result<std::string>> follow_method(std::string_view input, Trace& trace);

}  // namespace triptych::maze
