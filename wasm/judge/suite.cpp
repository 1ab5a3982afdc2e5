#include "judge/suite.h"

#include <algorithm>
#include <cstddef>
#include <ranges>

namespace triptych {

std::vector<SuiteTest> read_suite(std::string_view text) {
  constexpr std::string_view kMark = "=== ";
  std::vector<SuiteTest> tests;
  for (const auto piece : std::views::split(text, '\n')) {
    std::string_view line{piece};
    const std::string_view rest = text.substr(line.data() - text.data());
    if (!line.starts_with(kMark)) continue;
    if (!tests.empty()) tests.back().input.remove_suffix(rest.size());
    const std::string_view input = rest.substr(std::min(line.size() + 1, rest.size()));
    line.remove_prefix(kMark.size());
    const std::size_t space = line.find(' ');
    tests.push_back({line.substr(0, space), line.substr(space + 1), input});
  }
  return tests;
}

}  // namespace triptych
