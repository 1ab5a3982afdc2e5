// What the shared reader needs to know of the maze or the ships format.
#pragma once

#include <string_view>

namespace triptych::text {

struct GridFormat {
  int numbers_in_size_line;
  std::string_view example_size_line;
  std::string_view cell_characters;  // after fold(); a line made mostly of these is a row
  std::string_view cells_in_words;   // for a message
  int symbols_in_cell;
  int least_symbols_in_row;
  int least_size;
  int most_size;
  bool has_many_games;

  [[nodiscard]] constexpr bool is_cell_character(char32_t folded) const {
    return folded < 0x80 && cell_characters.contains(static_cast<char>(folded));
  }
};

}  // namespace triptych::text
