#include "ships/inputs.h"

#include <utility>
#include <vector>

#include "ships/explanation/trace.h"
#include "ships/parse.h"
#include "ships/puzzle.h"
#include "ships/search/search.h"

namespace triptych::ships {
namespace {

// What the statement of `layouts` promises.
constexpr int kMostLayouts = 50;

}  // namespace

Task<Result<std::string>> fleets_as_test(std::string_view input) {
  Warnings warnings;
  const auto contents = co_await read_through(input, 0, warnings);
  if (!contents) co_return Refusal{contents.error()};
  if (contents->games == 0) co_return refuse("empty-input", {1, 1});

  std::vector<Board> games;
  auto reader = GameReader::open(input, warnings);
  while (const auto game = *reader->next(warnings)) {
    games.push_back(game->board);
    if ((co_await list_layouts(game->board, {.more_than = 0})).layouts.empty())
      co_return refuse("fleet-expected", game->heading, std::to_string(games.size()));
  }
  co_return file_of(games);
}

Task<Result<std::string>> grid_as_test(std::string_view input) {
  Warnings warnings;
  co_return parse_one(input, warnings).transform([](const Board& board) { return file_of(board); });
}

Task<Result<std::string>> fleet_as_test(std::string_view input) {
  const auto grid = co_await grid_as_test(input);
  co_return grid ? co_await fleets_as_test(input) : grid;
}

Task<Result<std::string>> few_layouts_as_test(std::string_view input) {
  Warnings warnings;
  const auto board = parse_one(input, warnings);
  if (!board) co_return Refusal{board.error()};
  if (!(co_await list_layouts(*board, {.more_than = kMostLayouts})).complete)
    co_return refuse("too-many-layouts", {}, {}, std::to_string(kMostLayouts));
  co_return file_of(*board);
}

Task<bool> has_short_search(std::string_view test) {
  // Plain Python takes about 5 µs for each.
  constexpr int kFewPieces = 4000;
  Trace trace{{.cap = kFewPieces}, {.method = std::to_underlying(Way::kInOrder)}};
  Warnings warnings;
  auto reader = GameReader::open(test, warnings);
  if (!reader) co_return false;
  while (const auto game = reader->next(warnings).value_or(std::nullopt)) {
    if (!co_await try_every_fleet(game->board, trace)) co_return false;
  }
  co_return true;
}

}  // namespace triptych::ships
