// Plain backtracking: choose a need, try each piece that meets it, and take the piece back. A need
// is a ship that must lie somewhere, or a hit that some ship must cover. Every fleet meets every
// need exactly once, so any choice finds all the layouts; it decides only how soon a dead end
// shows.
//
//   in-order        the next ship. A hit that is left out shows only when the ships run short.
//   first-hit       the first open hit, which at most 76 pieces cover; with none, the next ship.
//   fewest-options  the need with the fewest pieces, so a need with none ends the branch at once.
//
// Cost: the product of the options at seven levels, at worst some 10^18 pieces. Hence the cap.
// search.h has what the real solver adds.
#include "ships/explanation/trace.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <vector>

#include "ships/puzzle.h"
#include "ships/search/catalogue.h"
#include "ships/search/strategy.h"

namespace triptych::ships {
namespace {

constexpr int kPiecesBetweenReports = 1024;

struct Need {
  bool is_hit = false;
  int index = 0;  // of the hit's square, or of the ship
  int options = std::numeric_limits<int>::max();
};

void write_square(Json& json, int square) {
  write_row_and_column(json, row_of(square), column_of(square));
}

Json& write_ship(Json& json, int ship) { return json.key("ship").letter(kShipNames[ship]); }

Json& write_need(Json& json, Need need) {
  if (!need.is_hit) return write_ship(json, need.index);
  write_square(json.key("hit"), need.index);
  return json;
}

class Backtracking {
 public:
  // Placements is told of no hits, as it takes only 28.
  Backtracking(const Board& board, double games_done, Trace& trace)
      : hits_(board.hits),
        placements_({.unknown = board.not_water()}),
        catalogue_(placements_),
        games_done_(games_done),
        trace_(trace) {}

  Task<Verdict> run() {
    co_await search();
    if (layouts_.empty()) co_return Verdict::kImpossible;
    co_return winnable_ ? Verdict::kYes : Verdict::kNo;
  }

  Task<bool> run_through() {
    notes_layouts_ = false;
    return search();
  }

 private:
  // False if the trace has stopped.
  Task<bool> search() {
    const Need need = examine();
    if (need.options == 0) co_return true;
    int option = 0;
    for (const int index : pieces_for(need)) {
      const Placement& piece = catalogue_[index];
      if (!winnable_) break;
      if (!fits(piece)) continue;
      if (!trace_.may_go_on()) co_return false;
      place(piece, ++option, need.options);
      if (trace_.work() % kPiecesBetweenReports == 0) co_await Progress{progress()};
      if (!co_await search()) co_return false;
      take_back(piece);
    }
    co_return true;
  }

  // What to branch on. It has no options at a dead end, or when the fleet is complete.
  Need examine() {
    const Bitboard open_hits = hits_ - covered_;
    const int ships = std::popcount(ships_left_);
    if (open_hits.count() > kShipSquares * ships) {
      if (Json* json = trace_.step("dead")) {
        json->key("reason").text("too-many-hits");
        json->key("hits").number(open_hits.count()).key("ships").number(ships);
      }
      return {.options = 0};
    }
    if (ships == 0) {
      if (notes_layouts_) note_layout();
      return {.options = 0};
    }
    const Need need = choose(open_hits);
    if (need.options > 0) {
      if (Json* json = trace_.step("choose")) {
        write_need(*json, need).key("options").number(need.options);
        if (way() == Way::kFewestOptions) write_counts(json->key("counts"), open_hits);
      }
    } else if (Json* json = trace_.step("dead")) {
      write_need(*json, need).key("reason").text(need.is_hit ? "hit-uncoverable" : "no-place");
    }
    return need;
  }

  [[nodiscard]] Way way() const { return static_cast<Way>(trace_.request().method); }

  // Every need with its options, in full: `choose` stops counting once a need cannot be the best.
  void write_counts(Json& json, const Bitboard& open_hits) {
    const auto write = [&](Need need) {
      Need counted;
      prefer_if_fewer(counted, need);
      write_need(json.begin_object(), need).key("options").number(counted.options).end_object();
    };
    json.begin_array();
    for (const int hit : open_hits) write({.is_hit = true, .index = hit});
    for (const int ship : Members{ships_left_}) write({.index = ship});
    json.end_array();
  }

