#include "text/grid_text.h"

#include <algorithm>
#include <string>

#include "text/binary.h"

namespace triptych::text {
namespace {

// Most of its characters belong in cells, so it is a row, perhaps mistyped, and never a title.
bool looks_like_row(const Line& line, const GridFormat& format) {
  if (symbol_count(line) < format.least_symbols_in_row) return false;
  int lead = 0;
  for (Symbols symbols{line}; !symbols.empty();) {
    const char32_t symbol = symbols.take();
    if (is_space(symbol)) continue;
    lead += symbol < 0x80 && format.cell_characters.contains(static_cast<char>(symbol)) ? 1 : -1;
  }
  return lead > 0;
}

std::optional<SizeLine> parse_size_line(const Line& line, const GridFormat& format) {
  constexpr int kLargestRead = 100'000'000;
  SizeLine size;
  int count = 0;
  bool in_number = false;
  for (Symbols symbols{line}; !symbols.empty();) {
    const char32_t symbol = symbols.take();
    if (is_space(symbol)) {
      in_number = false;
      continue;
    }
    if (!is_digit(symbol)) return std::nullopt;
    if (!in_number) {
      if (count == format.numbers_in_size_line) return std::nullopt;
      size.places[count++] = symbols.place();
      in_number = true;
    }
    int& number = size.numbers[count - 1];
    if (number >= kLargestRead) return std::nullopt;
    number = (number * 10) + static_cast<int>(symbol - '0');
  }
  if (count < format.numbers_in_size_line) return std::nullopt;
  return size;
}

// The number of the line that holds the first size, or 0 if rows come without one.
int find_size_line(Lines lines, const GridFormat& format) {
  constexpr int kLongestTitle = 100;  // lines
  int first_number_line = 0;
  int mistyped_size_line = 0;
  int last_length = 0;
  for (int i = 0; i <= kLongestTitle && !lines.done(); ++i) {
    const Line line = lines.take();
    if (const auto size = parse_size_line(line, format)) {
      // "0 0" ends a file, so what stands before it is data, not a title.
      return size->numbers == std::array{0, 0} ? 0 : line.place.line;
    }
    if (looks_like_row(line, format)) break;
    // Lines of one length after a number are a grid, whatever symbols they are written in.
    const int length = symbol_count(line);
    if (first_number_line != 0 && length == last_length) return first_number_line;
    last_length = length;
    mistyped_size_line = is_meant_as_size_line(line, format) ? line.place.line : 0;
    if (first_number_line == 0) first_number_line = mistyped_size_line;
  }
  return mistyped_size_line;
}

}  // namespace

int symbol_count(const Line& line) {
  int count = 0;
  for (Symbols symbols{line}; !symbols.empty();) count += is_space(symbols.take()) ? 0 : 1;
  return count;
}

int most_common(std::span<const int> values) {
  return *std::ranges::max_element(
      values, {}, [values](int value) { return std::ranges::count(values, value); });
}

bool is_fence(const Line& line) {
  const char32_t first = line.characters.peek();
  if (first != '`' && first != '~') return false;
  Decoder rest = line.characters;
  int marks = 0;
  for (; !rest.empty() && rest.peek() == first; ++marks) rest.take();
  // Only the name of a language may follow the marks: a row that starts with them is no fence.
  bool named = rest.empty();
  while (!rest.empty()) {
    const char32_t c = fold(rest.take());
    const bool letter = c >= 'a' && c <= 'z';
    if (!letter && !is_digit(c) && !is_space(c) && c != '+' && c != '-') return false;
    named |= letter && c != 'x' && c != 'o';
  }
  return marks >= 3 && named;
}

bool is_meant_as_size_line(const Line& line, const GridFormat& format) {
  const char32_t first = line.characters.peek();
  if (!is_digit(first) && first != '-' && first != '+') return false;
  return parse_size_line(line, format) || !looks_like_row(line, format);
}

Result<SizeLine> read_size_line(const Line& line, const GridFormat& format) {
  if (const auto size = parse_size_line(line, format)) return *size;
  return refuse("bad-size-line", line.place, line.excerpt(), format.example_size_line);
}

Result<void> check_size(int size, Place place, const GridFormat& format) {
  if (size >= format.least_size && size <= format.most_size) return {};
  return refuse("size-out-of-range", place, std::to_string(size),
                range_text(format.least_size, format.most_size));
}

Result<Lines> open_grid_text(std::string_view bytes) {
  // Too large a file is refused for its size, whatever it holds.
  if (bytes.size() > kMostBytes) return Lines::open(bytes);
  return expect_text(bytes).and_then([bytes] { return Lines::open(bytes); });
}

bool skip_preamble(Lines& lines, const GridFormat& format, Warnings& warnings) {
  const int size_line = find_size_line(lines, format);
  while (!lines.done() && (lines.front().place.line < size_line || is_fence(lines.front()))) {
    const Line line = lines.take();
    warnings.add(is_fence(line) ? Code{"fence-skipped"} : Code{"title-skipped"}, line.place,
                 line.excerpt());
  }
  return !lines.done() && is_meant_as_size_line(lines.front(), format);
}

Result<void> expect_end(Lines& lines, Warnings& warnings) {
  if (!lines.done() && is_fence(lines.front())) {
    warnings.add("fence-skipped", lines.take().place);
  }
  if (lines.done()) return {};
  return refuse("trailing-text", lines.front().place, lines.front().excerpt());
}

Location locate_grid(Place heading, Lines rows, int height, int symbols_in_cell) {
  Location location{.start = heading};
  for (int row = 0; row < height; ++row) {
    Symbols symbols{rows.take()};
    for (int read = 0; !symbols.empty();) {
      if (is_space(symbols.take())) continue;
      if (read++ % symbols_in_cell == 0) location.cells.push_back(symbols.place());
    }
    location.end = symbols.place_after();
  }
  return location;
}

}  // namespace triptych::text
