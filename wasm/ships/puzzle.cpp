#include "ships/puzzle.h"

#include <array>
#include <utility>

#include "contest/verdict_words.h"

namespace triptych::ships {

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
    const auto game = reader->next(warnings);
    if (!game) co_return Refusal{game.error()};
    if (!*game) co_return contents;
    if (contents.games <= wanted) {
      contents.chosen = *game;
      contents.chosen_index = contents.games;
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

}  // namespace triptych::ships
