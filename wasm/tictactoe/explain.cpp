#include "tictactoe/explain.h"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <string>

namespace triptych::tictactoe {
namespace {

int lead_of(Board board, Player player) {
  return std::popcount(board.of(player)) - std::popcount(board.of(other(player)));
}

Refusal refuse_move(std::size_t index) { return refuse("bad-move", {}, std::to_string(index + 1)); }

struct GameLister {
  Board target;
  GameCounter counter{target};
  Game game;
  std::vector<Game> games;

  void extend(Board position, Player mover) {
    if (position.over()) games.push_back(game);
    for (const int square : Members{target.of(mover) & position.empty()}) {
      if (counter.through(position, mover, square).masterly == 0) continue;
      game.squares.push_back(square);
      extend(position.after(mover, square), other(mover));
      game.squares.pop_back();
    }
  }
};

std::vector<Branch> branches_after(const std::vector<Move>& moves, Board position, Board target,
                                   const GameCounter& counter) {
  const bool spoiled = !is_masterly(moves);
  std::vector<Branch> branches;
  for (const Player player : kPlayers) {
    if (!moves.empty() && moves.back().player == player) continue;
    for (const int square : Members{target.of(player) & position.empty()}) {
      Count count = counter.through(position, player, square);
      if (spoiled) count.masterly = 0;
      if (count.games > 0) branches.push_back({player, square, count});
    }
  }
  return branches;
}

bool holds_kind(const Branch& branch, Prefer prefer) {
  return prefer == Prefer::kMasterly ? branch.count.masterly > 0
                                     : branch.count.masterly < branch.count.games;
}

}  // namespace

Objection objection_to(Board board) {
  for (const Player player : kPlayers) {
    if (lead_of(board, player) > 1) return {Flaw::kTooMany, player, board.of(player)};
  }
  const Squares lines = squares_in_lines(board.x) | squares_in_lines(board.o);
  const Player winner = has_line(board.x) ? Player::kX : Player::kO;
  // A lone winner who did not move last is all that is left: two lines of five marks always cross.
  const bool both_won = has_line(board.x) && has_line(board.o);
  return {both_won ? Flaw::kTwoWinners : Flaw::kMoveAfterWin, winner, lines};
}

std::vector<Player> possible_movers(Board board) {
  std::vector<Player> movers;
  for (const Player player : kPlayers) {
    if (lead_of(board, player) <= 0) movers.push_back(player);
  }
  return movers;
}

std::vector<Game> masterly_games(Board target) {
  GameLister lister{.target = target};
  for (const Player first : kPlayers) {
    lister.game.first = first;
    lister.extend({}, first);
  }
  return std::move(lister.games);
}

bool is_masterly(const std::vector<Move>& moves) {
  return std::ranges::none_of(moves, &Move::wins_missed);
}

Result<std::vector<Move>> play(const Game& start) {
  std::vector<Move> moves;
  Board position;
  Player mover = start.first;
  for (const int square : start.squares) {
    const bool free = square >= 0 && square < kSquares && has_bit(position.empty(), square);
    if (!free || position.over()) return refuse_move(moves.size());
    moves.push_back({mover, square, position.wins_missed(mover, square), {}});
    position = position.after(mover, square);
    mover = other(mover);
  }
  return moves;
}

Result<std::vector<Move>> complete_game(Board target, const Game& start, Prefer prefer) {
  const GameCounter counter{target};
  std::vector<Move> moves;
  for (Board position;
       position.filled() != target.filled() || moves.size() < start.squares.size();) {
    const std::vector<Branch> branches = branches_after(moves, position, target, counter);
    const bool given = moves.size() < start.squares.size();
    auto chosen = std::ranges::find_if(branches, [&](const Branch& branch) {
      if (!given) return holds_kind(branch, prefer);
      return branch.square == start.squares[moves.size()] &&
             (!moves.empty() || branch.player == start.first);
    });
    if (chosen == branches.end() && !given) chosen = branches.begin();
    if (chosen == branches.end()) return refuse_move(moves.size());
    moves.push_back({chosen->player, chosen->square,
                     position.wins_missed(chosen->player, chosen->square), branches});
    position = position.after(chosen->player, chosen->square);
  }
  return moves;
}

}  // namespace triptych::tictactoe
