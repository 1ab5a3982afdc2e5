#include "tictactoe/shrink.h"

#include <vector>

#include "tictactoe/parse.h"

namespace triptych::tictactoe {

SimplerInputs simpler_inputs(std::string_view input) {
  Warnings warnings;
  const auto protocol = parse(input, warnings);
  if (!protocol) return {};
  const auto [x, o] = protocol->board;

  std::vector<Board> boards;
  const auto erase = [&](Squares squares) { boards.push_back({x & ~squares, o & ~squares}); };
  // A pair of marks keeps the turn order, which a single one upsets.
  for (const int cross : Members{x}) {
    for (const int nought : Members{o}) erase(bit(cross) | bit(nought));
  }
  for (const int square : Members{x | o}) erase(bit(square));
  return {boards.size(), [boards](std::size_t index) { return boards[index].text(); }};
}

}  // namespace triptych::tictactoe
