#include "ships/parse.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "text/grid_text.h"

namespace triptych::ships {
namespace {

using text::Line;
using text::Lines;
using text::SizeLine;

constexpr text::GridFormat kFormat{.numbers_in_size_line = 2,
                                   .example_size_line = "10 8",
                                   .cell_characters = "xo.",
                                   .least_symbols_in_row = 1,
                                   .least_size = kLeastSize,
                                   .most_size = kMostSize};

// Enough to report the true height of a grid that is somewhat too tall.
constexpr std::size_t kMostRowsRead = 100;

// The lines up to the next size line, read before the size is settled: the rows decide whether the
// header gives the width or the height first.
class Rows {
 public:
  explicit Rows(Lines& lines) : start_(lines) {
    while (!lines.done() && !text::is_fence(lines.front()) && count() < kMostRowsRead &&
           !is_next_heading(lines.front())) {
      read(lines.take());
    }
  }

  [[nodiscard]] std::size_t count() const { return lines_.size(); }
  [[nodiscard]] int height() const { return static_cast<int>(count()); }
  [[nodiscard]] int usual_width() const { return widths_.empty() ? 0 : text::most_common(widths_); }
  [[nodiscard]] auto count_of_width(int width) const { return std::ranges::count(widths_, width); }

  // Names the first row that has a foreign symbol or another width.
  [[nodiscard]] Result<void> check(int width) const {
    for (std::size_t row = 0; row < count(); ++row) {
      if (bad_symbol_ && bad_symbol_->place.line == lines_[row].place.line)
        return Refusal{*bad_symbol_};
      if (widths_[row] != width) {
        return refuse("row-length", place_of_cell(lines_[row], width), widths_[row], width);
      }
    }
    return {};
  }

  [[nodiscard]] Game game(Place heading, std::optional<std::array<int, 2>> size_line) const {
    return {{widths_.front(), height(), hits_, unknown_},
            heading,
            lines_.back().place.line,
            start_,
            size_line};
  }

 private:
  // A line as wide as the first row is a mistyped row, even if it starts with a digit.
  [[nodiscard]] bool is_next_heading(const Line& line) const {
    if (!text::is_meant_as_size_line(line, kFormat)) return false;
    if (text::read_size_line(line, kFormat)) return true;
    return !widths_.empty() && text::symbol_count(line) != widths_.front();
  }

  void read(const Line& line) {
    int column = 0;
    for (text::Symbols symbols{line}; !symbols.empty();) {
      const char32_t symbol = symbols.take();
      if (text::is_space(symbol)) continue;
      if (symbol == 'x' || symbol == '.') {
        if (column < kMostSize && height() < kMostSize) {
          (symbol == 'x' ? hits_ : unknown_).add(square_at(height(), column));
        }
      } else if (symbol != 'o' && !bad_symbol_) {
        bad_symbol_ = {"bad-cell", symbols.place(), text::printable(symbols.typed()), "x o ."};
      }
      ++column;
    }
    lines_.push_back(line);
    widths_.push_back(column);
  }

  // Just past the end, if the row is shorter.
  static Place place_of_cell(const Line& line, int column) {
    text::Symbols symbols{line};
    while (!symbols.empty()) {
      if (!text::is_space(symbols.take()) && column-- == 0) return symbols.place();
    }
    return symbols.place_after();
  }

  Lines start_;
  std::vector<Line> lines_;
  std::vector<int> widths_;
  Bitboard hits_;
  Bitboard unknown_;
  std::optional<Diagnostic> bad_symbol_;
};

Result<Game> read_sized_game(const SizeLine& size, Lines& lines) {
  for (const std::size_t i : {0, 1}) {
    auto fits = text::check_size(size.numbers[i], size.places[i], kFormat);
    if (!fits) return Refusal{fits.error()};
  }
  const Rows rows{lines};
  auto [width, height] = size.numbers;
  const auto fit = [&](int w, int h) {
    return std::pair{rows.count_of_width(w), rows.height() == h};
  };
  if (fit(height, width) > fit(width, height)) std::swap(width, height);

  // Rows that all disagree with the header are checked against each other before it is blamed.
  const int found_width = rows.count_of_width(width) > 0 ? width : rows.usual_width();
  if (auto checked = rows.check(found_width); !checked) return Refusal{checked.error()};
  if (found_width != width || rows.height() != height) {
    return refuse("size-mismatch", size.places[0], size_text(found_width, rows.height()),
                  size_text(size.numbers[0], size.numbers[1]));
  }
  return rows.game(size.places[0], size.numbers);
}

Result<Game> read_bare_game(Lines& lines, Warnings& warnings) {
  const Line first = lines.front();
  const Rows rows{lines};
  const int width = rows.usual_width();
  if (auto checked = rows.check(width); !checked) return Refusal{checked.error()};
  const std::string size = size_text(width, rows.height());
  if (std::min(width, rows.height()) < kLeastSize || std::max(width, rows.height()) > kMostSize) {
    return refuse("size-out-of-range", first.place, size, range_text(kLeastSize, kMostSize));
  }
  warnings.add("no-size-line", first.place, size);
  return rows.game(first.place, std::nullopt);
}

}  // namespace

Result<GameReader> GameReader::open(std::string_view input, Warnings& warnings) {
  auto lines = text::open_grid_text(input);
  if (!lines) return Refusal{lines.error()};
  const bool has_size_lines = text::skip_preamble(*lines, kFormat, warnings);
  if (lines->done()) return refuse("empty-input", {1, 1});
  return GameReader{*lines, has_size_lines};
}

Result<std::optional<Game>> GameReader::next(Warnings& warnings) {
  if (!has_size_lines_ && games_read_ == 0) {
    ++games_read_;
    return read_bare_game(lines_, warnings);
  }
  if (!lines_.done() && !text::is_fence(lines_.front())) {
    const auto size = text::read_size_line(lines_.front(), kFormat);
    if (size && size->numbers == std::array{0, 0}) {
      lines_.take();
    } else if (has_size_lines_) {
      if (!size) return Refusal{size.error()};
      const Place heading = lines_.take().place;
      if (++games_read_ > kMostGames)
        return refuse("too-many-games", heading, games_read_, kMostGames);
      return read_sized_game(*size, lines_);
    }
  }
  if (auto end = text::expect_end(lines_, warnings); !end) return Refusal{end.error()};
  return std::nullopt;
}

Result<Board> parse_one(std::string_view input, Warnings& warnings) {
  auto reader = GameReader::open(input, warnings);
  if (!reader) return Refusal{reader.error()};
  std::optional<Board> board;
  while (true) {
    const auto read = reader->next(warnings);
    if (!read) return Refusal{read.error()};
    const std::optional<Game>& game = *read;
    if (!game) break;
    if (board) return refuse("one-game-expected", game->heading, "≥ 2");
    board = game->board;
  }
  if (!board) return refuse("one-game-expected", {1, 1}, "0");
  return *board;
}

}  // namespace triptych::ships
