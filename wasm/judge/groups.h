// The groups of tests, and which of them a program must pass to have solved a task.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace triptych {

struct Group {
  std::string_view name;
  // Otherwise it is about speed: a wrong answer or a crash fails the program, but a time-out does
  // not.
  bool counts = false;
};

// In the order in which they run.
inline constexpr auto kGroups = std::to_array<Group>({
    {"samples", true},
    {"small", true},
    {"edge", true},
    {"fresh", true},
    {"large", false},
    {"hard", false},
});

constexpr bool group_counts(std::string_view name) {
  return std::ranges::any_of(kGroups, [&](Group each) { return each.name == name && each.counts; });
}

}  // namespace triptych
