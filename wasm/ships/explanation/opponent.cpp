#include "ships/explanation/opponent.h"

#include <algorithm>
#include <string>

#include "ships/search/strategy.h"
#include "ships/shapes.h"
#include "ships/solve.h"

namespace triptych::ships {
namespace {

struct Reply {
  bool hit = false;
  bool forces_loss = false;
};

Task<Reply> reply_to(Board board, int misses_left, int square) {
  const Solution after_miss =
      co_await solve(board.uncovered(square, false), std::max(misses_left - 1, 0));
  if (after_miss.verdict == Verdict::kImpossible) co_return Reply{.hit = true};
  if (after_miss.verdict == Verdict::kNo || misses_left == 0) co_return Reply{.forces_loss = true};
  const Solution after_hit = co_await solve(board.uncovered(square, true), misses_left);
  if (after_hit.verdict == Verdict::kNo) co_return Reply{.hit = true, .forces_loss = true};
  // If the shooter wins either way, keep the game open for as long as possible.
  co_return Reply{.hit = after_hit.layouts.size() > after_miss.layouts.size()};
}

Status status_of(const Match& match) {
  if (match.misses_left < 0) return Status::kLost;
  return match.board.hits.count() == kFleetSquares ? Status::kWon : Status::kPlaying;
}

}  // namespace

Task<Result<Match>> play(Board board, int misses, std::vector<int> shots, bool bluff) {
  Solution solution = co_await solve(board, 0);
  const bool has_fleet = solution.verdict != Verdict::kImpossible;
  if (!has_fleet && !bluff) co_return refuse("no-fleet", {}, "1");

  Match match{.board = board, .misses_left = misses};
  for (const int square : shots) {
    const bool covered = square >= 0 && square < kGridSquares && match.board.unknown.has(square);
    if (!covered || status_of(match) != Status::kPlaying) {
      co_return refuse("bad-move", {}, std::to_string(match.answers.size() + 1));
    }
    Reply reply;
    if (has_fleet) reply = co_await reply_to(match.board, match.misses_left, square);
    const auto [hit, forces_loss] = reply;
    if (forces_loss && !match.blunder) match.blunder = static_cast<int>(match.answers.size());
    match.answers.push_back(hit);
    match.board = match.board.uncovered(square, hit);
    if (!hit) --match.misses_left;
  }

  if (match.blunder && (co_await solve(board, misses)).verdict == Verdict::kNo)
    match.blunder.reset();
  match.status = status_of(match);
  if (match.status != Status::kPlaying) co_return match;
  solution = co_await solve(match.board, match.misses_left);
  if (solution.verdict == Verdict::kYes) {
    const int certain = (solution.layouts.front() & match.board.unknown).first();
    match.hint = safe_shot(solution.layouts, match.misses_left).value_or(certain);
  }
  co_return match;
}

}  // namespace triptych::ships
