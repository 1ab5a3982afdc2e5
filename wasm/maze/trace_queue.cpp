#include "maze/trace_queue.h"

#include <array>
#include <bit>
#include <bitset>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "maze/solve.h"

namespace triptych::maze {
namespace {

constexpr std::array<int, kSquares> kPowersOfThree = {1, 3, 9, 27, 81, 243, 729, 2187, 6561};
constexpr int kCodes = 3 * kPowersOfThree.back();

// Boards, by their codes.
using Codes = std::bitset<kCodes>;

// In base 3: square s is the digit of 3^s, with 0 for empty, 1 for M and 2 for O.
int code_of(Board board) {
  int code = 0;
  for (const int square : Members{board.filled}) {
    code += (has_bit(board.m, square) ? 1 : 2) * kPowersOfThree[square];
  }
  return code;
}

struct State {
  Board board;
  std::uint16_t code = 0;
  std::uint16_t cell = 0;
};

class Search {
 public:
  Search(const Maze& maze, bool once_a_cell, Trace& trace)
      : maze_(maze), once_a_cell_(once_a_cell), trace_(trace), states_seen_(kCodes) {}

  // Makes it mark the first step that loses a winning board which `finished` did not find.
  void blame_for_misses_of(const Search& finished) { found_in_the_end_ = &finished.found_; }

  Task<int> run() {
    constexpr int kTakesBetweenPauses = 16;
    const double most = most_states(maze_);
    int taken = 0;
    push("start", {.cell = static_cast<std::uint16_t>(maze_.start)});
    // The queue is kept as two lists: the states at one distance, and those a step further.
    while (!back_.empty()) {
      front_.swap(back_);
      back_.clear();
      for (const State& state : front_) {
        take(state);
        if (++taken % kTakesBetweenPauses != 0) continue;
        if (!trace_.may_go_on()) co_return 0;
        co_await Progress{once_a_cell_ ? 0 : taken / most};
      }
    }
    co_return found_count_;
  }

 private:
  void take(const State& state) {
    step("take", state);
    if (state.board.won()) {
      win(state);
      return;
    }
    for (const Direction direction : kDirections) {
      State next = state;
      next.cell += direction.offset;
      const Cell cell = maze_.cells[next.cell];
      if (cell.kind == Cell::Kind::kWall) continue;
      next.board = state.board.after_stepping_on(cell);
      if (next.board != state.board) next.code = code_of(next.board);

      if (once_a_cell_ ? cells_seen_[next.cell] : has_seen(next)) {
        drop(next);
      } else {
        push("push", next);
      }
    }
  }

  void push(std::string_view kind, const State& state) {
    cells_seen_[state.cell] = true;
    states_seen_[state.code][state.cell] = true;
    back_.push_back(state);
    trace_.add_work();
    step(kind, state);
  }

  void drop(const State& state) {
    Json* json = step("seen", state);
    if (found_in_the_end_ == nullptr || has_seen(state)) return;
    if (const auto lost = missed_from(state); lost && json != nullptr) {
      json->key("loses").text(lost->text());
    }
  }

  void win(const State& state) {
    const bool fresh = !found_[state.code];
    found_[state.code] = true;
    if (fresh) ++found_count_;
    if (Json* json = step("won", state)) {
      json->key("fresh").boolean(fresh).key("found").number(found_count_);
    }
  }

  // The first missed board to which `state` leads. That depends on its board alone: see solve.h.
  [[gnu::cold]] std::optional<Board> missed_from(const State& state) {
    if (harmless_[state.code]) return std::nullopt;
    for (const Board board : WinningBoards{maze_, state.board}.list()) {
      if ((*found_in_the_end_)[code_of(board)]) continue;
      found_in_the_end_ = nullptr;
      return board;
    }
    harmless_[state.code] = true;
    return std::nullopt;
  }

  [[nodiscard]] bool has_seen(const State& state) const {
    return states_seen_[state.code][state.cell];
  }

  Json* step(std::string_view kind, const State& state) {
    Json* json = trace_.step(kind);
    if (json != nullptr) write_state(*json, state);
    return json;
  }

  [[gnu::cold]] static void write_state(Json& json, const State& state) {
    write_row_and_column(json.key("cell"), row_of(state.cell), column_of(state.cell));
    json.key("board").text(state.board.text());
  }

  const Maze& maze_;
  bool once_a_cell_;
  Trace& trace_;
  std::vector<State> front_;
  std::vector<State> back_;
  std::bitset<kCells> cells_seen_;
  std::vector<std::bitset<kCells>> states_seen_;  // by code
  Codes found_;
  int found_count_ = 0;
  // Null unless a step is still to be blamed.
  const Codes* found_in_the_end_ = nullptr;
  Codes harmless_;
};

}  // namespace

double most_states(const Maze& maze) {
  std::array<std::uint32_t, kSquares> letters{};
  double states = 0;
  for (const Cell cell : maze.cells) {
    if (cell.kind != Cell::Kind::kWall) ++states;
    if (cell.kind == Cell::Kind::kPaper)
      letters[cell.square] |= bit(std::to_underlying(cell.letter));
  }
  for (const std::uint32_t choices : letters) states *= 1 + std::popcount(choices);
  return states;
}

Task<int> follow_cells(const Maze& maze, Trace& trace) {
  // What the method misses is known only at its end, so it first runs unwatched.
  Trace unwatched{{}, {}};
  Search rehearsal{maze, true, unwatched};
  const int count = co_await rehearsal.run();

  Search search{maze, true, trace};
  if (count != WinningBoards{maze}.count()) search.blame_for_misses_of(rehearsal);
  co_return co_await search.run();
}

Task<int> follow_states(const Maze& maze, Trace& trace) {
  Search search{maze, false, trace};
  co_return co_await search.run();
}

}  // namespace triptych::maze
