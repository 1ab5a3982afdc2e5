#include "text/diagnostic.h"

#include <array>
#include <cstddef>
#include <utility>

namespace triptych {
namespace {

struct Wording {
  const char* name;
  const char* message;  // $f stands for what was found, $e for what was expected
};

constexpr auto kWordings = std::to_array<Wording>({
    {"empty-input", "the input is empty; expected a puzzle"},
    {"input-too-large", "the input is larger than the limit of $e MB"},
    {"too-many-games", "this is game $f; a file may hold at most $e"},
    {"bad-size-line", R"(found "$f"; expected a size line such as "$e")"},
    {"size-out-of-range", "found size $f; expected $e"},
    {"size-mismatch", "the size line says $e, but the grid below it is $f"},
    {"bad-cell", "found \"$f\"; expected one of: $e"},
    {"row-length", "cells in this row: $f; expected $e"},
    {"row-count", "rows in this maze: $f; expected $e"},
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
    {"title-skipped", "skipped the title \"$f\""},
    {"fence-skipped", "skipped a code fence"},
    {"no-size-line", "there is no size line; read the rows as one $f grid"},
    {"no-fleet", "no fleet fits in game $f; the contest output says no"},
    {"protocol-letter", "found \"$f\"; a protocol has only the capital letters X, O and T"},
    {"protocol-length", "characters in this protocol: $f; expected 9"},
    {"extra-lines", "only the first line is the protocol; ignored the rest"},
    {"more-warnings", "further warnings, not shown: $f"},
});
static_assert(kWordings.size() == std::to_underlying(Code::kMoreWarnings) + 1);

constexpr std::size_t kMostWarnings = 100;

}  // namespace

std::string_view Diagnostic::name() const { return kWordings[std::to_underlying(code)].name; }

std::string Diagnostic::message() const {
  const std::string_view pattern = kWordings[std::to_underlying(code)].message;
  std::string message;
  for (std::size_t i = 0; i < pattern.size(); ++i) {
    if (pattern[i] == '$') {
      message += pattern[++i] == 'f' ? found : expected;
    } else {
      message += pattern[i];
    }
  }
  return message;
}

Refusal refuse(Code code, Place place, std::string_view found, std::string_view expected) {
  return Refusal{Diagnostic{code, place, std::string{found}, std::string{expected}}};
}

Refusal refuse(Code code, Place place, int found, int expected) {
  return refuse(code, place, std::to_string(found), std::to_string(expected));
}

void Warnings::add(Code code, Place place, std::string_view found) {
  if (list_.size() <= kMostWarnings) list_.push_back({code, place, std::string{found}, {}});
  if (list_.size() > kMostWarnings) {
    list_.back().code = Code::kMoreWarnings;
    list_.back().found = std::to_string(++left_out_);
  }
}

std::string size_text(int width, int height) {
  return std::to_string(width) + "×" + std::to_string(height);
}

std::string range_text(int least, int most) {
  return std::to_string(least) + "–" + std::to_string(most);
}

}  // namespace triptych
