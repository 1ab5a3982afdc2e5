// The tic-tac-toe calls of the package. web/tictactoe/results.ts has the types of their replies.
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "bindings/call.h"
#include "contest/envelope.h"
#include "tictactoe/explain.h"
#include "tictactoe/puzzle.h"

namespace triptych::tictactoe {
namespace {

// Embind's own vector would be an object for JavaScript to fill and to free.
EMSCRIPTEN_DECLARE_VAL_TYPE(SquareArray);

SquareArray squares_of(const Game& game) {
  return SquareArray{emscripten::val::array(game.squares)};
}

void set_squares(Game& game, const SquareArray& squares) {
  game.squares = emscripten::vecFromJSArray<int>(squares);
}

void write_count(Json& json, Count count) {
  json.key("masterly").number(count.masterly).key("total").number(count.games);
}

void write_reason(Json& json, const Protocol& protocol) {
  constexpr std::array kFlaws = {"too-many", "two-winners", "move-after-win"};
  json.key("reason").begin_object();
  if (protocol.well_formed()) {
    const Objection objection = objection_to(protocol.board);
    json.key("kind").text(kFlaws[std::to_underlying(objection.flaw)]);
    json.key("symbol").letter(symbol_of(objection.player));
    json.key("squares").members(objection.squares);
  } else {
    json.key("kind").text(protocol.foreign != 0 ? "foreign-character" : "wrong-length");
    json.key("corrected").text(protocol.board.protocol());
    json.key("squares").members(protocol.foreign);
  }
  json.end_object();
}

void write_movers(Json& json, Board board) {
  json.key("movers").array(possible_movers(board), [&](Player mover) {
    json.begin_object().key("symbol").letter(symbol_of(mover));
    json.key("wins").members(board.wins_for(mover)).end_object();
  });
}

void write_line(Json& json, Board board) {
  json.key("line").members(squares_in_lines(board.x) | squares_in_lines(board.o));
}

std::string moves_reply(const Result<std::vector<Move>>& moves, Player first,
                        const Warnings& warnings) {
  if (!moves) return refusal_reply(moves.error());
  Json json = begin_reply(warnings);
  Board board;
  json.key("moves").array(*moves, [&](const Move& move) {
    board = board.after(move.player, move.square);
    json.begin_object().key("symbol").letter(symbol_of(move.player));
    json.key("square").number(move.square).key("missedWins").members(move.wins_missed);
    json.key("branches").array(move.branches, [&](const Branch& branch) {
      json.begin_object().key("symbol").letter(symbol_of(branch.player));
      write_count(json.key("square").number(branch.square), branch.count);
      json.end_object();
    });
    json.end_object();
  });
  write_line(json.key("over").boolean(board.over()), board);
  json.key("masterly").boolean(is_masterly(*moves));
  const Player next = moves->empty() ? first : other(moves->back().player);
  json.key("next");
  return finish(board.over() ? json.null() : json.letter(symbol_of(next)));
}

std::string explain_reply(std::string_view input) {
  constexpr std::array kVerdicts = {"invalid", "unfinished", "finished"};
  Warnings warnings;
  const auto protocol = parse(input, warnings);
  if (!protocol) return refusal_reply(protocol.error());
  const Answer answer = answer_to(*protocol);

  Json json = begin_reply(warnings);
  json.key("output").text(contest_output(answer));
  json.key("cells").array(protocol->typed, [&](const std::string& cell) { json.text(cell); });
  write_count(json.key("verdict").text(kVerdicts[std::to_underlying(answer.verdict)]),
              answer.count);
  if (answer.verdict == Verdict::kInvalid) write_reason(json, *protocol);
  if (answer.verdict == Verdict::kUnfinished) write_movers(json, protocol->board);
  if (answer.verdict == Verdict::kFinished) write_line(json, protocol->board);
  return finish(json);
}

std::string masterly_games_reply(std::string_view input) {
  Warnings warnings;
  const auto protocol = parse(input, warnings);
  if (!protocol) return refusal_reply(protocol.error());
  const Answer answer = answer_to(*protocol);

  Json json = begin_reply(warnings);
  json.key("total").number(answer.count.games);
  const auto games =
      answer.count.masterly > 0 ? masterly_games(protocol->board) : std::vector<Game>{};
  json.key("games").array(games, [&](const Game& game) {
    json.begin_object().key("first").letter(symbol_of(game.first));
    json.key("squares").array(game.squares, [&](int square) { json.number(square); });
    json.end_object();
  });
  return finish(json);
}

std::string complete_game_reply(std::string_view input, const std::optional<Game>& start,
                                Prefer prefer) {
  Warnings warnings;
  const auto protocol = parse(input, warnings);
  if (!protocol) return refusal_reply(protocol.error());
  if (answer_to(*protocol).verdict != Verdict::kFinished) {
    return refusal_reply({"bad-argument", {}, protocol->board.protocol(), "a finished game"});
  }
  const Game begun = start.value_or(Game{});
  return moves_reply(complete_game(protocol->board, begun, prefer), begun.first, warnings);
}

std::string play_reply(std::string_view /*input*/, const Game& game) {
  return moves_reply(play(game), game.first, {});
}

}  // namespace

EMSCRIPTEN_BINDINGS(tictactoe) {
  emscripten::enum_<Player>("Player").value("X", Player::kX).value("O", Player::kO);
  emscripten::enum_<Prefer>("Prefer")
      .value("masterly", Prefer::kMasterly)
      .value("missedWin", Prefer::kMissedWin);
  emscripten::register_type<SquareArray>("number[]");
  emscripten::value_object<Game>("Game")
      .field("first", &Game::first)
      .field("squares", squares_of, set_squares);
  emscripten::register_optional<Game>();

  export_call<explain_reply>("explainProtocol(call)");
  export_call<masterly_games_reply>("masterlyGames(call)");
  export_call<complete_game_reply>("completeGame(call, start, prefer)");
  export_call<play_reply>("playGame(call, game)");
}

}  // namespace triptych::tictactoe
