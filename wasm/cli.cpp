// The command-line front end: declares the options and hands them to cli/commands.h.
#include <CLI/CLI.hpp>
#include <charconv>
#include <csignal>
#include <exception>
#include <map>
#include <set>
#include <string>
#include <utility>

#include "cli/commands.h"
#include "puzzles.h"

namespace triptych::cli {
namespace {

std::set<std::string> puzzle_names() {
  std::set<std::string> names;
  for (const Puzzle& puzzle : kPuzzles) names.emplace(puzzle.name);
  return names;
}

std::string yes_or_no_puzzles() {
  std::string names;
  for (const Puzzle& puzzle : kPuzzles) {
    if (puzzle.yes_or_no) names.append(names.empty() ? "" : " or ").append(puzzle.name);
  }
  return names;
}

template <class Value, class Target>
CLI::Option* add_choice(CLI::App& command, const std::string& flag, Target& target,
                        const std::map<std::string, Value>& choices, const std::string& help) {
  const auto choose = [&target, choices](const std::string& name) { target = choices.at(name); };
  return command.add_option_function<std::string>(flag, choose, help)
      ->check(CLI::IsMember(choices));
}

void add_language(CLI::App& command, Language& language) {
  add_choice<Language>(
      command, "--lang", language, {{"az", Language::kAzerbaijani}, {"en", Language::kEnglish}},
      "Wording of a ships verdict: bəli./xeyr. (az, the default) or yes./no. (en)");
}

// Decimal only: CLI11 would read a seed of 010 as octal.
template <class Number>
bool read_number(std::string_view text, Number& number) {
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc{} && end == text.data() + text.size();
}

void add_request(CLI::App& command, std::string& puzzle, Request& request) {
  command.add_option("PUZZLE", puzzle, "Which puzzle")
      ->required()
      ->check(CLI::IsMember(puzzle_names()));
  const auto set_seed = [&request](const std::string& text) {
    if (!read_number(text, request.seed)) {
      throw CLI::ValidationError("--seed",
                                 "expected a whole number from 0 to 4294967295, found " + text);
    }
  };
  const auto set_size = [&request](std::string_view text) {
    const std::size_t cross = text.find_first_of("xX");
    Size size;
    if (!read_number(text.substr(0, cross), size.width) ||
        !read_number(text.substr(cross + 1), size.height)) {
      throw CLI::ValidationError("--size",
                                 "expected N or WIDTHxHEIGHT, found " + std::string{text});
    }
    request.size = size;
  };
  command
      .add_option_function<std::string>("--seed", set_seed,
                                        "The same seed gives the same puzzle (default 1)")
      ->type_name("N");
  command.add_option_function<std::string>("--size", set_size, "Size of a maze or a ships grid")
      ->type_name("N|WxH");
  add_choice<Difficulty>(
      command, "--difficulty", request.difficulty,
      {{"easy", Difficulty::kEasy}, {"medium", Difficulty::kMedium}, {"hard", Difficulty::kHard}},
      "How much there is to count");
  add_choice<bool>(command, "--answer", request.answer, {{"yes", true}, {"no", false}},
                   "The verdict of a ships board");
}

class CommandLine {
 public:
  CommandLine() {
    app_.set_version_flag("--version", "triptych " TRIPTYCH_VERSION);
    app_.footer(
        "Exit status: 0 done, 1 stress found a mistake, 2 input or options refused, 3 a file or "
        "program failed.");
    app_.require_subcommand(0, 1);
    for (const Puzzle& puzzle : kPuzzles) add_solve(puzzle);
    add_generate();
    add_stress();
  }

  Exit run(int count, char** arguments) {
    try {
      app_.parse(count, arguments);
    } catch (const CLI::ParseError& error) {
      return app_.exit(error) == 0 ? Exit::kDone : Exit::kRefused;
    }
    if (app_.get_subcommands().empty())
      return stop(Exit::kRefused, "expected a subcommand\n" + app_.help());
    return status_;
  }

 private:
  void add_solve(const Puzzle& puzzle) {
    CLI::App& command =
        *app_.add_subcommand(std::string{puzzle.name}, std::string{puzzle.description});
    command.add_option("FILE", solving_.input, "Contest input (default: standard input)");
    command.add_option("-o,--output", solving_.output, "Write the output to this file")
        ->type_name("FILE");
    if (puzzle.yes_or_no) add_language(command, solving_.language);
    command.callback([this, &puzzle] { status_ = solve(puzzle, solving_); });
  }

  void add_generate() {
    CLI::App& command =
        *app_.add_subcommand("generate", "Make a puzzle, or tests for an online judge");
    add_request(command, puzzle_, generating_.request);
    CLI::Option* mix =
        add_choice<Mix>(command, "--mix", generating_.request.mix,
                        {{"lesson", Mix::kLesson}, {"tests", Mix::kTests}},
                        "Puzzles worth solving, or edge cases too (the default with --count)");
    CLI::Option* output =
        command.add_option("-o,--output", generating_.output, "A file, or with --count a folder");
    command.add_option("--count", generating_.count, "Write this many numbered .in and .out files")
        ->check(CLI::Range(1, 100'000))
        ->needs(output);
    add_language(command, generating_.language);
    command.callback([this, mix] {
      if (generating_.count && mix->empty()) generating_.request.mix = Mix::kTests;
      status_ = generate(chosen(generating_.request), generating_);
    });
  }

  void add_stress() {
    CLI::App& command =
        *app_.add_subcommand("stress", "Run a program on generated inputs until it is wrong");
    ProgramOptions& program = stressing_.program;
    add_request(command, puzzle_, stressing_.request);
    command.add_option("COMMAND", program.command, "The program and its arguments, after --")
        ->required();
    command.add_option("--runs", stressing_.runs, "How many inputs to try")
        ->check(CLI::Range(1, 100'000'000))
        ->capture_default_str();
    command.add_option("--time-limit", program.seconds, "Seconds for each input")
        ->check(CLI::Range(0.01, 3600.0))
        ->capture_default_str();
    command.add_flag("--files", program.uses_files,
                     "The program reads desum.in and writes desum.out");
    command.callback([this] { status_ = stress(chosen(stressing_.request), stressing_); });
  }

  [[nodiscard]] const Puzzle& chosen(const Request& request) const {
    const Puzzle& puzzle = puzzle_named(puzzle_);
    if (request.answer && !puzzle.yes_or_no) {
      throw CLI::ValidationError("--answer",
                                 "only " + yes_or_no_puzzles() + " has a yes or no answer");
    }
    return puzzle;
  }

  CLI::App app_{"Exact answers to three contest puzzles", "triptych"};
  std::string puzzle_;
  SolveOptions solving_;
  GenerateOptions generating_{.request = {.seed = 1}};
  StressOptions stressing_{.request = {.seed = 1, .mix = Mix::kTests}};
  Exit status_ = Exit::kDone;
};

}  // namespace
}  // namespace triptych::cli

int main(int count, char** arguments) {
  using triptych::cli::Exit;
  // A closed pipe or a size limit should be an error to report, not a silent death.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    return std::to_underlying(triptych::cli::CommandLine{}.run(count, arguments));
  } catch (const std::exception& error) {
    return std::to_underlying(triptych::cli::stop(Exit::kFailed, error.what()));
  }
}
