// `triptych stress`: runs a program on the suite and on random inputs, until it is wrong.
#include <cstddef>
#include <format>
#include <iostream>
#include <optional>

#include "cli/commands.h"
#include "cli/mistake.h"
#include "cli/progress_line.h"
#include "cli/suite.h"
#include "judge/groups.h"

namespace triptych::cli {
namespace {

constexpr std::string_view kHeightFirstHint =
    "The program is right on this input when each size line gives the height first, as the\n"
    "original judges' data does. To test it that way, add --size-order height-first.\n";

// After so many time-outs on large random inputs, more would only cost the time limit each.
constexpr int kMostSlowInputs = 3;

bool timed_out(const Mistake& mistake) { return mistake.run.end == Run::End::kTimedOut; }

Exit print(std::string_view report, Exit status) {
  const auto written = write_output(std::string{kStandardStream}, report);
  return written ? status : stop(Exit::kFailed, written.error());
}

// Each stage prints its own result, and gives kDone if the next may follow.
class Stress {
 public:
  Stress(const Puzzle& puzzle, const StressOptions& options)
      : options_(options),
        program_(options.program),
        candidate_{puzzle, program_, options.size_order.value_or(SizeOrder::kWidthFirst)} {}

  Exit run_suite() {
    const std::vector<SuiteTest> tests = suite_of(candidate_.puzzle);
    std::size_t number = 0;
    std::size_t passed = 0;
    for (const SuiteTest& test : tests) {
      progress_.show(std::format("test {} of {}", ++number, tests.size()));
      const auto tried = try_input(candidate_, in_order(test.input, candidate_.size_order));
      if (!tried) return stop(Exit::kFailed, tried.error());
      const std::optional<Mistake>& found = *tried;
      if (!found) {
        ++passed;
        continue;
      }
      const std::string title = std::format("Test {} ({}/{})", number, test.group, test.name);
      if (group_counts(test.group) || !timed_out(*found)) return report(title, *found);
      if (const Exit status = list_as_slow(title, *found); status != Exit::kDone) return status;
    }
    if (passed == tests.size())
      return say(std::format("The program passed all {} tests of the suite.\n", passed));
    return say(std::format(
        "The program passed {} of the suite's {} tests, and was too slow for {} of the large "
        "ones, which does not change the exit status.\n",
        passed, tests.size(), tests.size() - passed));
  }

  Exit run_random() {
    Request request = options_.request;
    int agreed = 0;
    int slow = 0;
    for (int number = 1; number <= options_.runs; ++number, ++request.seed) {
      progress_.show(std::format("input {} of {}", number, options_.runs));
      const auto input = run(candidate_.puzzle.generate(request));
      if (!input) return stop(Exit::kRefused, input.error().message());
      if (slow == kMostSlowInputs && is_large(*input)) continue;
      const auto tried = try_input(candidate_, in_order(*input, candidate_.size_order));
      if (!tried) return stop(Exit::kFailed, tried.error());
      const std::optional<Mistake>& found = *tried;
      if (!found) {
        ++agreed;
        continue;
      }
      const std::string title = std::format("Input {} (seed {})", number, request.seed);
      if (!timed_out(*found) || !is_large(*input)) return report(title, *found);
      if (const Exit status = list_as_slow(title, *found); status != Exit::kDone) return status;
      ++slow;
    }
    return sum_up_random(agreed, slow);
  }

 private:
  Exit say(std::string_view text, Exit status = Exit::kDone) {
    progress_.clear();
    return print(text, status);
  }

  [[nodiscard]] bool is_large(std::string_view input) const {
    const auto is_quick = candidate_.puzzle.inputs.is_quick;
    return is_quick != nullptr && !run(is_quick(input));
  }

  Exit list_as_slow(std::string_view title, const Mistake& found) {
    return say(std::format("{}: {}\n", title,
                           headline(candidate_.puzzle, found, options_.program.seconds)));
  }

  Exit sum_up_random(int agreed, int slow) {
    if (slow == 0) return say(std::format("The program agreed on all {} inputs.\n", agreed));
    // An endless loop must not pass for a slow method.
    if (agreed == 0 && !options_.suite)
      return say("The program ended on no input. Try smaller ones.\n", Exit::kDisagreed);
    const int left_out = options_.runs - agreed - slow;
    return say(std::format(
        "The program agreed on {} of {} inputs, and was too slow for {} of the large ones, which "
        "does not change the exit status.{}\n",
        agreed, options_.runs, slow,
        left_out == 0 ? "" : std::format(" Further large ones, not run: {}.", left_out)));
  }

  Exit report(std::string_view title, const Mistake& found) {
    progress_.clear();
    const double seconds = options_.program.seconds;
    if (candidate_.puzzle.either_size_order && !options_.size_order &&
        reads_height_first(candidate_, found.input)) {
      return say(std::format("{}: {}\n{}{}", title, headline(candidate_.puzzle, found, seconds),
                             details(found), kHeightFirstHint),
                 Exit::kDisagreed);
    }
    const Mistake small = shrink(candidate_, found);
    return say(std::format("{}, shrunk: {}\n{}", title, headline(candidate_.puzzle, small, seconds),
                           details(small)),
               Exit::kDisagreed);
  }

  const StressOptions& options_;
  Program program_;
  Candidate candidate_;
  ProgressLine progress_;
};

}  // namespace

Exit stress(const Puzzle& puzzle, const StressOptions& options) {
  Stress stages{puzzle, options};
  if (!options.suite) std::cerr << "The suite is left out: only random inputs are tried.\n";
  const Exit status = options.suite ? stages.run_suite() : Exit::kDone;
  return status == Exit::kDone && options.runs > 0 ? stages.run_random() : status;
}

}  // namespace triptych::cli
