#include "cli/commands.h"

#include <algorithm>
#include <format>
#include <iostream>

#include "cli/suite.h"
#include "cli/test_folder.h"

namespace triptych::cli {
namespace {

void report(std::string_view file, const Diagnostic& diagnostic, std::string_view label) {
  std::cerr << std::format("{}:{}:{}: {}{}\n", file == kStandardStream ? "<stdin>" : file,
                           diagnostic.place.line, diagnostic.place.column, label,
                           diagnostic.message());
}

Exit status_of(const Io<void>& done) {
  return done ? Exit::kDone : stop(Exit::kFailed, done.error());
}

// Padded, so that the files sort in order.
std::string numbered(std::size_t number, std::size_t count) {
  return std::format("{:0{}}", number, std::max<std::size_t>(2, std::to_string(count).size()));
}

Exit save_test(const Puzzle& puzzle, const GenerateOptions& options, TestFolder& folder,
               const std::string& name, std::string_view input) {
  const auto judgement = run(puzzle.judge(input, options.language));
  if (!judgement) return stop(Exit::kRefused, judgement.error().message());
  return status_of(folder.save(name, in_order(input, options.size_order), judgement->output));
}

Exit generate_tests(const Puzzle& puzzle, const GenerateOptions& options, TestFolder& folder,
                    int count) {
  Request request = options.request;
  for (int number = 1; number <= count; ++number, ++request.seed) {
    const auto input = run(puzzle.generate(request));
    if (!input) return stop(Exit::kRefused, input.error().message());
    const Exit status = save_test(puzzle, options, folder, numbered(number, count), *input);
    if (status != Exit::kDone) return status;
  }
  return Exit::kDone;
}

Exit save_suite(const Puzzle& puzzle, const GenerateOptions& options, TestFolder& folder) {
  const std::vector<SuiteTest> tests = suite_of(puzzle);
  std::size_t number = 0;
  for (const SuiteTest& test : tests) {
    const std::string name =
        std::format("{}-{}-{}", numbered(++number, tests.size()), test.group, test.name);
    const Exit status = save_test(puzzle, options, folder, name, test.input);
    if (status != Exit::kDone) return status;
  }
  return Exit::kDone;
}

Exit fill_folder(const Puzzle& puzzle, const GenerateOptions& options) {
  TestFolder folder{options.output};
  Exit status = options.count ? generate_tests(puzzle, options, folder, *options.count)
                              : save_suite(puzzle, options, folder);
  if (status == Exit::kDone) status = status_of(folder.set_older_tests_aside());
  const std::string moves = folder.moves();
  return moves.empty() ? status : stop(status, moves);
}

}  // namespace

Exit stop(Exit status, std::string_view message) {
  std::cerr << "triptych: " << message << '\n';
  return status;
}

Exit solve(const Puzzle& puzzle, const SolveOptions& options) {
  if (would_overwrite(options.output, options.input)) {
    const std::string name = options.output == kStandardStream ? "standard output" : options.output;
    return stop(Exit::kRefused, name + " is the input file; the answer would take its place");
  }
  const auto input = read_input(options.input);
  if (!input) return stop(Exit::kFailed, input.error());
  const auto judgement = run(puzzle.judge(*input, options.language));
  if (!judgement) {
    report(options.input, judgement.error(), "");
    return Exit::kRefused;
  }
  for (const Diagnostic& warning : judgement->warnings.list())
    report(options.input, warning, "warning: ");
  return status_of(write_output(options.output, judgement->output));
}

Exit generate(const Puzzle& puzzle, const GenerateOptions& options) {
  if (options.suite || options.count) return fill_folder(puzzle, options);
  const auto input = run(puzzle.generate(options.request));
  if (!input) return stop(Exit::kRefused, input.error().message());
  return status_of(write_output(options.output, in_order(*input, options.size_order)));
}

}  // namespace triptych::cli
