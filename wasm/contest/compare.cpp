#include "contest/compare.h"

#include <algorithm>

#include "contest/verdict_words.h"
#include "text/characters.h"
#include "text/lines.h"

namespace triptych {
namespace {

// Nothing if the output has ended.
using Line = std::optional<text::Characters>;

// Without the white space at its end.
Line take_line(text::Characters& rest) {
  if (rest.empty()) return std::nullopt;
  const text::Characters start = rest;
  text::Characters end = rest;
  while (!rest.empty()) {
    const char32_t c = rest.take();
    if (text::take_line_end(c, rest)) break;
    if (!text::is_space(c)) end = rest;
  }
  return start.until(end);
}

std::string_view meaning_of(const Line& line) {
  if (!line) return "";
  for (const bool yes : {true, false}) {
    if (line->bytes() == verdict_word(yes, Language::kAzerbaijani)) {
      return verdict_word(yes, Language::kEnglish);
    }
  }
  return line->bytes();
}

constexpr int kLongestShown = 200;

// How many characters to leave out of both lines, so that their first difference is shown.
int characters_to_skip(text::Characters one, text::Characters other) {
  constexpr int kShownBefore = 40;
  int same = 0;
  while (!one.empty() && !other.empty() && one.take() == other.take()) ++same;
  return same < kLongestShown - kShownBefore ? 0 : same - kShownBefore;
}

std::optional<std::string> excerpt(Line line, int skipped) {
  if (!line) return std::nullopt;
  for (int i = 0; i < skipped; ++i) line->take();
  std::string shown = skipped > 0 ? "…" : "";
  for (int i = 0; i < kLongestShown && !line->empty(); ++i) shown += text::printable(line->take());
  return line->empty() ? shown : shown + "…";
}

}  // namespace

std::optional<Difference> first_difference(std::string_view expected, std::string_view found) {
  text::Characters right{expected};
  text::Characters given{found};
  int games_begun = 0;
  for (int line = 1; !right.empty() || !given.empty(); ++line) {
    const Line wanted = take_line(right);
    const Line printed = take_line(given);
    if (meaning_of(wanted).starts_with(kGameHeading)) ++games_begun;
    if (meaning_of(wanted) == meaning_of(printed)) continue;
    const int skipped = wanted && printed ? characters_to_skip(*wanted, *printed) : 0;
    return Difference{line, std::max(games_begun - 1, 0), excerpt(wanted, skipped),
                      excerpt(printed, skipped)};
  }
  return std::nullopt;
}

}  // namespace triptych
