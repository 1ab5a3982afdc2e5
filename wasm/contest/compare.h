// Compares a program's output with the right one, as a lenient judge would.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace triptych {

struct Difference {
  int line = 0;  // from 1
  int game = 0;  // from 0
  // Absent where that output has already ended. A long line is cut, with "…", to where the two
  // differ.
  std::optional<std::string> expected;
  std::optional<std::string> found;
};

// Ignores white space at the end of a line or of the output, and takes either wording of a ships
// verdict.
std::optional<Difference> first_difference(std::string_view expected, std::string_view found);

}  // namespace triptych
