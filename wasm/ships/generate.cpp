#include "ships/generate.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "core/random.h"
#include "ships/random_parts.h"
#include "ships/search/search.h"
#include "ships/search/strategy.h"
#include "ships/solve.h"

namespace triptych::ships {
namespace {

constexpr Size kDefaultSize{8, 8};
constexpr int kAttempts = 60;
constexpr int kStrictAttempts = 16;
constexpr std::size_t kMostWinnable = 29;

struct Goal {
  bool yes;
  std::size_t least_layouts;
  std::size_t most_layouts;
  int most_hidden;  // squares, or more if the layouts take more
};

Task<Sea> sea_of(Size size) {
  constexpr int kMostCramped = 33;  // squares
  const Board blank{size.width, size.height, {}, rectangle(size.width, size.height)};
  const std::size_t most = blank.unknown.count() <= kMostCramped ? 10'000 : kMostWinnable;
  co_return Sea{blank, co_await list_layouts(blank, {.more_than = most})};
}

Goal goal_for(Difficulty difficulty, bool yes) {
  if (difficulty == Difficulty::kEasy) return {yes, 2, yes ? 3U : 4U, 10};
  if (difficulty == Difficulty::kMedium) return {yes, 4, 7, 22};
  return {yes, 8, kMostWinnable, kGridSquares};
}

bool meets(const Listing& listing, Goal goal) {
  return listing.complete && listing.layouts.size() >= goal.least_layouts &&
         can_be_won(listing.layouts, kContestMisses) == goal.yes;
}

// Hides squares in random order, passing over those that would overshoot the goal.
Task<std::optional<Board>> hide_squares(Random& random, const Sea& sea, Board board, Goal goal) {
  const Board uncovered = board;
  for (const int square : shuffled(random, rectangle(board.width, board.height))) {
    const Board next = with_hidden(board, square);
    const Listing listing = co_await layouts_on(sea, next, goal.most_layouts);
    if (!listing.complete || (goal.yes && !can_be_won(listing.layouts, kContestMisses))) continue;
    board = next;
    if (!meets(listing, goal)) continue;
    // Squares on which all layouts agree can be shown again without changing them.
    for (const int agreed : shuffled(random, board.unknown - disputed_squares(listing.layouts))) {
      if (board.unknown.count() <= goal.most_hidden) break;
      board = board.uncovered(agreed, uncovered.hits.has(agreed));
    }
    co_return board;
  }
  co_return std::nullopt;
}

Task<Result<Board>> lesson_board(Random& random, const Sea& sea, Goal goal) {
  const auto& [blank, all] = sea;
  const std::string size = size_text(blank.width, blank.height);
  if (all.complete && (all.layouts.size() < goal.least_layouts ||
                       (!goal.yes && can_be_won(all.layouts, kContestMisses)))) {
    co_return refuse("too-small", {}, size);
  }
  for (int attempt = 0; attempt < kAttempts; ++attempt) {
    // A tight grid may have no such board with so few layouts.
    if (attempt >= kStrictAttempts) goal.most_layouts += 2;
    const Board uncovered = co_await random_fleet(random, sea);
    if (const auto board = co_await hide_squares(random, sea, uncovered, goal)) co_return *board;
  }
  co_return refuse("nothing-generated", {}, size);
}

// Anything from a single layout, with nothing hidden, to the blank grid.
Task<Board> arbitrary_board(Random& random, const Sea& sea) {
  constexpr std::array kHiddenShares = {0, 10, 25, 40, 60, 100};
  const Board board = co_await random_fleet(random, sea);
  co_return with_share_hidden(random, board, kHiddenShares[random.below(kHiddenShares.size())]);
}

Size test_size(Random& random) {
  constexpr std::array<Size, 6> kEdges = {{{15, 2}, {2, 15}, {5, 6}, {10, 3}, {16, 16}, {16, 2}}};
  if (random.one_in(3)) return kEdges[random.below(kEdges.size())];
  const int most = random.one_in(4) ? kMostSize : 9;
  const int width = random.between(6, most);
  return {width, random.between(5, most)};
}

Task<Result<Board>> generate_board(Random& random, const Request& request) {
  const bool for_tests = request.mix == Mix::kTests;
  const Size size =
      for_tests && !request.size ? test_size(random) : request.size.value_or(kDefaultSize);
  const Sea sea = co_await sea_of(size);
  if (sea.all.layouts.empty()) {
    co_return refuse("no-fleet-at-size", {}, size_text(size.width, size.height));
  }

  const bool yes = request.answer.value_or(random.one_in(2));
  const auto varied = static_cast<Difficulty>(random.below(2));
  const Difficulty difficulty = request.difficulty.value_or(for_tests ? varied : Difficulty::kEasy);
  if (for_tests && random.one_in(2)) {
    const Board board = co_await arbitrary_board(random, sea);
    if (!request.answer || ((co_await solve(board)).verdict == Verdict::kYes) == yes)
      co_return board;
  }
  auto board = co_await lesson_board(random, sea, goal_for(difficulty, yes));
  if (board || request.answer) co_return board;
  if (for_tests) co_return co_await arbitrary_board(random, sea);
  co_return co_await lesson_board(random, sea, goal_for(difficulty, !yes));
}

}  // namespace

Task<Result<std::string>> generate(Request request) {
  const auto [width, height] = request.size.value_or(kDefaultSize);
  if (std::min(width, height) < kLeastSize || std::max(width, height) > kMostSize) {
    co_return refuse("size-out-of-range", {}, size_text(width, height),
                     range_text(kLeastSize, kMostSize));
  }
  Random random{request.seed};
  std::vector<Board> boards;
  // Several games in a file catch programs that carry state from one to the next.
  for (int games = request.mix == Mix::kTests ? random.between(1, 3) : 1; games > 0;) {
    const auto board = co_await generate_board(random, request);
    // In the tests mix the size was our own choice, so a size that will not do is drawn again.
    if (!board && request.mix == Mix::kTests && !request.size) continue;
    if (!board) co_return Refusal{board.error()};
    boards.push_back(*board);
    --games;
  }
  co_return file_of(boards);
}

}  // namespace triptych::ships
