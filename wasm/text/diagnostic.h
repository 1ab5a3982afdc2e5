// Errors and warnings about input: a stable code, a place, and what was found and expected.
#pragma once

#include <expected>
#include <string>
#include <string_view>
#include <vector>

#include "text/codes.h"

namespace triptych {

// Lines and columns count from 1, columns in characters. Line 0 means "not in the text".
struct Place {
  int line = 0;
  int column = 0;
};

// `found` and `expected` hold no English, so that translations can use them.
struct Diagnostic {
  Code code;
  Place place;
  std::string found;
  std::string expected;

  [[nodiscard]] std::string_view name() const;
  [[nodiscard]] std::string message() const;
};

template <class T>
using Result = std::expected<T, Diagnostic>;
using Refusal = std::unexpected<Diagnostic>;

Refusal refuse(Code code, Place place = {}, std::string_view found = {},
               std::string_view expected = {});
Refusal refuse(Code code, Place place, int found, int expected);

// Keeps the first hundred and counts the rest: a long file can warn about every game.
class Warnings {
 public:
  void add(Code code, Place place, std::string_view found = {});
  [[nodiscard]] const std::vector<Diagnostic>& list() const { return list_; }

 private:
  std::vector<Diagnostic> list_;
  int left_out_ = 0;
};

// "7×4"
std::string size_text(int width, int height);
// "2–16"
std::string range_text(int least, int most);

}  // namespace triptych
