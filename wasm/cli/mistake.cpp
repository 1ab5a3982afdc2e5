#include "cli/mistake.h"

#include <chrono>
#include <cstddef>
#include <format>
#include <utility>

#include "cli/progress_line.h"
#include "cli/suite.h"
#include "judge/shrinker.h"

namespace triptych::cli {
namespace {

using Clock = std::chrono::steady_clock;
constexpr auto kLongestShrinking = std::chrono::seconds{60};

std::string quoted(const std::optional<std::string>& line) {
  return line ? std::format("\"{}\"", *line) : "the end of the output";
}

std::string section(std::string_view title, std::string_view text) {
  constexpr std::size_t kLongestShown = 4000;
  if (text.empty()) return "";
  const std::string_view shown = text.substr(0, kLongestShown);
  return std::format("--- {}\n{}{}", title, shown, shown.ends_with('\n') ? "" : "\n");
}

bool is_right_but_late(const Mistake& mistake) {
  return mistake.run.end == Run::End::kTimedOut && !mistake.difference;
}

// Otherwise a time-out would shrink to the edge of the limit, where the answer is out just in time.
bool is_same_kind(const Mistake& one, const Mistake& other) {
  return one.run.end == other.run.end && is_right_but_late(one) == is_right_but_late(other);
}

}  // namespace

Io<std::optional<Mistake>> try_input(const Candidate& candidate, std::string_view input) {
  const auto judgement = run(candidate.puzzle.judge(input, Language::kEnglish));
  if (!judgement) return std::unexpected{judgement.error().message()};
  auto ran = candidate.program.run(input);
  if (!ran) return std::unexpected{ran.error()};
  auto difference = first_difference(judgement->output, ran->output);
  if (ran->end == Run::End::kFinished && !difference) return std::nullopt;
  return Mistake{std::string{input}, judgement->output, *std::move(ran), std::move(difference)};
}

bool reads_height_first(const Candidate& candidate, std::string_view failed_input) {
  SizeOrderProbe probe{failed_input, suite_of(candidate.puzzle), SizeOrder::kWidthFirst};
  while (const auto input = probe.next()) {
    const auto tried = try_input(candidate, *input);
    probe.record(tried && !*tried);
  }
  return probe.reads_other_order();
}

Mistake shrink(const Candidate& candidate, Mistake mistake) {
  ProgressLine progress;
  const auto deadline = Clock::now() + kLongestShrinking;
  for (ShrinkCursor cursor; Clock::now() < deadline;) {
    const auto step =
        run(shrink_step(candidate.puzzle, nullptr, mistake.input, candidate.size_order, cursor));
    if (!step) break;
    progress.show(std::format("shrinking: {} bytes", mistake.input.size()));
    auto tried = try_input(candidate, step->input);
    if (!tried) break;
    std::optional<Mistake>& found = *tried;
    const bool same = found && is_same_kind(*found, mistake);
    cursor = same ? step->if_failed : step->if_passed;
    if (same) mistake = *std::move(found);
  }
  progress.clear();
  return mistake;
}

std::string headline(const Puzzle& puzzle, const Mistake& mistake, double seconds) {
  const Run::End end = mistake.run.end;
  if (is_right_but_late(mistake))
    return std::format("the output is right, but the program did not end within {} s", seconds);
  if (end == Run::End::kTimedOut) return std::format("no answer within {} s", seconds);
  if (end == Run::End::kNoOutputFile)
    return std::format("the program wrote no {}.out", puzzle.file_name);
  if (end == Run::End::kFailed || !mistake.difference)
    return "the program failed: " + mistake.run.cause;
  return std::format("wrong answer on line {}: expected {}, found {}", mistake.difference->line,
                     quoted(mistake.difference->expected), quoted(mistake.difference->found));
}

std::string details(const Mistake& mistake) {
  return section("input", mistake.input) + section("expected output", mistake.expected) +
         section("its output", mistake.run.output) +
         section("its standard error", mistake.run.errors);
}

}  // namespace triptych::cli
