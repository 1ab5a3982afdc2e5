#include "ships/random_parts.h"

#include "ships/search/placements.h"

namespace triptych::ships {
namespace {

// Drops the ships one by one, which spreads them evenly but can run out of room.
std::optional<Layout> scatter_fleet(Random& random, const Bitboard& grid) {
  Layout layout;
  for (int ship = 0; ship < kShips; ++ship) {
    const std::optional<Bitboard> place = random_place(random, ship, grid - layout);
    if (!place) return std::nullopt;
    layout |= *place;
  }
  return layout;
}

// For tight grids: gives squares to the water, in random order, while a fleet still fits.
Task<Layout> squeeze_fleet(Random& random, const Sea& sea) {
  Board board = sea.blank;
  for (const int square : shuffled(random, board.unknown)) {
    const Listing dry = co_await layouts_on(sea, board.uncovered(square, false), 0);
    board = board.uncovered(square, dry.layouts.empty());
  }
  co_return board.hits;
}

}  // namespace

Task<Listing> layouts_on(const Sea& sea, Board board, std::size_t most) {
  if (!sea.all.complete) co_return co_await list_layouts(board, {.more_than = most});
  Listing listing{.complete = true};
  const Bitboard not_water = board.not_water();
  for (const Layout& layout : sea.all.layouts) {
    if (board.hits.within(layout) && layout.within(not_water)) listing.layouts.push_back(layout);
    listing.complete = listing.layouts.size() <= most;
    if (!listing.complete) break;
  }
  co_return listing;
}

std::vector<int> shuffled(Random& random, const Bitboard& set) {
  std::vector<int> members;
  for (const int member : set) members.push_back(member);
  random.shuffle(members);
  return members;
}

std::optional<Bitboard> random_place(Random& random, int ship, const Bitboard& room) {
  std::vector<Bitboard> options;
  for (const Shape& shape : kShapes) {
    if (shape.ship != ship) continue;
    for (const Bitboard corners = corners_for(shape, room); const int corner : corners) {
      options.push_back(shape.at(corner));
    }
  }
  if (options.empty()) return std::nullopt;
  return options[random.below(static_cast<int>(options.size()))];
}

Task<Board> random_fleet(Random& random, const Sea& sea) {
  const Board& blank = sea.blank;
  std::optional<Layout> layout;
  for (int attempt = 0; attempt < 50 && !layout; ++attempt)
    layout = scatter_fleet(random, blank.unknown);
  if (!layout) layout = co_await squeeze_fleet(random, sea);
  co_return Board{blank.width, blank.height, *layout, {}};
}

Board with_hidden(Board board, int square) {
  board.hits.remove(square);
  board.unknown.add(square);
  return board;
}

Board with_share_hidden(Random& random, Board board, int share) {
  for (const Bitboard grid = rectangle(board.width, board.height); const int square : grid) {
    if (random.below(100) < share) board = with_hidden(board, square);
  }
  return board;
}

}  // namespace triptych::ships
