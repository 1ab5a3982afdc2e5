// The words of a yes-or-no contest output.
#pragma once

#include <string_view>

#include "contest/puzzle.h"

namespace triptych {

inline constexpr std::string_view kGameHeading = "Game #";

constexpr std::string_view verdict_word(bool yes, Language language) {
  if (language == Language::kEnglish) return yes ? "yes." : "no.";
  return yes ? "bəli." : "xeyr.";
}

}  // namespace triptych
