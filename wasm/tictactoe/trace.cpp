// Both methods try the protocol's own marks in every order, depth first.
//
// `games` plays each order out. Five marks and four give 5! x 4! = 2,880 orders; with their
// beginnings, and both starters, that is at most 17,711 positions.
//
// `positions` notes the count of each position that it leaves, and looks it up when another order
// leads there. A position is a subset of the marks, so there are at most 512 for each starter.
#include "tictactoe/trace.h"

#include <optional>
#include <vector>

#include "tictactoe/puzzle.h"

namespace triptych::tictactoe {
namespace {

void write_count(Json& json, Count count) {
  json.begin_object().key("masterly").number(count.masterly);
  json.key("total").number(count.games).end_object();
}

// The games with one starter. The filled squares then say whose move it is.
class Orders {
 public:
  Orders(Board goal, Player first, Trace& trace) : goal_(goal), first_(first), trace_(trace) {}

  Task<Count> count() {
    trace_.add_work();
    step("start");
    return count_from({}, first_);
  }

 private:
  Task<Count> count_from(Board board, Player mover) {
    if (const std::optional<Count> known = table_[board.filled()]) {
      if (Json* json = step("lookup")) write_count(json->key("count"), *known);
      co_return *known;
    }
    if (board.filled() == goal_.filled()) {
      step("reached");
      co_return Count{.games = 1, .masterly = 1};
    }
    if (board.over()) {
      step("over");
      co_return Count{};
    }
    Count sum;
    for (const int square : Members{goal_.of(mover) & board.empty()}) {
      const Board after = board.after(mover, square);
      const bool missed_win = board.wins_missed(mover, square) != 0;
      if (!table_[after.filled()]) trace_.add_work();
      moves_.push_back(square);
      if (Json* json = step("play")) json->key("missedWin").boolean(missed_win);
      Count count = co_await count_from(after, other(mover));
      moves_.pop_back();

      if (missed_win) count.masterly = 0;
      sum += count;
      if (Json* json = step("add")) {
        write_count(json->key("square").number(square).key("count"), count);
        write_count(json->key("sum"), sum);
      }
    }
    if (static_cast<Way>(trace_.request().method) == Way::kPositions) table_[board.filled()] = sum;
    if (Json* json = step("done")) write_count(json->key("count"), sum);
    co_return sum;
  }

  Json* step(std::string_view kind) {
    Json* json = trace_.step(kind);
    if (json != nullptr) {
      json->key("first").letter(symbol_of(first_));
      json->key("squares").array(moves_, [&](int square) { json->number(square); });
    }
    return json;
  }

  Board goal_;
  Player first_;
  Trace& trace_;
  std::vector<int> moves_;
  std::array<std::optional<Count>, kSquareSets> table_{};
};

}  // namespace

Task<Result<std::string>> follow_method(std::string_view input, Trace& trace) {
  const auto protocol = parse(input, trace.warnings());
  if (!protocol) co_return Refusal{protocol.error()};
  if (!protocol->well_formed()) co_return contest_output({});

  Answer answer;
  for (const Player first : kPlayers) {
    Orders orders{protocol->board, first, trace};
    answer.count += co_await orders.count();
    co_await Progress{first == Player::kX ? 0.5 : 1};
  }
  if (answer.count.games > 0) {
    answer.verdict = protocol->board.over() ? Verdict::kFinished : Verdict::kUnfinished;
  }
  co_return contest_output(answer);
}

}  // namespace triptych::tictactoe
