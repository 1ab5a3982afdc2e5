#include "cli/commands.h"

#include <algorithm>
#include <filesystem>
#include <format>
#include <iostream>
#include <system_error>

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

Exit generate_tests(const Puzzle& puzzle, const GenerateOptions& options, int count) {
  const auto digits = std::max<std::size_t>(2, std::to_string(count).size());
  Request request = options.request;
  for (int number = 1; number <= count; ++number, ++request.seed) {
    const auto input = run(puzzle.generate(request));
    const auto judgement = input.and_then(
        [&](const std::string& text) { return run(puzzle.judge(text, options.language)); });
    if (!judgement) return stop(Exit::kRefused, judgement.error().message());

    std::error_code error;
    std::filesystem::create_directories(options.output, error);
    if (error)
      return stop(Exit::kFailed,
                  std::format("cannot create {}: {}", options.output, error.message()));
    const std::string stem = std::format("{}/{:0{}}", options.output, number, digits);
    if (save(stem + ".in", *input) != Exit::kDone ||
        save(stem + ".out", judgement->output) != Exit::kDone) {
      return Exit::kFailed;
    }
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
  if (options.count) return generate_tests(puzzle, options, *options.count);
  const auto input = run(puzzle.generate(options.request));
  return input ? save(options.output, *input) : stop(Exit::kRefused, input.error().message());
}

}  // namespace triptych::cli
