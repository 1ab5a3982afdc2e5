#include "text/diagnostic.h"

#include <cstddef>

namespace triptych {
namespace {

constexpr std::size_t kMostWarnings = 100;

}  // namespace

std::string_view Diagnostic::name() const { return code.wording().name; }

std::string Diagnostic::message() const {
  const std::string_view pattern = code.wording().message;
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
    list_.back().code = "more-warnings";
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
