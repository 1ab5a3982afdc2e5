#include "text/rows.h"

#include <algorithm>
#include <cstddef>
#include <limits>
#include <string>
#include <string_view>
#include <utility>

#include "text/csv.h"
#include "text/grid_text.h"
#include "text/symbols.h"

namespace triptych::text {
namespace {

// More than the largest grid has cells, so what is cut short here never passes for a grid.
constexpr std::size_t kMostPieces = 700;

int count_with(const Rows& rows, int symbols) {
  return static_cast<int>(std::ranges::count(rows, symbols, &Piece::symbols));
}

bool all_have(const Rows& rows, int symbols) {
  return count_with(rows, symbols) == std::ssize(rows);
}

// The rows that a size calls for, in either order of its numbers.
struct Shape {
  int first;
  int second;
  int symbols_in_cell;

  [[nodiscard]] int full_rows(const Rows& rows) const {
    return std::max(count_with(rows, first * symbols_in_cell),
                    count_with(rows, second * symbols_in_cell));
  }
  [[nodiscard]] bool has_height(const Rows& rows) const {
    return std::ssize(rows) == first || std::ssize(rows) == second;
  }
  [[nodiscard]] bool fits(const Rows& rows) const {
    const int width = first + second - static_cast<int>(rows.size());
    return has_height(rows) && all_have(rows, width * symbols_in_cell);
  }
};

}  // namespace

GridBody::GridBody(Scanner& text, const std::optional<SizeLine>& size, const GridFormat& format)
    : format_(&format), start_(text), end_(text) {
  int missing = size ? size->numbers[0] * size->numbers[1] : std::numeric_limits<int>::max();
  lines_.reserve(format.most_size);
  while (!text.done() && !is_at_fence(text) && !is_at_next_game(text, missing <= 0)) {
    Piece line = text.take_token();
    while (!text.after_line_end() &&
           !(text.after_space() && is_at_next_game(text, line.symbols >= missing))) {
      text.extend(line);
    }
    missing -= line.symbols;
    if (std::cmp_less(line_count_++, kMostPieces)) lines_.push_back(line);
    if (!text.after_line_end()) break;
  }
  end_ = text;
}

bool GridBody::is_at_next_game(const Scanner& text, bool is_full) const {
  if (!format_->has_many_games || !may_start_number(text.peek())) return false;
  Scanner ahead = text;
  if (const auto size = take_size_line(ahead, *format_)) {
    // Zeros in the midst of a grid were typed for the letter o.
    return !size->ends_file() || is_full || size->stands_alone || ahead.done();
  }
  // A line as wide as the first row is a mistyped row, even if it starts with a digit.
  return text.after_line_end() && !lines_.empty() && is_meant_as_size_line(text, *format_) &&
         text.rest_of_line().symbols != lines_.front().symbols;
}

Rows GridBody::in_runs_of(int words) const {
  Rows runs;
  for (Scanner text = start_; text.is_before(end_) && runs.size() < kMostPieces;) {
    Piece run = text.take_word();
    for (int left = words - 1; left > 0; left -= text.after_space() ? 1 : 0) text.extend(run);
    runs.push_back(run);
  }
  return runs;
}

int GridBody::count(const Rows& rows) const {
  if (rows.size() < kMostPieces) return static_cast<int>(rows.size());
  const Place last = rows.back().place;
  if (lines_.size() == kMostPieces && last.line == lines_.back().place.line) return line_count_;
  int words = 0;
  for (Scanner text = start_; text.is_before(end_); text.take_word()) ++words;
  return words;
}

Result<Rows> GridBody::cut(const SizeLine& size) const {
  const Shape shape{size.numbers[0], size.numbers[1], format_->symbols_in_cell};
  if (lines_.empty() || (size.stands_alone && shape.fits(lines_))) return lines_;
  Rows words = in_runs_of(1);
  if (shape.fits(words)) return words;
  if (shape.fits(lines_)) return lines_;

  // Spaced cells show no row ends. They are counted off only where the line ends are surely lost.
  const bool one_long_line = lines_.size() == 1 && std::ssize(words) > shape.first;
  const bool reflowed = !size.stands_alone || one_long_line;
  if (!reflowed || !all_have(words, shape.symbols_in_cell)) {
    const int lead = shape.full_rows(words) - shape.full_rows(lines_);
    const bool spaced = usual_symbols(words) == shape.symbols_in_cell;
    return lead > 0 || (lead == 0 && reflowed && !spaced) ? words : lines_;
  }
  const int cells = shape.first * shape.second;
  const bool complete = std::ssize(words) == cells;
  const bool mostly_rows = 2 * shape.full_rows(lines_) >= static_cast<int>(lines_.size());
  if (mostly_rows && (!complete || shape.has_height(lines_))) return lines_;
  if (!complete) return refuse("cell-count", size.places[0], count(words), cells);
  if (shape.first == shape.second) return in_runs_of(shape.first);
  return refuse("row-ends-unclear", size.places[0], std::to_string(shape.first),
                std::to_string(shape.second));
}

Result<void> GridBody::check_padding() const {
  const auto most = std::ranges::max_element(lines_, {}, &Piece::padding);
  if (most == lines_.end() ||
      std::ranges::count(lines_, most->padding, &Piece::padding) == std::ssize(lines_)) {
    return {};
  }
  return refuse("empty-cell", {most->place.line, 1}, "", format_->cells_in_words);
}

Refusal GridBody::explain(const Diagnostic& refusal) const {
  const Rows words = in_runs_of(1);
  if (refusal.name() == "bad-cell" || words.size() == lines_.size()) return Refusal{refusal};
  const int symbols = usual_symbols(words);
  const int width = symbols / format_->symbols_in_cell;
  const bool words_are_rows = is_in_range(width, *format_) && all_have(words, symbols);
  const bool too_wide = lines_.front().symbols > format_->most_size * format_->symbols_in_cell;
  if (!words_are_rows && lines_.size() > 1 && (!too_wide || all_have(lines_, lines_[0].symbols))) {
    return Refusal{refusal};
  }
  std::string size = std::to_string(width);
  if (format_->numbers_in_size_line == 2) size += " " + std::to_string(count(words));
  return refuse("rows-run-together", lines_.front().place, "",
                words_are_rows ? std::string_view{size} : format_->example_size_line);
}

int usual_symbols(std::span<const Piece> rows) {
  const auto how_usual = [rows](const Piece& row) {
    return std::ranges::count(rows, row.symbols, &Piece::symbols);
  };
  return rows.empty() ? 0 : std::ranges::max_element(rows, {}, how_usual)->symbols;
}

Location locate_grid(Place start, Place end, const Rows& rows, int symbols_in_cell) {
  Location location{.start = start, .end = end, .separator = separator_of(rows.front())};
  for (const Piece& row : rows) {
    int read = 0;
    for (Symbols symbols{row}; !symbols.empty();) {
      if (is_gap(symbols.take())) continue;
      if (read++ % symbols_in_cell == 0) location.cells.push_back(symbols.place());
    }
  }
  return location;
}

}  // namespace triptych::text
