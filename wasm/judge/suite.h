// Reads a puzzle's fixed tests, from the text of problems/NAME/suite.txt.
#pragma once

#include <string_view>
#include <vector>

namespace triptych {

struct SuiteTest {
  std::string_view group;
  std::string_view name;
  std::string_view input;
};

// A line `=== GROUP NAME` begins a test, and its input runs up to the next such line.
std::vector<SuiteTest> read_suite(std::string_view text);

}  // namespace triptych
