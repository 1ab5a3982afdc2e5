// Finds a grid's rows, whether or not their line ends have survived.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "text/diagnostic.h"
#include "text/grid_format.h"
#include "text/location.h"
#include "text/scanner.h"
#include "text/size_line.h"

namespace triptych::text {

using Rows = std::vector<Piece>;

// The text of one grid, after its size line if it has one.
class GridBody {
 public:
  // Takes up to a fence or, in a format of many games, the next size line.
  GridBody(Scanner& text, const std::optional<SizeLine>& size, const GridFormat& format);

  [[nodiscard]] const Rows& lines() const { return lines_; }
  [[nodiscard]] Place end() const { return end_.outer_end(); }

  // How many such rows the text has. Of a grid that is far too long, only the first are kept.
  [[nodiscard]] int count(const Rows& rows) const;

  // A row is a line, a word, or a run of spaced cells. Where none of these fits the size, gives the
  // nearest, in which the caller finds the mistake. No word is ever cut or joined to fit.
  [[nodiscard]] Result<Rows> cut(const SizeLine& size) const;

  // For a grid with no size line: in CSV, its rows must start in one column.
  [[nodiscard]] Result<void> check_padding() const;
  // For a grid with no size line that was refused: a better reason, if its rows are run together.
  [[nodiscard]] Refusal explain(const Diagnostic& refusal) const;

 private:
  [[nodiscard]] bool is_at_next_game(const Scanner& text, bool is_full) const;
  [[nodiscard]] Rows in_runs_of(int words) const;

  const GridFormat* format_;
  Scanner start_;
  Scanner end_;
  Rows lines_;
  int line_count_ = 0;
};

// The number of symbols that most rows have; the earliest such.
int usual_symbols(std::span<const Piece> rows);

// For a grid that has been read without fault.
Location locate_grid(Place start, Place end, const Rows& rows, int symbols_in_cell);

}  // namespace triptych::text
