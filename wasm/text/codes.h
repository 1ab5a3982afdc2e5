// Every error and warning there is. TypeScript's DiagnosticCode is made from this list.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

namespace triptych {

struct Wording {
  std::string_view name;     // public, so it never changes
  std::string_view message;  // $f stands for what was found, $e for what was expected
};

inline constexpr auto kWordings = std::to_array<Wording>({
    {"empty-input", "the input is empty; expected a puzzle"},
    {"input-too-large", "the input is larger than the limit of $e MB"},
    {"not-text", "this is not text in UTF-8; if it is a text file, save it again as UTF-8"},
    {"too-many-games", "this is game $f; a file may hold at most $e"},
    {"bad-size-line", R"(found "$f"; expected a size line such as "$e")"},
    {"size-out-of-range", "found size $f; expected $e"},
    {"size-mismatch", "the size line says $e, but the grid below it is $f"},
    {"bad-cell", "found \"$f\"; expected one of: $e"},
    {"empty-cell", "found an empty cell; expected one of: $e"},
    {"row-length", "cells in this row: $f; expected $e"},
    {"row-count", "rows in this maze: $f; expected $e, because a maze is square"},
    {"cell-count", "cells in this grid: $f; expected $e"},
    {"rows-run-together",
     "the rows are run together, with no size to cut them by; write the size before them, such as "
     "\"$e\", or put each row on its own line"},
    {"row-ends-unclear",
     "the rows are run together, and could have $f or $e cells; take out the spaces inside each "
     "row, or put each row on its own line"},
    {"trailing-text", "found \"$f\"; expected nothing after the end of the data"},
    {"open-border", "found \"$f\" on the border; expected a wall (###)"},
    {"second-start", "found a second start (BBB); the first is on line $e"},
    {"no-start", "the maze has no start; expected exactly one BBB"},
    {"one-game-expected", "games in this input: $f; expected exactly one"},
    {"bad-argument", "found \"$f\"; expected $e"},
    {"not-a-winning-board", "Bessie cannot stop on the board $f in this maze"},
    {"bad-move", "move $f is not allowed here"},
    {"no-fleet-at-size", "no fleet fits on a $f grid; choose a larger size"},
    {"too-small", "size $f is too small for such a puzzle; choose a larger size or an easier one"},
    {"nothing-generated", "this seed gave no such puzzle of size $f; try another seed or size"},
    {"not-finished", "no game ends in $f; this task takes only finished positions"},
    {"too-many-hits", "uncovered ship squares: $f; a fleet has only $e"},
    {"too-many-layouts", "this grid has more than $e layouts; uncover more of it"},
    {"fleet-expected", "no fleet fits in game $f, but the statement promises that one does"},
    {"solver-failed", "the solver failed: $f"},
    // Warnings.
    {"title-skipped", "skipped the title \"$f\""},
    {"fence-skipped", "skipped a code fence"},
    {"no-size-line", "there is no size line; read the rows as one $f grid"},
    {"no-fleet", "no fleet fits in game $f; the contest output says no"},
    {"protocol-letter", "found \"$f\"; a protocol has only the capital letters X, O and T"},
    {"protocol-length", "characters in this protocol: $f; expected 9"},
    {"extra-lines", "only the first line is the protocol; ignored the rest"},
    {"more-warnings", "further warnings, not shown: $f"},
});

// Written as its name, as in refuse("bad-cell"). A name that is not listed does not compile.
class Code {
 public:
  consteval Code(const char* name)
      : index_(std::ranges::find(kWordings, name, &Wording::name) - kWordings.begin()) {
    static_cast<void>(kWordings.at(index_));
  }

  [[nodiscard]] constexpr const Wording& wording() const { return kWordings[index_]; }

 private:
  std::uint8_t index_;
};

}  // namespace triptych
