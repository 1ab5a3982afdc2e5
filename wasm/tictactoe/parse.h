// Reads a protocol. A malformed one is not an error: the contest has a verdict for it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "text/diagnostic.h"
#include "tictactoe/board.h"

namespace triptych::tictactoe {

struct Protocol {
  // The nearest well-formed protocol: the one that was typed, if `well_formed()`.
  Board board;
  // The first nine characters as typed.
  std::vector<std::string> typed;
  Squares foreign = 0;  // those of the first nine that are not X, O or T
  int length = 0;
  Place place;

  [[nodiscard]] bool well_formed() const { return foreign == 0 && length == kSquares; }
};

Result<Protocol> parse(std::string_view input, Warnings& warnings);

}  // namespace triptych::tictactoe
