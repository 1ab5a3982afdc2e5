#include "maze/explain.h"

#include <algorithm>
#include <bit>
#include <cstddef>

namespace triptych::maze {
namespace {

// How a state was first reached: the direction, and whether that step wrote a letter.
struct Arrival {
  bool seen : 1 = false;
  bool wrote : 1 = false;
  std::uint8_t direction : 2 = 0;
};

constexpr int state_of(int cell, Squares filled) {
  return (static_cast<int>(filled) * kCells) + cell;
}

std::string trace_back(const Maze& maze, const std::vector<Arrival>& arrivals, int cell,
                       Squares filled, Visit from) {
  std::string steps;
  while (cell != from.cell || filled != from.board.filled) {
    const Arrival arrival = arrivals[state_of(cell, filled)];
    if (arrival.wrote) filled &= ~bit(maze.cells[cell].square);
    steps += kDirections[arrival.direction].name;
    cell -= kDirections[arrival.direction].offset;
  }
  std::ranges::reverse(steps);
  return steps;
}

// She writes as much of `moo` as she can without spoiling it. Returns the papers that then stop
// her.
Region spoilers_of(const Maze& maze, Board moo) {
  Region reached;
  reached.add(maze.start);
  for (Squares written = 0;;) {
    Region open;
    Region wrong;
    for (int at = 0; at < kCells; ++at) {
      const Cell cell = maze.cells[at];
      const Board after = Board{written, moo.m & written}.after_stepping_on(cell);
      const bool spoils = ((after.m ^ moo.m) & after.filled & moo.filled) != 0;
      if (cell.kind != Cell::Kind::kWall) (spoils ? wrong : open).add(at);
    }
    reached.flood(open);
    const Squares before = written;
    const Region near = reached.with_neighbours();
    Region spoilers;
    for (int at = 0; at < kCells; ++at) {
      if (reached.has(at)) written |= Board{}.after_stepping_on(maze.cells[at]).filled & moo.filled;
      if (near.has(at) && wrong.has(at)) spoilers.add(at);
    }
    if (written == before) return spoilers;
  }
}

}  // namespace

Result<std::string> shortest_walk(const Maze& maze, Board target, Visit from) {
  const auto leads_on = [&](Board board) {
    return is_subset(board.filled, target.filled) && board.m == (target.m & board.filled);
  };
  std::vector<Arrival> arrivals(std::size_t{kCells} * kSquareSets);
  std::vector<int> queue = {state_of(from.cell, from.board.filled)};
  arrivals[queue[0]] = {.seen = true, .wrote = true};
  if (!leads_on(from.board)) queue.clear();

  for (std::size_t head = 0; head < queue.size(); ++head) {
    const int cell = queue[head] % kCells;
    const auto filled = static_cast<Squares>(queue[head] / kCells);
    const Board board{filled, target.m & filled};
    // Only a step that writes can win, and she never goes on from a win.
    if (arrivals[queue[head]].wrote && board.won()) {
      if (board == target) return trace_back(maze, arrivals, cell, filled, from);
      continue;
    }
    for (std::uint8_t direction = 0; direction < 4; ++direction) {
      const int next = cell + kDirections[direction].offset;
      if (maze.cells[next].kind == Cell::Kind::kWall) continue;
      const Board after = board.after_stepping_on(maze.cells[next]);
      if (!leads_on(after)) continue;
      Arrival& arrival = arrivals[state_of(next, after.filled)];
      if (arrival.seen) continue;
      arrival = {.seen = true, .wrote = after.filled != filled, .direction = direction};
      queue.push_back(state_of(next, after.filled));
    }
  }
  return refuse("not-a-winning-board", {}, target.text());
}

Result<std::vector<Visit>> follow(const Maze& maze, std::string_view steps) {
  std::vector<Visit> visits = {{maze.start, {}}};
  for (const char step : steps) {
    const auto [cell, board] = visits.back();
    int next = cell;
    for (const Direction direction : kDirections)
      next += direction.name == step ? direction.offset : 0;
    if (next == cell || board.won() || maze.cells[next].kind == Cell::Kind::kWall) {
      return refuse("bad-move", {}, std::to_string(visits.size()));
    }
    visits.push_back({next, board.after_stepping_on(maze.cells[next])});
  }
  return visits;
}

Region connected_cells(const Maze& maze) {
  Region open;
  for (int cell = 0; cell < kCells; ++cell) {
    if (maze.cells[cell].kind != Cell::Kind::kWall) open.add(cell);
  }
  Region connected;
  connected.add(maze.start);
  connected.flood(open);
  return connected;
}

NoWin why_no_win(const Maze& maze) {
  const Region connected = connected_cells(maze);
  Squares m = 0;
  Squares o = 0;
  for (int at = 0; at < kCells; ++at) {
    const Cell cell = maze.cells[at];
    if (cell.kind == Cell::Kind::kPaper && connected.has(at)) {
      (cell.letter == Letter::kM ? m : o) |= bit(cell.square);
    }
  }
  if ((m | o) == 0) return {.lack = Lack::kPapers};
  if (m == 0) return {.lack = Lack::kM};
  if (std::popcount(o) < 2) return {.lack = Lack::kO};
  for (const int square : Members{m}) {
    const Board moo{Board{o | bit(square), bit(square)}.winning_line(), bit(square)};
    if (moo.filled != 0) return {Lack::kOrder, moo, spoilers_of(maze, moo)};
  }
  return {.lack = Lack::kLine};
}

}  // namespace triptych::maze
