#include "ships/search.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <utility>
#include <variant>

#include "core/hash_table.h"
#include "ships/branching.h"
#include "ships/dead_ends.h"
#include "ships/hit_cover.h"
#include "ships/strategy.h"

namespace triptych::ships {
namespace {

// Most boards need fewer dead ends than it costs to set up HitCover.
constexpr int kDeadEndsBeforeBound = 8;

// What came of a branch: a layout, or else the blocked squares that are to blame.
struct Outcome {
  bool found = false;
  Bitboard blame;
};

class Search {
 public:
  Search(const Board& board, Enough enough) : placements_(board), enough_(enough) {}

  Task<Listing> run() {
    co_await explore({.open = placements_.all_hits()}, placements_.all());
    listing_.complete = !stopped_;
    co_return std::move(listing_);
  }

 private:
  Task<Outcome> explore(Position position, Options inherited) {
    ++listing_.nodes;
    const std::vector<const Placement*> live = still_possible(position, inherited);
    const Branch branch = branching_.choose(position, live, placements_);
    if (branch.kind == Branch::Kind::kNoRoom) co_return dead_end(position, position.blocked);

    Outcome outcome;
    for (const Placement* placement : options_for(branch, live)) {
      const Position next = position.after(*placement);
      std::optional<Outcome> result = settle(next);
      if (!result) result = co_await explore(next, live);
      outcome.found |= result->found;
      outcome.blame |= result->blame - placement->squares;
      if (stopped_) co_return outcome;
      if (!outcome.found && !coverable(position)) co_return Outcome{};
    }
    if (branch.kind == Branch::Kind::kSquare) {
      Position next = position;
      next.blocked.add(branch.index);
      std::optional<Outcome> result = settle(next);
      if (!result) result = co_await explore(next, live);
      result->blame.remove(branch.index);
      outcome.found |= result->found;
      outcome.blame |= result->blame;
    }
    if (outcome.found) co_return outcome;
    branching_.note_failure(branch);
    co_return dead_end(position, blame_for_blocked_options(position, branch, outcome.blame));
  }

  static std::vector<const Placement*> still_possible(const Position& position, Options options) {
    std::vector<const Placement*> live(options.size());
    std::size_t count = 0;
    for (const Placement* placement : options) {
      live[count] = placement;
      const bool unplaced = has_bit(position.ships, placement->ship);
      count += static_cast<std::size_t>(unplaced && !placement->squares.meets(position.blocked));
    }
    live.resize(count);
    return live;
  }

  // The outcome of a position, if it takes no search.
  std::optional<Outcome> settle(const Position& position) {
    if (!coverable(position)) return Outcome{};
    if (position.ships == 0) {
      record(position.covered);
      return Outcome{.found = true};
    }
    if (const Bitboard* blame = dead_ends_.find(position)) return Outcome{.blame = *blame};
    return std::nullopt;
  }

  bool coverable(const Position& position) {
    if (hit_cover_) return hit_cover_->possible(position.ships, position.open);
    return std::popcount(position.open) <= std::popcount(position.ships) * kShipSquares;
  }

  // An option that was never tried, because it overlaps a blocked square, is part of the reason for
  // the failure, unless it is known to fail anyway.
  Bitboard blame_for_blocked_options(const Position& position, Branch branch, Bitboard blame) {
    const Options options = branch.kind == Branch::Kind::kShip
                                ? placements_.of_ship(branch.index)
                                : placements_.covering(branch.index);
    for (const Placement* option : options) {
      if (!has_bit(position.ships, option->ship) || !is_subset(option->hits, position.open)) continue;
      const Bitboard overlap = option->squares & position.blocked;
      if (!overlap.any() || overlap.meets(blame)) continue;
      Position next = position.after(*option);
      if (!coverable(next)) continue;
      next.blocked = blame | option->squares;
      if (next.ships == 0 || dead_ends_.find(next) == nullptr) blame.add(overlap.first());
    }
    return blame;
  }

  Outcome dead_end(const Position& position, const Bitboard& blame) {
    dead_ends_.add(position, blame);
    if (++dead_end_count_ == kDeadEndsBeforeBound) hit_cover_.emplace(placements_);
    return {.blame = blame};
  }

  void record(const Layout& layout) {
    if (seen_.find(layout) != nullptr) return;
    seen_[layout] = {};
    std::vector<Layout>& layouts = listing_.layouts;
    layouts.push_back(layout);
    stopped_ = layouts.size() > enough_.more_than;
    // Checking at every layout would cost more than finding them.
    if (enough_.lost_with_misses && layouts.size() >= next_check_) {
      stopped_ |= !can_be_won(layouts, *enough_.lost_with_misses);
      next_check_ = layouts.size() + 1 + (layouts.size() / 4);
    }
  }

  Placements placements_;
  Enough enough_;
  Branching branching_;
  DeadEnds dead_ends_;
  std::optional<HitCover> hit_cover_;
  HashTable<Layout, std::monostate> seen_;
  Listing listing_;
  std::size_t next_check_ = 2;
  int dead_end_count_ = 0;
  bool stopped_ = false;
};

}  // namespace

Task<Listing> list_layouts(Board board, Enough enough) {
  if (board.hits.count() > kFleetSquares) co_return Listing{.complete = true};
  Search search{board, enough};
  co_return co_await search.run();
}

void sort_layouts(std::vector<Layout>& layouts) {
  // Heap sort: a fraction of std::sort's code in the download.
  const auto before = [](const Layout& a, const Layout& b) { return (a - b).first() < (b - a).first(); };
  std::ranges::make_heap(layouts, before);
  std::ranges::sort_heap(layouts, before);
}

}  // namespace triptych::ships
