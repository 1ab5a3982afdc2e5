#include "tictactoe/shrink.h"

#include "tictactoe/parse.h"

namespace triptych::tictactoe {

std::vector<std::string> simpler_inputs(std::string_view input) {
  Warnings warnings;
  const auto protocol = parse(input, warnings);
  if (!protocol) return {};
  const auto [x, o] = protocol->board;

  std::vector<std::string> inputs;
  const auto erase = [&](Squares squares) {
    inputs.push_back(Board{x & ~squares, o & ~squares}.protocol() + '\n');
  };
  // A pair of marks keeps the turn order, which a single one upsets.
  for (const int cross : Members{x}) {
    for (const int nought : Members{o}) erase(bit(cross) | bit(nought));
  }
  for (const int square : Members{x | o}) erase(bit(square));
  return inputs;
}

}  // namespace triptych::tictactoe
