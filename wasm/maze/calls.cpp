// The maze calls of the package. web/maze/results.ts has the types of their replies.
#include <array>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "bindings/call.h"
#include "contest/envelope.h"
#include "maze/explain.h"
#include "maze/parse.h"
#include "maze/puzzle.h"
#include "maze/solve.h"

namespace triptych::maze {
namespace {

void write_position(Json& json, int cell) {
  json.key("row").number(row_of(cell)).key("column").number(column_of(cell));
}

void write_boards(Json& json, const std::vector<Board>& boards) {
  json.key("boards").array(boards, [&](Board board) { json.text(board.text()); });
  json.key("lines").array(boards, [&](Board board) { json.members(board.winning_line()); });
}

void write_cells(Json& json, const Region& cells) {
  json.begin_array();
  for (int cell = 0; cell < kCells; ++cell) {
    if (!cells.has(cell)) continue;
    write_position(json.begin_object(), cell);
    json.end_object();
  }
  json.end_array();
}

void write_lack(Json& json, const Maze& maze) {
  constexpr std::array kLacks = {"papers", "m", "o", "line", "order"};
  const auto [lack, moo, spoilers] = why_no_win(maze);
  json.key("lack").text(kLacks[std::to_underlying(lack)]);
  write_cells(json.key("reachable"), connected_cells(maze));
  if (lack != Lack::kOrder) return;
  json.key("moo").text(moo.text());
  write_cells(json.key("spoilers"), spoilers);
}

// Writes the visits, and returns the board at the end of the walk.
Result<Board> write_walk(Json& json, const Maze& maze, std::string_view steps) {
  const auto visits = follow(maze, steps);
  if (!visits) return Refusal{visits.error()};
  json.key("visits").array(*visits, [&](const Visit& visit) {
    write_position(json.begin_object(), visit.cell);
    json.key("board").text(visit.board.text()).end_object();
  });
  json.key("line").members(visits->back().board.winning_line());
  return visits->back().board;
}

// Reads the maze, and lets `write` add the fields of the reply or refuse.
template <class Write>
std::string reply_about(std::string_view input, Write write) {
  Warnings warnings;
  const auto maze = parse(input, warnings);
  if (!maze) return refusal_reply(maze.error());
  Json json = begin_reply(warnings);
  const Result<void> written = write(json, *maze);
  return written ? finish(json) : refusal_reply(written.error());
}

std::string solve_reply(std::string_view input) {
  return reply_about(input, [](Json& json, const Maze& maze) -> Result<void> {
    const int count = WinningBoards{maze}.count();
    json.key("output").text(contest_output(count)).key("count").number(count);
    json.key("size").number(maze.size).key("cells").begin_array();
    for (int i = 0; i < maze.size * maze.size; ++i) {
      json.text(maze.cells[cell_at(i / maze.size, i % maze.size)].text());
    }
    json.end_array();
    return {};
  });
}

std::string winning_boards_reply(std::string_view input) {
  return reply_about(input, [](Json& json, const Maze& maze) -> Result<void> {
    const std::vector<Board> boards = WinningBoards{maze}.list();
    write_boards(json, boards);
    if (boards.empty()) write_lack(json, maze);
    return {};
  });
}

std::string shortest_walk_reply(std::string_view input, const std::string& board,
                                const std::string& after) {
  return reply_about(input, [&](Json& json, const Maze& maze) -> Result<void> {
    const auto target = parse_board(board);
    if (!target) return Refusal{target.error()};
    const auto walked = follow(maze, after);
    if (!walked) return Refusal{walked.error()};
    const auto rest = shortest_walk(maze, *target, walked->back());
    if (!rest) return Refusal{rest.error()};
    const std::string steps = after + *rest;
    return write_walk(json.key("steps").text(steps), maze, steps).transform([](Board) {});
  });
}

std::string walk_reply(std::string_view input, const std::string& steps) {
  return reply_about(input, [&](Json& json, const Maze& maze) {
    return write_walk(json, maze, steps).transform([&](Board written) {
      write_boards(json, WinningBoards{maze, written}.list());
    });
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(maze) {
  export_call<solve_reply>("solveMaze(call)");
  export_call<winning_boards_reply>("winningBoards(call)");
  export_call<shortest_walk_reply>("shortestWalk(call, board, after)");
  export_call<walk_reply>("walkMaze(call, steps)");
}

}  // namespace triptych::maze
