// A size line, and how to tell one from a row or a title.
#pragma once

#include <array>
#include <optional>

#include "text/diagnostic.h"
#include "text/grid_format.h"
#include "text/scanner.h"

namespace triptych::text {

struct SizeLine {
  std::array<int, 2> numbers{};  // a maze's one number is given twice
  std::array<Place, 2> places{};
  Place start;                // with its quote
  bool stands_alone = false;  // it is all of one line

  [[nodiscard]] bool ends_file() const { return numbers == std::array{0, 0}; }
};

constexpr bool may_start_number(char32_t c) { return is_digit(c) || c == '-' || c == '+'; }

// Numbers of the right count, which no further number follows on their line.
std::optional<SizeLine> take_numbers(Scanner& text, const GridFormat& format);
// The same, and only rows may follow on their line. Moves on only if it finds one.
std::optional<SizeLine> take_size_line(Scanner& text, const GridFormat& format);
Result<SizeLine> read_size_line(Scanner& text, const GridFormat& format);

bool is_in_range(int size, const GridFormat& format);
Result<void> check_size(int size, Place place, const GridFormat& format);

// Most of its characters belong in cells, so it is a row, perhaps mistyped, and never a title.
bool looks_like_row(const Line& line, const GridFormat& format);
// The same for what comes next, as far as a number: at least the cells of the smallest grid.
bool looks_like_grid(const Scanner& text, const GridFormat& format);
// A size line, or a line that starts like one and does not look like a row.
bool is_meant_as_size_line(const Scanner& text, const GridFormat& format);

}  // namespace triptych::text
