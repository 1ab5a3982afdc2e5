#include "ships/small_input.h"

#include <algorithm>
#include <vector>

#include "ships/explanation/explain.h"
#include "ships/random_parts.h"
#include "ships/search/placements.h"
#include "ships/solve.h"

namespace triptych::ships {
namespace {

Sea small_sea(Random& random, int most_size) {
  constexpr int kLeastSquare = 6;  // that holds a fleet
  constexpr int kShortestSide = 4;
  // On fewer squares a fleet is cramped, and takes long to place and to search for.
  constexpr int kRoomy = 48;
  const int most = std::clamp(most_size, kLeastSquare, kMostSize);
  while (true) {
    const int width = random.between(kShortestSide, most);
    const int height = random.between(kShortestSide, most);
    if (width * height >= std::min(kRoomy, most * most))
      return {{width, height, {}, rectangle(width, height)}};
  }
}

// The squares of a ship, and the water around it.
Bitboard room_around(const Board& uncovered, const Bitboard& ship) {
  const Bitboard water = rectangle(uncovered.width, uncovered.height) - uncovered.hits;
  return ship | (with_neighbours(ship) & water);
}

// The squares that change hands when a ship shifts or turns a little. None if it is shut in.
Bitboard nudge(Random& random, const Board& uncovered, int ship, const Bitboard& from) {
  constexpr int kTries = 4;
  const Bitboard room = room_around(uncovered, from);
  Bitboard least;
  for (int i = 0; i < kTries; ++i) {
    const Bitboard to = random_place(random, ship, room).value_or(from);
    const Bitboard moved = (from | to) - (from & to);
    if (moved.any() && (!least.any() || moved.count() < least.count())) least = moved;
  }
  return least;
}

// Hides what would differ if a ship lay a little elsewhere. Each such move can add a layout.
Board with_doubts(Random& random, const Board& uncovered, int moves) {
  const Fleet fleet = fleet_of(uncovered.hits);
  Board board = uncovered;
  for (int ship = random.below(kShips); moves > 0; --moves) {
    for (const Bitboard moved = nudge(random, uncovered, ship, fleet[ship]);
         const int square : moved)
      board = with_hidden(board, square);
    if (!random.one_in(3)) ship = random.below(kShips);
  }
  return with_share_hidden(random, board, random.one_in(4) ? 8 : 0);
}

Task<Board> open_game(Random& random, int most_size, int most_moves) {
  const Sea sea = small_sea(random, most_size);
  const Board uncovered = co_await random_fleet(random, sea);
  co_return with_doubts(random, uncovered, random.between(1, most_moves));
}

// Each of the slips that could let a wrong fleet pass: a ship's shape, a square short, a hit over.
Board spoiled(Random& random, Board board) {
  const Bitboard ship = fleet_of(board.hits)[random.below(kShips)];
  const Bitboard room = room_around(board, ship);
  const int slip = random.below(4);
  if (slip < 2) {
    const int other = random.below(kShips);
    board.hits = (board.hits - ship) | random_place(random, other, room).value_or(ship);
  } else if (slip == 2) {
    board.hits.remove(shuffled(random, ship).front());
  } else {
    board.hits.add(shuffled(random, room).front());
  }
  return board;
}

Task<Board> near_miss(Random& random, int most_size) {
  const Sea sea = small_sea(random, most_size);
  const Board uncovered = co_await random_fleet(random, sea);
  const Board board = spoiled(random, uncovered);
  co_return with_share_hidden(random, board, random.below(4) * 5);
}

}  // namespace

Task<std::string> small_input(Random& random, int most_size) {
  const Sea sea = small_sea(random, most_size);
  const Board board = co_await random_fleet(random, sea);
  co_return file_of(with_share_hidden(random, board, random.below(101)));
}

Task<std::string> small_near_miss(Random& random, int most_size) {
  if (random.one_in(4)) co_return file_of(co_await open_game(random, most_size, 2));
  co_return file_of(co_await near_miss(random, most_size));
}

Task<std::string> small_open_game(Random& random, int most_size) {
  if (random.one_in(8)) co_return file_of(co_await near_miss(random, most_size));
  co_return file_of(co_await open_game(random, most_size, 6));
}

Task<std::string> small_file(Random& random, int most_size) {
  constexpr int kMostMoves = 5;
  std::vector<Board> games = {co_await open_game(random, most_size, kMostMoves)};
  if (!random.one_in(8)) co_return file_of(games);
  // The others differ from the first, or always printing one verdict would pass some of these.
  const Verdict first = (co_await solve(games.front())).verdict;
  for (int more = random.between(1, 2); more > 0;) {
    const Board board = co_await open_game(random, most_size, kMostMoves);
    if ((co_await solve(board)).verdict == first) continue;
    games.push_back(board);
    --more;
  }
  co_return file_of(games);
}

}  // namespace triptych::ships
