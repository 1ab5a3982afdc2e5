#include "cli/commands.h"

#include <algorithm>
#include <filesystem>
#include <format>
#include <iostream>
#include <system_error>

#include "cli/suite.h"

namespace triptych::cli {
namespace {

void report(std::string_view file, const Diagnostic& diagnostic, std::string_view label) {
  std::cerr << std::format("{}:{}:{}: {}{}\n", file == kStandardStream ? "<stdin>" : file,
                           diagnostic.place.line, diagnostic.place.column, label,
                           diagnostic.message());
}

Exit save(const std::string& path, std::string_view content) {
  const auto written = write_output(path, content);
  return written ? Exit::kDone : stop(Exit::kFailed, written.error());
}

// Padded, so that the files sort in order.
std::string numbered(std::size_t number, std::size_t count) {
  return std::format("{:0{}}", number, std::max<std::size_t>(2, std::to_string(count).size()));
}

// Writes NAME.in and NAME.out.
Exit save_test(const Puzzle& puzzle, const GenerateOptions& options, std::string_view name,
               std::string_view input) {
  const auto judgement = run(puzzle.judge(input, options.language));
  if (!judgement) return stop(Exit::kRefused, judgement.error().message());
  std::error_code error;
  std::filesystem::create_directories(options.output, error);
  if (error)
    return stop(Exit::kFailed,
                std::format("cannot create {}: {}", options.output, error.message()));
  const std::string stem = std::format("{}/{}", options.output, name);
  const Exit status = save(stem + ".in", in_order(input, options.size_order));
  return status == Exit::kDone ? save(stem + ".out", judgement->output) : status;
}

Exit generate_tests(const Puzzle& puzzle, const GenerateOptions& options, int count) {
  Request request = options.request;
  for (int number = 1; number <= count; ++number, ++request.seed) {
    const auto input = run(puzzle.generate(request));
    if (!input) return stop(Exit::kRefused, input.error().message());
    const Exit status = save_test(puzzle, options, numbered(number, count), *input);
    if (status != Exit::kDone) return status;
  }
  return Exit::kDone;
}

Exit save_suite(const Puzzle& puzzle, const GenerateOptions& options) {
  const std::vector<SuiteTest> tests = suite_of(puzzle);
  std::size_t number = 0;
  for (const SuiteTest& test : tests) {
    const std::string name =
        std::format("{}-{}-{}", numbered(++number, tests.size()), test.group, test.name);
    const Exit status = save_test(puzzle, options, name, test.input);
    if (status != Exit::kDone) return status;
  }
  return Exit::kDone;
}

}  // namespace

Exit stop(Exit status, std::string_view message) {
  std::cerr << "triptych: " << message << '\n';
  return status;
}

Exit solve(const Puzzle& puzzle, const SolveOptions& options) {
  const auto input = read_input(options.input);
  if (!input) return stop(Exit::kFailed, input.error());
  const auto judgement = run(puzzle.judge(*input, options.language));
  if (!judgement) {
    report(options.input, judgement.error(), "");
    return Exit::kRefused;
  }
  for (const Diagnostic& warning : judgement->warnings.list())
    report(options.input, warning, "warning: ");
  return save(options.output, judgement->output);
}

Exit generate(const Puzzle& puzzle, const GenerateOptions& options) {
  if (options.suite) return save_suite(puzzle, options);
  if (options.count) return generate_tests(puzzle, options, *options.count);
  const auto input = run(puzzle.generate(options.request));
  if (!input) return stop(Exit::kRefused, input.error().message());
  return save(options.output, in_order(*input, options.size_order));
}

}  // namespace triptych::cli
