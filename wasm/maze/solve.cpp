#include "maze/solve.h"

#include <cstdint>
#include <utility>

#include "maze/region.h"

namespace triptych::maze {
namespace {

// A set of the 18 kinds of paper: O on each square, then M on each.
using Papers = std::uint32_t;
constexpr int kPaperKinds = 2 * kSquares;

constexpr int kind_of(Letter letter, int square) {
  return (std::to_underlying(letter) * kSquares) + square;
}
constexpr Papers papers_for(Squares squares) { return squares | (squares << kSquares); }

// For each set of filled squares, the boards that read MOO.
const std::array<BoardSet, kSquareSets>& won_boards() {
  static const auto table = [] {
    std::array<BoardSet, kSquareSets> won{};
    for (Squares filled = 1; filled < kSquareSets; ++filled) {
      for (Squares m = filled; m != 0; m = (m - 1) & filled) {
        if (Board{filled, m}.won()) won[filled].add(static_cast<int>(m));
      }
    }
    return won;
  }();
  return table;
}

class Floor {
 public:
  explicit Floor(const Maze& maze) {
    start_.add(maze.start);
    for (int at = 0; at < cell_at(maze.size, 0); ++at) {
      const Cell cell = maze.cells[at];
      if (cell.kind == Cell::Kind::kPaper) {
        papers_[kind_of(cell.letter, cell.square)].add(at);
        present_ |= bit(kind_of(cell.letter, cell.square));
      } else if (cell.kind != Cell::Kind::kWall) {
        plain_.add(at);
      }
    }
  }

  // The papers that she can write next. `known` are some that she certainly can walk up to.
  [[nodiscard]] Papers next_papers(Squares filled, Papers known) const {
    const Papers unwritten = present_ & ~papers_for(filled);
    if (is_subset(unwritten, known)) return unwritten;

    Region open = plain_;
    for (const int kind : Members{present_ & ~unwritten}) open |= papers_[kind];
    Region walked = start_;
    walked.flood(open);
    const Region touched = walked.with_neighbours();
    for (const int kind : Members{unwritten & ~known}) {
      if (touched.meets(papers_[kind])) known |= bit(kind);
    }
    return known & unwritten;
  }

 private:
  Region start_;
  Region plain_;
  std::array<Region, kPaperKinds> papers_;
  Papers present_ = 0;
};

// Square by square, and '.', 'M', 'O' on each: the order of the boards' texts.
void list_from(int square, Board board, const std::vector<BoardSet>& sets,
               std::vector<Board>& out) {
  if (square == kSquares) {
    if (sets[board.filled].has(static_cast<int>(board.m))) out.push_back(board);
    return;
  }
  list_from(square + 1, board, sets, out);
  for (const Letter letter : {Letter::kM, Letter::kO}) {
    list_from(square + 1, board.after_stepping_on(Cell::paper(letter, square)), sets, out);
  }
}

}  // namespace

WinningBoards::WinningBoards(const Maze& maze, Board from) : by_filled_(kSquareSets) {
  const Floor floor{maze};
  const auto& won = won_boards();
  // Filling a square only opens the maze further, so papers within reach stay within reach.
  std::array<Papers, kSquareSets> within_reach{};

  by_filled_[from.filled].add(static_cast<int>(from.m));
  for (Squares filled = from.filled; filled < kSquareSets; ++filled) {
    const BoardSet going_on = by_filled_[filled] - won[filled];
    by_filled_[filled] &= won[filled];
    if (!going_on.any()) continue;

    const Papers next = floor.next_papers(filled, within_reach[filled]);
    for (const int kind : Members{next}) {
      const int square = kind % kSquares;
      const bool writes_m = kind >= kSquares;
      by_filled_[filled | bit(square)] |= writes_m ? going_on.each_with_bit(square) : going_on;
      within_reach[filled | bit(square)] |= next;
    }
  }
}

int WinningBoards::count() const {
  int count = 0;
  for (const BoardSet& boards : by_filled_) count += boards.count();
  return count;
}

std::vector<Board> WinningBoards::list() const {
  std::vector<Board> boards;
  list_from(0, {}, by_filled_, boards);
  return boards;
}

}  // namespace triptych::maze
