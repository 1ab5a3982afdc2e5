#include "ships/puzzle.h"

#include <array>
#include <utility>

#include "contest/verdict_words.h"
#include "ships/shapes.h"
#include "text/rows.h"

namespace triptych::ships {
namespace {

// Nothing if the game does not show it: it is square, or has no size line.
std::optional<bool> gives_height_first(const Game& game) {
  if (!game.size_line || game.board.width == game.board.height) return std::nullopt;
  return game.size_line->front() == game.board.height;
}

}  // namespace

std::string_view name_of(Verdict verdict) {
  constexpr std::array<std::string_view, 3> kNames = {"yes", "no", "impossible"};
  return kNames[std::to_underlying(verdict)];
}

std::string contest_output(int game, Verdict verdict, Language language) {
  std::string out{kGameHeading};
  out.append(std::to_string(game)).append("\n");
  return out.append(verdict_word(verdict == Verdict::kYes, language)).append("\n\n");
}

Task<Result<Contents>> read_through(std::string_view input, int wanted, Warnings& warnings) {
  auto reader = GameReader::open(input, warnings);
  if (!reader) co_return Refusal{reader.error()};
  Contents contents;
  while (true) {
    const auto read = reader->next(warnings);
    if (!read) co_return Refusal{read.error()};
    const std::optional<Game>& game = *read;
    if (!game) co_return contents;
    if (contents.games <= wanted) {
      contents.chosen = game;
      contents.chosen_index = contents.games;
    }
    if (const auto height_first = gives_height_first(*game)) {
      contents.height_first_lead += *height_first ? 1 : -1;
    }
    ++contents.games;
    co_await Pause{};
  }
}

Task<Result<Judgement>> judge(std::string_view input, Language language) {
  Judgement judgement;
  const auto contents = co_await read_through(input, 0, judgement.warnings);
  if (!contents) co_return Refusal{contents.error()};

  // Reading again costs less than solving, and holds one game in memory in place of 100,000.
  Warnings repeated;
  auto reader = GameReader::open(input, repeated);
  while (const auto game = *reader->next(repeated)) {
    const int number = reader->games_read();
    const Verdict verdict = (co_await solve(game->board)).verdict;
    if (verdict == Verdict::kImpossible) {
      judgement.warnings.add("no-fleet", game->heading, std::to_string(number));
    }
    judgement.output += contest_output(number, verdict, language);
    judgement.verdicts += name_of(verdict).front();
    co_await Progress{static_cast<double>(number) / contents->games};
  }
  co_return judgement;
}

Task<Result<Location>> locate(std::string_view input, int game, Warnings& warnings) {
  const auto contents = co_await read_through(input, game, warnings);
  if (!contents) co_return Refusal{contents.error()};
  const std::optional<Game>& chosen = contents->chosen;
  if (!chosen) co_return refuse("empty-input", {1, 1});
  Location location = text::locate_grid(chosen->start, chosen->end, chosen->rows, 1);
  location.height_first = gives_height_first(*chosen).value_or(contents->height_first_lead > 0);
  co_return location;
}

Task<int> game_at(std::string_view input, int line) {
  Warnings warnings;
  auto reader = GameReader::open(input, warnings);
  int index = 0;
  while (reader) {
    const std::optional<Game> game = reader->next(warnings).value_or(std::nullopt);
    if (!game || game->start.line > line) break;
    index = reader->games_read() - 1;
    co_await Pause{};
  }
  co_return index;
}

Task<bool> recognises(std::string_view input) {
  Warnings warnings;
  const auto contents = co_await read_through(input, 0, warnings);
  if (!contents) co_return false;
  // Bare rows of x and o with no room for a fleet are more likely a tic-tac-toe board.
  const std::optional<Game>& game = contents->chosen;
  co_return !game || game->size_line || game->board.width * game->board.height >= kFleetSquares;
}

}  // namespace triptych::ships
