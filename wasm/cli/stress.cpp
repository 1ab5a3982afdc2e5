// `triptych stress`: finds an input on which a program is wrong, and makes it small.
#include <unistd.h>

#include <chrono>
#include <cstddef>
#include <format>
#include <iostream>
#include <optional>
#include <utility>

#include "cli/commands.h"
#include "contest/compare.h"

namespace triptych::cli {
namespace {

using Clock = std::chrono::steady_clock;
constexpr auto kLongestShrinking = std::chrono::seconds{60};

// One line that rewrites itself on a terminal, and an occasional line in a log.
class ProgressLine {
 public:
  void show(std::string_view text) {
    const auto pause = std::chrono::milliseconds{on_terminal_ ? 100 : 5000};
    if (shown_ && Clock::now() - *shown_ < pause) return;
    shown_ = Clock::now();
    std::cerr << (on_terminal_ ? std::format("\r\x1b[K{}", text) : std::format("{}\n", text));
  }

  void clear() {
    if (on_terminal_) std::cerr << "\r\x1b[K";
    shown_.reset();
  }

 private:
  bool on_terminal_ = isatty(STDERR_FILENO) != 0;
  std::optional<Clock::time_point> shown_;
};

struct Mistake {
  std::string input;
  std::string expected;
  Run run;
  std::optional<Difference> difference;
};

Io<std::optional<Mistake>> try_input(const Puzzle& puzzle, Program& program,
                                     const std::string& input) {
  const auto judgement = run(puzzle.judge(input, Language::kEnglish));
  if (!judgement) return std::unexpected{judgement.error().message()};
  auto ran = program.run(input);
  if (!ran) return std::unexpected{ran.error()};
  auto difference = first_difference(judgement->output, ran->output);
  if (ran->end == Run::End::kFinished && !difference) return std::nullopt;
  return Mistake{input, judgement->output, *std::move(ran), std::move(difference)};
}

// Goes round the simpler inputs until none of them shows the same kind of mistake.
Mistake shrink(const Puzzle& puzzle, Program& program, Mistake mistake) {
  ProgressLine progress;
  const auto deadline = Clock::now() + kLongestShrinking;
  std::vector<std::string> inputs = puzzle.simpler_inputs(mistake.input);
  for (std::size_t next = 0, passed = 0; passed < inputs.size() && Clock::now() < deadline;) {
    progress.show(std::format("shrinking: {} bytes", mistake.input.size()));
    next %= inputs.size();
    auto tried = try_input(puzzle, program, inputs[next]);
    if (!tried) break;
    if (std::optional<Mistake>& found = *tried; found && found->run.end == mistake.run.end) {
      if (found->input.size() < mistake.input.size()) next = 0;
      mistake = *std::move(found);
      inputs = puzzle.simpler_inputs(mistake.input);
      passed = 0;
    } else {
      ++next;
      ++passed;
    }
  }
  progress.clear();
  return mistake;
}

std::string quoted(const std::optional<std::string>& line) {
  return line ? std::format("\"{}\"", *line) : "the end of the output";
}

std::string headline(const Mistake& mistake, double seconds) {
  const Run::End end = mistake.run.end;
  if (end == Run::End::kTimedOut) return std::format("no answer within {} s", seconds);
  if (end == Run::End::kNoOutputFile) return "the program wrote no desum.out";
  if (end == Run::End::kFailed || !mistake.difference)
    return "the program failed: " + mistake.run.cause;
  return std::format("wrong answer on line {}: expected {}, found {}", mistake.difference->line,
                     quoted(mistake.difference->expected), quoted(mistake.difference->found));
}

std::string section(std::string_view title, std::string_view text) {
  constexpr std::size_t kLongestShown = 4000;
  if (text.empty()) return "";
  const std::string_view shown = text.substr(0, kLongestShown);
  return std::format("--- {}\n{}{}", title, shown, shown.ends_with('\n') ? "" : "\n");
}

Exit print(std::string_view report, Exit status) {
  const auto written = write_output(std::string{kStandardStream}, report);
  return written ? status : stop(Exit::kFailed, written.error());
}

}  // namespace

Exit stress(const Puzzle& puzzle, const StressOptions& options) {
  Program program{options.program};
  ProgressLine progress;
  Request request = options.request;
  for (int number = 1; number <= options.runs; ++number, ++request.seed) {
    progress.show(std::format("input {} of {}", number, options.runs));
    const auto input = run(puzzle.generate(request));
    if (!input) return stop(Exit::kRefused, input.error().message());
    const auto tried = try_input(puzzle, program, *input);
    if (!tried) return stop(Exit::kFailed, tried.error());
    const std::optional<Mistake>& found = *tried;
    if (!found) continue;

    progress.clear();
    const Mistake mistake = shrink(puzzle, program, *found);
    return print(std::format("Input {} (seed {}), shrunk: {}\n", number, request.seed,
                             headline(mistake, options.program.seconds)) +
                     section("input", mistake.input) +
                     section("expected output", mistake.expected) +
                     section("its output", mistake.run.output) +
                     section("its standard error", mistake.run.errors),
                 Exit::kDisagreed);
  }
  progress.clear();
  return print(std::format("The program agreed on all {} inputs.\n", options.runs), Exit::kDone);
}

}  // namespace triptych::cli
