// What the maze and ships formats share: a size line, rows of cells, and the titles and code fences
// that come along when a sample is copied from a page.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>

#include "text/diagnostic.h"
#include "text/lines.h"
#include "text/location.h"

namespace triptych::text {

struct GridFormat {
  int numbers_in_size_line;
  std::string_view example_size_line;
  std::string_view cell_characters;  // after fold(); a line made mostly of these is a row
  int least_symbols_in_row;
  int least_size;
  int most_size;
};

// The characters of a row, folded, with an ellipsis read as three dots.
class Symbols {
 public:
  explicit Symbols(const Line& line)
      : rest_(line.characters), place_{line.place.line, line.place.column - 1} {}

  [[nodiscard]] bool empty() const { return rest_.empty() && dots_left_ == 0; }

  char32_t take() {
    if (dots_left_ > 0) {
      --dots_left_;
      return '.';
    }
    ++place_.column;
    typed_ = rest_.take();
    if (typed_ != kEllipsis) return fold(typed_);
    dots_left_ = 2;
    return '.';
  }

  // The last symbol taken: where it stood, and how it was typed.
  [[nodiscard]] Place place() const { return place_; }
  [[nodiscard]] char32_t typed() const { return typed_ == kEllipsis ? U'.' : typed_; }
  [[nodiscard]] Place place_after() const { return {place_.line, place_.column + 1}; }

 private:
  Decoder rest_;
  Place place_;
  char32_t typed_ = 0;
  int dots_left_ = 0;
};

struct SizeLine {
  std::array<int, 2> numbers{};
  std::array<Place, 2> places{};
};

// How many symbols a row has, spaces aside.
int symbol_count(const Line& line);
// The value that occurs most often; the earliest such.
int most_common(std::span<const int> values);

bool is_fence(const Line& line);
// A line that starts like a size line and does not look like a row.
bool is_meant_as_size_line(const Line& line, const GridFormat& format);
Result<SizeLine> read_size_line(const Line& line, const GridFormat& format);
Result<void> check_size(int size, Place place, const GridFormat& format);

// As Lines::open, and refuses what is not text.
Result<Lines> open_grid_text(std::string_view bytes);
// Skips the title and the opening fence. True if a size line comes next, false if a bare grid does.
bool skip_preamble(Lines& lines, const GridFormat& format, Warnings& warnings);
// After the data, only a closing fence may follow.
Result<void> expect_end(Lines& lines, Warnings& warnings);

// For a grid that has been read without fault. `rows` stands at its first row.
Location locate_grid(Place heading, Lines rows, int height, int symbols_in_cell);

}  // namespace triptych::text
