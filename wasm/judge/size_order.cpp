#include "judge/size_order.h"

#include <algorithm>
#include <cstddef>
#include <ranges>

#include "judge/groups.h"

namespace triptych {
namespace {

bool is_number(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, [](char c) { return c >= '0' && c <= '9'; });
}

std::string turned(std::string_view input) { return in_order(input, SizeOrder::kHeightFirst); }

}  // namespace

std::string in_order(std::string_view input, SizeOrder order) {
  std::string ordered{input};
  if (order == SizeOrder::kWidthFirst) return ordered;
  for (const auto piece : std::views::split(input, '\n')) {
    const std::string_view line{piece};
    const std::size_t space = line.find(' ');
    if (space == std::string_view::npos) continue;
    const std::string_view width = line.substr(0, space);
    const std::string_view height = line.substr(space + 1);
    if (!is_number(width) || !is_number(height)) continue;
    ordered.replace(line.data() - input.data(), line.size(),
                    std::string{height}.append(" ").append(width));
  }
  return ordered;
}

SizeOrderProbe::SizeOrderProbe(std::string_view failed_input, std::span<const SuiteTest> suite,
                               SizeOrder order)
    : inputs_{std::string{failed_input}}, refuted_(turned(failed_input) == failed_input) {
  constexpr std::size_t kMostTests = 12;
  for (const SuiteTest& test : suite) {
    if (inputs_.size() <= kMostTests && group_counts(test.group) &&
        turned(test.input) != test.input)
      inputs_.push_back(in_order(test.input, order));
  }
}

std::optional<std::string> SizeOrderProbe::next() const {
  if (refuted_ || index_ == inputs_.size()) return std::nullopt;
  return trying_given_ ? inputs_[index_] : turned(inputs_[index_]);
}

void SizeOrderProbe::record(bool passed) {
  refuted_ = trying_given_ ? passed : index_ == 0 && !passed;
  trying_given_ = !trying_given_ && !passed;
  if (!trying_given_) ++index_;
}

}  // namespace triptych
