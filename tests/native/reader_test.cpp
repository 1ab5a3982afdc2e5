#include <gtest/gtest.h>

#include <format>
#include <string>
#include <string_view>
#include <vector>

#include "contest/compare.h"
#include "puzzles.h"

namespace triptych {
namespace {

using namespace std::string_literals;

// The output and the warnings' codes, or the refusal and its place.
std::string outcome(std::string_view puzzle, const std::string& input) {
  const auto judgement = run(puzzle_named(puzzle).judge(input, Language::kEnglish));
  if (!judgement) {
    const Diagnostic& error = judgement.error();
    return std::format("{}:{} {}", error.place.line, error.place.column, error.name());
  }
  std::string said = judgement->verdicts.empty() ? judgement->output : judgement->verdicts;
  for (const Diagnostic& warning : judgement->warnings.list())
    said += std::format(" {}", warning.name());
  return said;
}

struct Example {
  std::string input;
  std::string outcome;
};

void expect_outcomes(std::string_view puzzle, const std::vector<Example>& examples) {
  for (const Example& example : examples)
    EXPECT_EQ(outcome(puzzle, example.input), example.outcome) << example.input;
}

std::string utf16(std::string_view ascii, bool big_endian) {
  std::string bytes;
  for (const char letter : ascii)
    bytes += big_endian ? std::string{'\0', letter} : std::string{letter, '\0'};
  return bytes;
}

const std::string kRow = "...............\n";
const std::string kGame = "15 2\n" + kRow + kRow;

TEST(Reader, TakesShipsAsPeopleSaveThem) {
  expect_outcomes("ships",
                  {
                      {kGame, "y"},
                      {"2 15\n" + kRow + kRow + "0 0\n\x1A\x1A\n", "y"},
                      {"15\t2\r" + kRow + "\r\r\n" + kRow, "y"},
                      {"15\u00A02\u2028……………\u2028 \u00A0……………", "y"},
                      {"15 2\n\x85\x85\x85\x85\x85\xA0\n" + kRow, "y"},
                      {utf16(kGame, false), "y"},
                      {utf16(kGame, true), "y"},
                      {"\xFE\xFF" + utf16(kGame, true), "y"},
                      {"\uFEFF" + kGame + "\uFEFF" + kGame, "yy"},
                      {"1. Sample\n```text\n" + kGame + "0 0\n```\n",
                       "y title-skipped fence-skipped fence-skipped"},
                      {"~~~\n" + kRow + kRow + "~~~", "y fence-skipped no-size-line fence-skipped"},
                      {kRow + kRow + "0 0", "y no-size-line"},
                      {"2 2\nXО\n..\n" + kGame, "iy no-fleet"},
                      {"0 0", ""},
                      {"\xFF\xFE" + utf16(kGame, false) + "\x1A", "y"},
                      {"Sample\n------\n" + kGame, "y title-skipped title-skipped"},
                  });
}

TEST(Reader, NamesTheFirstOffendingPlaceInShips) {
  expect_outcomes("ships", {
                               {" \n\t\n", "1:1 empty-input"},
                               {"4 3\n...\n....\n....\n", "2:4 row-length"},
                               {"4 3\n....\n.....\n..?.\n", "3:5 row-length"},
                               {"4 2\n……\n....\n", "2:2 row-length"},
                               {"4 2\n  хх?.\n....\n", "2:5 bad-cell"},
                               {"4 2\n0o..\n....\n", "2:1 bad-cell"},
                               {"4 2\n...\n...\n", "1:1 size-mismatch"},
                               {"4 3\n....\n....\n0 0\n", "1:1 size-mismatch"},
                               {"4 2\n....\n....\n....\n", "1:1 size-mismatch"},
                               {"4 2\n", "1:1 size-mismatch"},
                               {"4 3\nxxxx\n000x\nxxxx\n", "3:1 bad-cell"},
                               {"```" + kRow + kRow + kRow, "1:1 bad-cell"},
                               {kRow + kRow + "~~~............", "3:1 bad-cell"},
                               {"4,2\n000x\n0x00\n" + kGame, "1:1 bad-size-line"},
                               {kGame + "15,2\n" + kRow + kRow, "4:1 bad-size-line"},
                               {"4 17\n", "1:3 size-out-of-range"},
                               {"4,2\n....\n....\n", "1:1 bad-size-line"},
                               {"Title\n-4 2\n....\n....\n", "2:1 bad-size-line"},
                               {"99999999999999999999 2\n..\n..\n", "1:1 bad-size-line"},
                               {"Title\n" + kRow + kRow, "1:1 bad-cell"},
                               {"..?....\n" + kGame, "1:3 bad-cell"},
                               {"...\n" + kRow + kRow, "1:4 row-length"},
                               {kRow, "1:1 size-out-of-range"},
                               {kRow + kRow + kGame, "3:1 trailing-text"},
                               {kGame + "0 0\n" + kGame, "5:1 trailing-text"},
                               {kGame + "\x1A" + kGame, "4:1 bad-cell"},
                               {kGame + "```\n" + kGame, "5:1 trailing-text"},
                               {"15 2\n\0"s + kRow + kRow + "\n", "2:1 bad-cell"},
                           });
}

TEST(Reader, NamesTheFirstOffendingPlaceInAMaze) {
  const std::string wall = "#########\n";
  const auto around = [&](const std::string& row) { return wall + row + "\n" + wall; };
  expect_outcomes("maze", {
                              {"### MOO\n3\n" + around("### bbb\t###"), "0\n title-skipped"},
                              {around("###BBB###"), "0\n no-size-line"},
                              {"3\n" + around("###B BB###"), "3:4 bad-cell"},
                              {"3\n" + around("###M14###"), "3:4 bad-cell"},
                              {"3\n" + around("###BBB##"), "3:7 bad-cell"},
                              {"3\n" + around("###BBB"), "3:7 row-length"},
                              {"3\n" + around("###BBB...###"), "3:10 row-length"},
                              {"3\n" + around("…BBB###"), "3:1 open-border"},
                              {"3\n" + around("###...###"), "1:1 no-start"},
                              {"3\n" + wall + "###BBB###\n", "1:1 row-count"},
                              {"3\n" + around("###BBB###") + wall, "5:1 trailing-text"},
                              {"2\n", "1:1 size-out-of-range"},
                              {"3 3\n" + around("###BBB###"), "1:1 bad-size-line"},
                              {"######\n###BBB###\n" + wall, "1:7 row-length"},
                              {"Title\n" + around("###BBB###"), "1:1 bad-cell"},
                          });
}

TEST(Reader, RefusesPastItsLimits) {
  std::string file;
  for (int game = 0; game <= ships::kMostGames; ++game) file += "2 2\noo\noo\n";
  EXPECT_EQ(outcome("ships", file), "300001:1 too-many-games");
  for (const Puzzle& puzzle : kPuzzles) {
    EXPECT_EQ(outcome(puzzle.name, std::string(text::kMostBytes + 1, 'x')), "1:1 input-too-large");
  }
}

TEST(Reader, CountsTheWarningsThatItLeavesOut) {
  std::string file;
  for (int game = 0; game < 130; ++game) file += "2 2\noo\noo\n";
  const auto warnings = run(ships::judge(file, Language::kEnglish)).value().warnings.list();
  EXPECT_EQ(warnings.size(), 101U);
  EXPECT_EQ(warnings.back().message(), "further warnings, not shown: 30");
}

TEST(Compare, ForgivesOnlyWordingAndTrailingSpace) {
  const std::string right = "Game #1\nyes.\n\nGame #2\nno.\n\n";
  const auto line_of = [&](std::string_view output) {
    return first_difference(right, output).value_or(Difference{}).line;
  };
  EXPECT_EQ(line_of("Game #1 \r\nbəli.\r\n\r\nGame #2\r\nxeyr.\t"), 0);
  EXPECT_EQ(line_of(right + "\n \n"), 0);
  EXPECT_EQ(line_of(" " + right), 1);
  EXPECT_EQ(line_of("Game #1\nyes.\nGame #2\nno.\n"), 3);
  EXPECT_EQ(line_of("Game #1\nyes.\n\nGame #2\nbəli.\n"), 5);
  EXPECT_EQ(line_of(right + "debug"), 7);
  EXPECT_EQ(line_of("Game #1\nyes." + std::string(500, ' ') + "x"), 2);
}

}  // namespace
}  // namespace triptych
