// The order of the two numbers on a size line, for a puzzle whose judges disagree about it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace triptych::cli {

enum class SizeOrder : std::uint8_t { kWidthFirst, kHeightFirst };

// `input` is one that Triptych made, so it is clean and gives the width first.
std::string in_order(std::string_view input, SizeOrder order);

}  // namespace triptych::cli
