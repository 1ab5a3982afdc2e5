#include "judge/fresh.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "core/random.h"
#include "judge/suite.h"

namespace triptych {
namespace {

struct Choice {
  std::string input;
  std::string output;
  std::string kind;
};

// The letters of the last line. A verdict there must be spread too, even if no two outputs are
// equal.
std::string kind_of(std::string_view output) {
  output = output.substr(0, output.find_last_not_of('\n') + 1);
  std::string kind{output.substr(output.rfind('\n') + 1)};
  std::erase_if(kind, [](char c) { return c < 'A'; });
  return kind;
}

SmallInput small_input_of(const Puzzle& puzzle, const InputRules& rules) {
  return rules.small_input == nullptr ? puzzle.small_input : rules.small_input;
}

class Chooser {
 public:
  Chooser(const Puzzle& puzzle, const CourseTask* task, std::string_view suite, std::uint32_t seed)
      : puzzle_(puzzle), task_(task), rules_(puzzle.inputs_of(task)), random_(seed) {
    for (const SuiteTest& test : read_suite(suite)) seen_.emplace_back(test.input);
  }

  Task<std::vector<std::string>> run() {
    // Only a suite that holds nearly every possible input could use up the draws.
    constexpr int kMostDraws = 2000;
    while (chosen_.size() < kFreshInputs && draws_ < kMostDraws) {
      if (draws_ < puzzle_.fresh.choices) {
        co_await draw();
        continue;
      }
      const auto rarest = std::ranges::min_element(
          choices_, {}, [this](const Choice& choice) { return repeats_of(choice); });
      if (rarest == choices_.end() || is_worth_another_draw(*rarest)) {
        co_await draw();
        continue;
      }
      Choice choice = std::move(*rarest);
      choices_.erase(rarest);
      // This is the dearest check, so it comes last.
      if (rules_.is_quick == nullptr || co_await rules_.is_quick(choice.input))
        chosen_.push_back(std::move(choice));
    }
    co_return smallest_first();
  }

 private:
  // False if the input will not do.
  Task<bool> draw() {
    ++draws_;
    const SmallInput make = small_input_of(puzzle_, rules_);
    const std::string input = co_await make(random_, puzzle_.fresh.most_size);
    if (std::ranges::contains(seen_, input)) co_return false;
    seen_.push_back(input);
    if (!co_await rules_.as_test(input)) co_return false;
    const auto judgement = co_await judge_task(puzzle_, task_, input, Language::kEnglish);
    if (!judgement) co_return false;
    const std::string kind = kind_of(judgement->output);
    if (!std::ranges::contains(kinds_, kind)) kinds_.push_back(kind);
    choices_.push_back({input, judgement->output, kind});
    co_return true;
  }

  // How many of the chosen have its kind, and how many its very output.
  [[nodiscard]] std::pair<std::size_t, std::size_t> repeats_of(const Choice& choice) const {
    return {std::ranges::count(chosen_, choice.kind, &Choice::kind),
            std::ranges::count(chosen_, choice.output, &Choice::output)};
  }

  // Even the rarest answer at hand has had its share, so the others have run short.
  [[nodiscard]] bool is_worth_another_draw(const Choice& rarest) const {
    const auto [same_kind, same_output] = repeats_of(rarest);
    const bool had_share = kinds_.size() > 1 ? same_kind * kinds_.size() >= kFreshInputs
                                             : same_output >= kFreshInputs / 4;
    return had_share && draws_ < 4 * puzzle_.fresh.choices;
  }

  // Of two that are equally long, the one that has less to simplify.
  [[nodiscard]] std::vector<std::string> smallest_first() const {
    std::vector<std::tuple<std::size_t, std::size_t, std::string>> sized;
    sized.reserve(chosen_.size());
    for (const Choice& each : chosen_)
      sized.emplace_back(each.input.size(), puzzle_.simpler_inputs(each.input).count, each.input);
    std::ranges::sort(sized);
    std::vector<std::string> inputs;
    inputs.reserve(sized.size());
    for (const auto& each : sized) inputs.push_back(std::get<std::string>(each));
    return inputs;
  }

  const Puzzle& puzzle_;
  const CourseTask* task_;
  const InputRules& rules_;
  Random random_;
  int draws_ = 0;
  std::vector<std::string> seen_;
  std::vector<std::string> kinds_;
  std::vector<Choice> choices_;
  std::vector<Choice> chosen_;
};

}  // namespace

Task<std::vector<std::string>> fresh_inputs(const Puzzle& puzzle, const CourseTask* task,
                                            std::string_view suite, std::uint32_t seed) {
  Chooser chooser{puzzle, task, suite, seed};
  co_return co_await chooser.run();
}

Task<std::string> seeded_input(const Puzzle& puzzle, const CourseTask* task, std::uint32_t seed,
                               int most_size) {
  const InputRules& rules = puzzle.inputs_of(task);
  const SmallInput make = small_input_of(puzzle, rules);
  Random random{seed};
  // At some sizes few inputs keep a task's promises, and then the last one must do.
  constexpr int kMostDraws = 100;
  std::string input;
  for (int draw = 0; draw < kMostDraws; ++draw) {
    input = co_await make(random, most_size == 0 ? puzzle.fresh.most_size : most_size);
    if (!co_await rules.as_test(input)) continue;
    if (rules.is_quick == nullptr || co_await rules.is_quick(input)) break;
  }
  co_return input;
}

}  // namespace triptych
