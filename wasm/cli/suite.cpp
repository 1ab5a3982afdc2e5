#include "cli/suite.h"

#include <cstddef>
#include <initializer_list>
#include <ranges>

namespace triptych::cli {
namespace {

using namespace std::string_view_literals;

struct SuiteFile {
  std::string_view puzzle;
  std::string_view text;
};

constexpr std::initializer_list<SuiteFile> kFiles = {
#include "suite_files.inc"
};

// A line `=== GROUP NAME` begins a test, and its input runs up to the next such line.
std::vector<SuiteTest> read_tests(std::string_view text) {
  constexpr std::string_view kMark = "=== ";
  std::vector<SuiteTest> tests;
  for (const auto piece : std::views::split(text, '\n')) {
    std::string_view line{piece};
    const std::string_view rest = text.substr(line.data() - text.data());
    if (!line.starts_with(kMark)) continue;
    if (!tests.empty()) tests.back().input.remove_suffix(rest.size());
    const std::string_view input = rest.substr(line.size() + 1);
    line.remove_prefix(kMark.size());
    const std::size_t space = line.find(' ');
    tests.push_back({line.substr(0, space), line.substr(space + 1), input});
  }
  for (SuiteTest& test : tests) test.hardest = test.group == tests.back().group;
  return tests;
}

}  // namespace

std::vector<SuiteTest> suite_of(const Puzzle& puzzle) {
  for (const SuiteFile& file : kFiles) {
    if (file.puzzle == puzzle.name) return read_tests(file.text);
  }
  return {};
}

}  // namespace triptych::cli
