#include "maze/parse.h"

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "text/grid_text.h"

namespace triptych::maze {
namespace {

using text::Line;
using text::Lines;

constexpr text::GridFormat kFormat{.numbers_in_size_line = 1,
                                   .example_size_line = "7",
                                   .cell_characters = "#.",
                                   .least_symbols_in_row = 7,
                                   .least_size = kLeastSize,
                                   .most_size = kMostSize};

using Triple = std::array<char32_t, 3>;

std::optional<Cell> cell_from(const Triple& symbols) {
  const auto [letter, row, column] = symbols;
  if (letter == row && row == column) {
    if (letter == '#') return Cell{Cell::Kind::kWall};
    if (letter == '.') return Cell{Cell::Kind::kFloor};
    if (letter == 'b') return Cell{Cell::Kind::kStart};
  }
  const bool on_board = row >= '1' && row <= '3' && column >= '1' && column <= '3';
  if (!on_board || (letter != 'm' && letter != 'o')) return std::nullopt;
  const auto square = static_cast<int>(((row - '1') * 3) + (column - '1'));
  return Cell::paper(letter == 'm' ? Letter::kM : Letter::kO, square);
}

struct PlacedCell {
  Cell cell;
  Place place;
};

// A row is trimmed, so something always follows the spaces between cells.
Result<PlacedCell> read_cell(text::Symbols& symbols) {
  Triple folded{};
  Triple typed{};
  Place place;
  int length = 0;
  while (length < 3 && !symbols.empty()) {
    folded[length] = symbols.take();
    if (length == 0 && text::is_space(folded[0])) continue;
    if (length == 0) place = symbols.place();
    typed[length++] = symbols.typed();
  }
  if (const auto cell = cell_from(folded)) return PlacedCell{*cell, place};
  std::string found;
  for (int i = 0; i < length; ++i) found += text::printable(typed[i]);
  return refuse("bad-cell", place, found, "### ... BBB M11–M33 O11–O33");
}

class MazeReader {
 public:
  explicit MazeReader(int size) { maze_.size = size; }

  Result<Maze> read(Lines& lines, Place heading) {
    for (int row = 0; row < maze_.size; ++row) {
      if (lines.done() || text::is_fence(lines.front())) {
        return refuse("row-count", heading, row, maze_.size);
      }
      if (auto read = read_row(lines.take(), row); !read) return Refusal{read.error()};
    }
    if (start_line_ == 0) return refuse("no-start", heading);
    return maze_;
  }

 private:
  Result<void> read_row(const Line& line, int row) {
    // Held back: in a row of the wrong length, the length is the cause to name.
    Result<void> misplaced;
    Place too_long_from;
    int column = 0;
    text::Symbols symbols{line};
    for (; !symbols.empty(); ++column) {
      const auto read = read_cell(symbols);
      if (!read) return Refusal{read.error()};
      if (column == maze_.size) too_long_from = read->place;
      if (column < maze_.size && misplaced) misplaced = put(*read, row, column);
    }
    if (column == maze_.size) return misplaced;
    const Place place = column < maze_.size ? symbols.place_after() : too_long_from;
    return refuse("row-length", place, column, maze_.size);
  }

  Result<void> put(const PlacedCell& read, int row, int column) {
    const int last = maze_.size - 1;
    const bool on_border = row == 0 || column == 0 || row == last || column == last;
    if (on_border && read.cell.kind != Cell::Kind::kWall) {
      return refuse("open-border", read.place, read.cell.text());
    }
    if (read.cell.kind == Cell::Kind::kStart) {
      if (start_line_ != 0) {
        return refuse("second-start", read.place, "BBB", std::to_string(start_line_));
      }
      start_line_ = read.place.line;
      maze_.start = cell_at(row, column);
    }
    maze_.cells[cell_at(row, column)] = read.cell;
    return {};
  }

  Maze maze_;
  int start_line_ = 0;
};

// Without a size line, the width that most rows have is the size.
Result<int> measure_rows(Lines lines) {
  const Line first = lines.front();
  text::Symbols symbols{first};
  if (const auto cell = read_cell(symbols); !cell) return Refusal{cell.error()};
  std::vector<int> widths;
  while (!lines.done() && !text::is_fence(lines.front()) && widths.size() < kMostSize) {
    widths.push_back((text::symbol_count(lines.take()) + 2) / 3);
  }
  return text::most_common(widths);
}

Result<int> read_size(Lines& lines) {
  return text::read_size_line(lines.take(), kFormat).transform([](const text::SizeLine& line) {
    return line.numbers[0];
  });
}

struct PlacedMaze {
  Maze maze;
  Place heading;
  Lines rows;
};

Result<PlacedMaze> read_maze(std::string_view input, Warnings& warnings) {
  auto lines = text::open_grid_text(input);
  if (!lines) return Refusal{lines.error()};
  const bool has_size_line = text::skip_preamble(*lines, kFormat, warnings);
  if (lines->done()) return refuse("empty-input", {1, 1});

  const Place heading = lines->front().place;
  const auto size = has_size_line ? read_size(*lines) : measure_rows(*lines);
  if (!size) return Refusal{size.error()};
  if (auto fits = text::check_size(*size, heading, kFormat); !fits) return Refusal{fits.error()};
  if (!has_size_line) warnings.add("no-size-line", heading, size_text(*size, *size));

  const Lines rows = *lines;
  const auto maze = MazeReader{*size}.read(*lines, heading);
  if (!maze) return Refusal{maze.error()};
  if (auto end = text::expect_end(*lines, warnings); !end) return Refusal{end.error()};
  return PlacedMaze{*maze, heading, rows};
}

}  // namespace

Result<Maze> parse(std::string_view input, Warnings& warnings) {
  return read_maze(input, warnings).transform([](const PlacedMaze& read) { return read.maze; });
}

Result<Location> locate_maze(std::string_view input, Warnings& warnings) {
  return read_maze(input, warnings).transform([](const PlacedMaze& read) {
    return text::locate_grid(read.heading, read.rows, read.maze.size, std::tuple_size_v<Triple>);
  });
}

Result<Board> parse_board(std::string_view letters) {
  if (letters.size() != kSquares || letters.find_first_not_of("MO.") != std::string_view::npos) {
    return refuse("bad-argument", {}, letters, "nine of M, O and .");
  }
  Board board;
  for (int square = 0; square < kSquares; ++square) {
    if (letters[square] != '.') board.filled |= bit(square);
    if (letters[square] == 'M') board.m |= bit(square);
  }
  return board;
}

}  // namespace triptych::maze
