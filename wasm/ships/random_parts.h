// The random parts that the generators share. What a seed of `generate` gives depends on each.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/random.h"
#include "ships/board.h"
#include "ships/search/search.h"

namespace triptych::ships {

// A blank grid. Its boards have only its layouts, so where it has few, none takes a search.
struct Sea {
  Board blank;
  Listing all;
};

Task<Listing> layouts_on(const Sea& sea, Board board, std::size_t most);

std::vector<int> shuffled(Random& random, const Bitboard& set);
// Nothing if the ship has no place in `room`.
std::optional<Bitboard> random_place(Random& random, int ship, const Bitboard& room);
// A board with every square uncovered. A fleet must fit.
Task<Board> random_fleet(Random& random, const Sea& sea);

Board with_hidden(Board board, int square);
// `share` is in per cent.
Board with_share_hidden(Random& random, Board board, int share);

}  // namespace triptych::ships
