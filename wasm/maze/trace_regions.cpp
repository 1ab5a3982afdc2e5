#include "maze/trace_regions.h"

#include <array>
#include <cstdint>
#include <vector>

#include "maze/solve.h"

namespace triptych::maze {
namespace {

// What a flood fill from the start finds.
struct Flood {
  std::array<std::uint32_t, kMostSize> rows{};  // the region, a bit for each cell
  int size = 0;
  Bits<2 * kSquareSets> papers;  // the cells of the unwritten papers that touch it
  Squares m_squares = 0;         // the squares on which those write M
  Squares o_squares = 0;

  void spread(const Maze& maze, Board board, int at) {
    const Cell cell = maze.cells[at];
    if (board.after_stepping_on(cell) != board) {
      papers.add(at);
      (cell.letter == Letter::kM ? m_squares : o_squares) |= bit(cell.square);
    } else if (cell.kind != Cell::Kind::kWall && !has_bit(rows[row_of(at)], column_of(at))) {
      rows[row_of(at)] |= bit(column_of(at));
      ++size;
      for (const Direction direction : kDirections) spread(maze, board, at + direction.offset);
    }
  }
};

void write_set(Json& json, Squares filled, const BoardSet& boards) {
  int examples_left = 6;
  json.key("filled").members(filled).key("boards").number(boards.count());
  json.key("examples").array(boards, [&](Squares m) {
    if (examples_left-- > 0) json.text(Board{filled, m}.text());
  });
}

void write_flood(Json& json, const Flood& flood, int size) {
  json.key("rows").begin_array();
  for (int row = 0; row < size; ++row) json.number(flood.rows[row]);
  json.end_array().key("papers").array(
      flood.papers, [&](int at) { write_row_and_column(json, row_of(at), column_of(at)); });
}

class Sweep {
 public:
  Sweep(const Maze& maze, Trace& trace)
      : maze_(maze), trace_(trace), going_on_(kSquareSets), won_(kSquareSets) {
    going_on_[0].add(0);
  }

  [[nodiscard]] int found() const { return found_; }

  void move_on(Squares filled) {
    if (!going_on_[filled].any()) return;
    if (Json* json = trace_.step("set")) write_set(*json, filled, going_on_[filled]);

    Flood flood;
    flood.spread(maze_, {.filled = filled}, maze_.start);
    trace_.add_work(flood.size);
    if (Json* json = trace_.step("flood")) write_flood(*json, flood, maze_.size);

    for (const int square : Members{flood.m_squares})
      write(filled, Cell::paper(Letter::kM, square));
    for (const int square : Members{flood.o_squares})
      write(filled, Cell::paper(Letter::kO, square));
  }

 private:
  void write(Squares filled, Cell paper) {
    int moved = 0;
    int won = 0;
    for (const Squares m : going_on_[filled]) {
      const Board after = Board{filled, m}.after_stepping_on(paper);
      ++moved;
      if (after.won()) {
        ++won;
        if (!won_[after.filled].has(after.m)) ++found_;
        won_[after.filled].add(after.m);
      } else {
        going_on_[after.filled].add(after.m);
      }
    }
    trace_.add_work(moved);
    if (Json* json = trace_.step("write")) {
      json->key("paper").text(paper.text()).key("boards").number(moved);
      json->key("won").number(won).key("found").number(found_);
    }
  }

  const Maze& maze_;
  Trace& trace_;
  // Both by filled squares.
  std::vector<BoardSet> going_on_;
  std::vector<BoardSet> won_;
  int found_ = 0;
};

}  // namespace

Task<int> follow_regions(const Maze& maze, Trace& trace) {
  Sweep sweep{maze, trace};
  // A write only adds a square, so in rising order each set is complete before it is used.
  for (Squares filled = 0; filled < kSquareSets; ++filled) {
    sweep.move_on(filled);
    co_await Progress{static_cast<double>(filled) / kSquareSets};
  }
  co_return sweep.found();
}

}  // namespace triptych::maze