  Need choose(const Bitboard& open_hits) {
    Need best;
    if (way() != Way::kInOrder) {
      for (const int hit : open_hits) {
        prefer_if_fewer(best, {.is_hit = true, .index = hit});
        if (way() == Way::kFirstHit) return best;
      }
    }
    for (const int ship : Members{ships_left_}) {
      prefer_if_fewer(best, {.index = ship});
      if (way() != Way::kFewestOptions) return best;
    }
    return best;
  }

  void prefer_if_fewer(Need& best, Need other) {
    other.options = 0;
    for (const int piece : pieces_for(other)) {
      if (fits(catalogue_[piece])) ++other.options;
      if (other.options >= best.options) return;
    }
    if (other.options < best.options) best = other;
  }

  [[nodiscard]] Shared pieces_for(Need need) const {
    return {catalogue_.all(),
            need.is_hit ? catalogue_.covering(need.index) : catalogue_.of_ship(need.index)};
  }

  [[nodiscard]] bool fits(const Placement& piece) const {
    return has_bit(ships_left_, piece.ship) && !piece.squares.meets(covered_);
  }

  void place(const Placement& piece, int option, int options) {
    covered_ |= piece.squares;
    ships_left_ &= ~bit(piece.ship);
    trace_.add_work();
    if (Json* json = trace_.step("place")) {
      write_ship(*json, piece.ship).key("option").number(option).key("options").number(options);
      json->key("squares").array(piece.squares, [&](int square) { write_square(*json, square); });
    }
  }

  void take_back(const Placement& piece) {
    covered_ -= piece.squares;
    ships_left_ |= bit(piece.ship);
    if (Json* json = trace_.step("back")) write_ship(*json, piece.ship);
  }

  // More layouts cannot make a lost game winnable, so the search ends with the first such set.
  void note_layout() {
    const bool fresh = std::ranges::find(layouts_, covered_) == layouts_.end();
    if (fresh) {
      layouts_.push_back(covered_);
      winnable_ = can_be_won(layouts_, kContestMisses);
    }
    if (Json* json = trace_.step("layout")) {
      json->key("fresh").boolean(fresh).key("found").number(std::ssize(layouts_));
      json->key("winnable").boolean(winnable_);
    }
  }

  // The run ends with its last game or at its cap, whichever comes first.
  [[nodiscard]] double progress() const { return std::max(games_done_, trace_.share_of_cap()); }

  Bitboard hits_;
  Placements placements_;
  Catalogue catalogue_;
  double games_done_;
  Trace& trace_;
  Bitboard covered_;
  Ships ships_left_ = kWholeFleet;
  std::vector<Layout> layouts_;
  bool winnable_ = true;
  bool notes_layouts_ = true;
};

}  // namespace

Task<Result<std::string>> follow_method(std::string_view input, Trace& trace) {
  const auto contents = co_await read_through(input, 0, trace.warnings());
  if (!contents) co_return Refusal{contents.error()};

  std::string output;
  Warnings repeated;
  auto reader = GameReader::open(input, repeated);
  while (const auto game = *reader->next(repeated)) {
    const int number = reader->games_read();
    if (Json* json = trace.step("game")) json->key("game").number(number - 1);
    Backtracking backtracking{game->board, (number - 1.0) / contents->games, trace};
    const Verdict verdict = co_await backtracking.run();
    if (trace.stopped()) break;
    if (verdict == Verdict::kImpossible) {
      trace.warnings().add("no-fleet", game->heading, std::to_string(number));
    }
    if (Json* json = trace.step("verdict")) json->key("verdict").text(name_of(verdict));
    output += contest_output(number, verdict, trace.request().language);
  }
  co_return output;
}

Task<bool> try_every_fleet(Board board, Trace& trace) {
  Backtracking backtracking{board, 0, trace};
  co_return co_await backtracking.run_through();
}

}  // namespace triptych::ships
