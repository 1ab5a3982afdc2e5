#include "tictactoe/tasks.h"

#include <bit>
#include <utility>

#include "tictactoe/parse.h"
#include "tictactoe/solve.h"

namespace triptych::tictactoe {
namespace {

std::vector<int> listed(Squares squares) {
  std::vector<int> list;
  for (const int square : Members{squares}) list.push_back(square);
  return list;
}

std::string size_of(Squares squares) { return std::to_string(std::popcount(squares)); }

}  // namespace

Result<Board> nine_marks(std::string_view input, Warnings& warnings) {
  const auto protocol = parse(input, warnings);
  if (!protocol) return Refusal{protocol.error()};
  if (!protocol->well_formed()) return Refusal{warnings.list().front()};
  return protocol->board;
}

TaskAnswer count_marks(Board board) {
  return {size_of(board.x) + ' ' + size_of(board.o) + '\n',
          {counted(listed(board.x), kSquares, 0), counted(listed(board.o), kSquares, 1)}};
}

TaskAnswer who_has_a_line(Board board) {
  constexpr std::array kWords = {"none\n", "X\n", "O\n", "both\n"};
  return {kWords[(has_line(board.x) ? 1 : 0) + (has_line(board.o) ? 2 : 0)],
          {{.marked = listed(squares_in_lines(board.x) | squares_in_lines(board.o))}}};
}

// Not Board::wins_for: where X has a line already, that gives every empty square.
TaskAnswer count_threats(Board board) {
  Squares threats = 0;
  for (const int square : Members{board.empty()}) {
    threats |= squares_in_lines(board.x | bit(square)) & bit(square);
  }
  return {size_of(threats) + '\n', {counted(listed(threats), kSquares)}};
}

TaskAnswer status_of(Board board) {
  constexpr std::array kWords = {"invalid\n", "unfinished\n", "finished\n"};
  return {kWords[std::to_underlying(solve(board).verdict)]};
}

Result<TaskAnswer> count_games(Board board) {
  const Answer answer = solve(board);
  if (answer.verdict != Verdict::kFinished) return refuse("not-finished", {}, board.protocol());
  return TaskAnswer{std::to_string(answer.count.games) + '\n'};
}

}  // namespace triptych::tictactoe
