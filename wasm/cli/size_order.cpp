#include "cli/size_order.h"

#include <algorithm>
#include <cstddef>
#include <ranges>

namespace triptych::cli {
namespace {

bool is_number(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, [](char c) { return c >= '0' && c <= '9'; });
}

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

}  // namespace triptych::cli
