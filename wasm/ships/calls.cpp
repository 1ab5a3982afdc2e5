// The ships calls of the package. web/ships/results.ts has the types of their replies.
#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "bindings/call.h"
#include "contest/envelope.h"
#include "ships/explanation/explain.h"
#include "ships/explanation/opponent.h"
#include "ships/puzzle.h"
#include "ships/search/search.h"

namespace triptych::ships {
namespace {

struct SolveOptions {
  int game = 0;  // from 0
  Language language = Language::kAzerbaijani;
};

// Where a shot is aimed.
struct Target {
  int row = 0;
  int column = 0;
};
EMSCRIPTEN_DECLARE_VAL_TYPE(TargetArray);

std::vector<int> squares_of(const TargetArray& targets) {
  std::vector<int> squares;
  for (const auto [row, column] : emscripten::vecFromJSArray<Target>(targets)) {
    squares.push_back(square_at(row, column));
  }
  return squares;
}

Json& write_position(Json& json, int square) {
  return json.begin_object()
      .key("row")
      .number(row_of(square))
      .key("column")
      .number(column_of(square));
}

void write_squares(Json& json, const Bitboard& squares) {
  json.array(squares, [&](int square) { write_position(json, square).end_object(); });
}

void write_fleet(Json& json, const Fleet& fleet, Size size) {
  std::string letters(kGridSquares, '.');
  for (int ship = 0; ship < kShips; ++ship) {
    for (const int square : fleet[ship]) letters[square] = kShipNames[ship];
  }
  json.begin_array();
  for (int row = 0; row < size.height; ++row) {
    json.text(std::string_view{letters}.substr(square_at(row, 0), size.width));
  }
  json.end_array();
}

void write_layouts(Json& json, Layouts layouts, const Board& board) {
  json.key("layouts").array(layouts, [&](const Layout& layout) {
    write_fleet(json, fleet_of(layout), {board.width, board.height});
  });
}

void write_plan(Json& json, const std::vector<Shot>& plan) {
  json.key("shots").array(plan, [&](const Shot& shot) {
    write_position(json, shot.square);
    if (shot.layout_if_miss) json.key("ifMiss").number(*shot.layout_if_miss);
    json.end_object();
  });
}

void write_disputes(Json& json, Layouts layouts) {
  json.key("disputed").array(disputed_squares(layouts), [&](int square) {
    write_position(json, square).key("ifMiss").begin_array();
    for (int i = 0; i < std::ssize(layouts); ++i) {
      if (!layouts[i].has(square)) json.number(i);
    }
    json.end_array().end_object();
  });
}

void write_colours(Json& json, Colours colours) {
  json.begin_object().key("dark").number(colours.dark).key("light").number(colours.light);
  json.end_object();
}

void write_colouring(Json& json, const Colouring& colouring) {
  json.key("colouring").begin_object();
  write_colours(json.key("room"), colouring.room);
  write_colours(json.key("hits"), colouring.hits);
  write_squares(json.key("squares"), colouring.squares);
  json.end_object();
}

void write_points(Json& json, const Points& points) {
  json.key("hits").array(points.hits, [&](const Points::Hit& hit) {
    write_position(json, hit.square).key("points").number(hit.points).end_object();
  });
  json.key("ships").array(Members{points.ships}, [&](int ship) {
    json.begin_object().key("ship").letter(kShipNames[ship]);
    json.key("most").number(points.most[ship]).end_object();
  });
}

void write_question(Json& json, const Case& asked) {
  constexpr std::array kKinds = {"hit", "ship", "square", "room", "points"};
  const Question& question = asked.question;
  json.key("question").begin_object().key("kind").text(kKinds[std::to_underlying(question.kind)]);
  if (question.kind == Question::Kind::kShip) {
    json.key("ship").letter(kShipNames[question.index]);
  } else if (question.kind == Question::Kind::kRoom) {
    write_squares(json.key("needed").number(question.index).key("squares"), asked.room);
  } else if (question.kind == Question::Kind::kPoints) {
    write_points(json, asked.points);
  } else {
    write_position(json.key("square"), question.index).end_object();
  }
  json.end_object();
}

void write_cases(Json& json, const std::vector<Case>& cases) {
  json.key("cases").array(cases, [&](const Case& each) {
    json.begin_object().key("depth").number(each.depth).key("option").number(each.option);
    write_question(json, each);
    json.key("options").array(each.options, [&](const Piece& piece) {
      json.begin_object().key("ship").letter(kShipNames[piece.ship]);
      write_squares(json.key("squares"), piece.squares);
      json.end_object();
    });
    json.end_object();
  });
}

void write_obstacle(Json& json, const Obstacle& obstacle, int tried) {
  constexpr std::array kKinds = {"too-many-hits", "too-little-room", "ship-fits-nowhere",
                                 "hit-uncoverable", "no-arrangement"};
  json.key("reason").begin_object().key("kind").text(kKinds[std::to_underlying(obstacle.kind)]);
  if (obstacle.kind == Obstacle::Kind::kShipFitsNowhere)
    json.key("ship").letter(kShipNames[obstacle.ship]);
  write_squares(json.key("squares"), obstacle.squares);
  if (obstacle.colouring) {
    write_colouring(json, *obstacle.colouring);
  } else if (!obstacle.cases.empty()) {
    write_cases(json, obstacle.cases);
  } else if (obstacle.kind == Obstacle::Kind::kNoArrangement) {
    json.key("tried").number(tried);
  }
  json.end_object();
}

Task<std::string> solve_reply(std::string_view input, SolveOptions options) {
  Warnings warnings;
  const auto contents = co_await read_through(input, options.game, warnings);
  if (!contents) co_return refusal_reply(contents.error());
  const std::optional<Game>& game = contents->chosen;
  if (!game) co_return refusal_reply({"empty-input", {1, 1}, {}, {}});
  const Board& board = game->board;
  const Verdict verdict = (co_await solve(board)).verdict;
  const int number = contents->chosen_index + 1;
  if (verdict == Verdict::kImpossible)
    warnings.add("no-fleet", game->heading, std::to_string(number));

  Json json = begin_reply(warnings);
  json.key("output").text(contest_output(number, verdict, options.language));
  json.key("verdict").text(name_of(verdict));
  json.key("games").number(contents->games).key("game").number(contents->chosen_index);
  json.key("firstLine").number(game->heading.line).key("lastLine").number(game->end.line);
  json.key("width").number(board.width).key("height").number(board.height);
  json.key("cells").array(rectangle(board.width, board.height),
                          [&](int square) { json.letter(board.letter_at(square)); });
  co_return finish(json);
}

Task<std::string> explain_reply(std::string_view input) {
  Warnings warnings;
  const auto board = parse_one(input, warnings);
  if (!board) co_return refusal_reply(board.error());
  const auto [verdict, layouts, tried] = co_await proof_of(*board);

  Json json = begin_reply(warnings);
  json.key("verdict").text(name_of(verdict));
  write_layouts(json, layouts, *board);
  write_plan(json, verdict == Verdict::kYes ? plan_for(*board, layouts) : std::vector<Shot>{});
  write_disputes(json, layouts);
  if (verdict == Verdict::kImpossible) write_obstacle(json, co_await obstacle_on(*board), tried);
  co_return finish(json);
}

Task<std::string> census_reply(std::string_view input) {
  Warnings warnings;
  const auto board = parse_one(input, warnings);
  if (!board) co_return refusal_reply(board.error());
  const auto census = co_await census_of(*board);

  Json json = begin_reply(warnings);
  json.key("limit").number(kMostCounted);
  if (census) {
    json.key("count").number(census->layouts);
    json.key("covering").array(rectangle(board->width, board->height), [&](int square) {
      json.number(census->covering[square]);
    });
  } else {
    json.key("count").null().key("covering").null();
  }
  co_return finish(json);
}

Task<std::string> list_reply(std::string_view input, std::size_t most) {
  Warnings warnings;
  const auto board = parse_one(input, warnings);
  if (!board) co_return refusal_reply(board.error());
  Listing listing = co_await list_layouts(*board, {.more_than = most});
  sort_layouts(listing.layouts);
  Json json = begin_reply(warnings);
  write_layouts(json, Layouts{listing.layouts}.first(std::min(most, listing.layouts.size())),
                *board);
  co_return finish(json.key("complete").boolean(listing.complete));
}

// `drawn` has a character for each square of each layout in turn, at the board's stride.
std::string check_reply(std::string_view input, const std::string& drawn) {
  Warnings warnings;
  const auto board = parse_one(input, warnings);
  if (!board) return refusal_reply(board.error());
  std::vector<Layout> layouts;
  for (std::size_t start = 0; start < drawn.size(); start += kGridSquares) {
    Bitboard squares;
    for (int square = 0; square < kGridSquares; ++square) {
      if (drawn[start + square] != '.') squares.add(square);
    }
    if (is_layout_of(*board, squares) && std::ranges::count(layouts, squares) == 0)
      layouts.push_back(squares);
  }
  Json json = begin_reply(warnings);
  write_layouts(json, layouts, *board);
  return finish(json.key("winnable").boolean(can_be_won(layouts, kContestMisses)));
}

Task<std::string> fewest_misses_reply(std::string_view input) {
  Warnings warnings;
  const auto board = parse_one(input, warnings);
  if (!board) co_return refusal_reply(board.error());
  const auto misses = co_await fewest_misses(*board);

  Json json = begin_reply(warnings);
  json.key("misses");
  co_return finish(misses ? json.number(*misses) : json.null());
}

Task<std::string> play_reply(std::string_view input, int misses, TargetArray shots, bool bluff) {
  constexpr std::array kStatuses = {"playing", "won", "lost"};
  Warnings warnings;
  const auto board = parse_one(input, warnings);
  if (!board) co_return refusal_reply(board.error());
  const auto match = co_await play(*board, misses, squares_of(shots), bluff);
  if (!match) co_return refusal_reply(match.error());

  Json json = begin_reply(warnings);
  json.key("status").text(kStatuses[std::to_underlying(match->status)]);
  json.key("missesLeft").number(match->misses_left);
  json.key("squaresLeft").number(std::max(0, kFleetSquares - match->board.hits.count()));
  json.key("hits").array(match->answers, [&](bool hit) { json.boolean(hit); });
  json.key("blunder").nullable(match->blunder, [&](int shot) { json.number(shot); });
  const std::optional<int> hint = match->hint;
  json.key("hint");
  co_return finish(hint ? write_position(json, *hint).end_object() : json.null());
}

std::string shapes_reply(std::string_view /*input*/) {
  Json json = begin_reply({});
  json.key("shapes").begin_array();
  int listed = 0;
  for (const Shape& shape : kShapes) {
    if (shape.ship != listed) continue;
    Fleet alone;
    alone[listed++] = shape.at(0);
    write_fleet(json, alone, {shape.width, shape.height});
  }
  return finish(json.end_array());
}

}  // namespace

EMSCRIPTEN_BINDINGS(ships) {
  emscripten::value_object<SolveOptions>("SolveShipsOptions")
      .field("game", &SolveOptions::game)
      .field("language", &SolveOptions::language);
  emscripten::value_object<Target>("Target")
      .field("row", &Target::row)
      .field("column", &Target::column);
  emscripten::register_type<TargetArray>("Target[]");

  export_call<solve_reply>("solveShips(call, options)");
  export_call<explain_reply>("explainShips(call)");
  export_call<census_reply>("countLayouts(call)");
  export_call<list_reply>("listLayouts(call, most)");
  export_call<check_reply>("checkLayouts(call, drawn)");
  export_call<fewest_misses_reply>("fewestMisses(call)");
  export_call<play_reply>("playShips(call, misses, shots, bluff)");
  export_call<shapes_reply>("shipShapes(call)");
}

}  // namespace triptych::ships
