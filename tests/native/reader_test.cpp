#include <gtest/gtest.h>

#include <format>
#include <string>
#include <string_view>
#include <vector>

#include "cli/decode.h"
#include "contest/compare.h"
#include "puzzles.h"

namespace triptych {
namespace {

using namespace std::string_literals;

// The output and the warnings' codes, or the refusal and its place.
std::string outcome(std::string_view puzzle, const std::string& input) {
  const std::string text = cli::decode(input);
  const auto judgement = run(puzzle_named(puzzle).judge(text, Language::kEnglish));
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
                      {"M\xE2jas darbs\n" + kGame, "y title-skipped"},
                      {"\xFE\xFF" + utf16(kGame, true), "y"},
                      {"\uFEFF" + kGame + "\uFEFF" + kGame, "yy"},
                      {"1. Sample\n```text\n" + kGame + "0 0\n```\n",
                       "y title-skipped fence-skipped fence-skipped"},
                      {"~~~\n" + kRow + kRow + "~~~", "y fence-skipped no-size-line fence-skipped"},
                      {kRow + kRow + "0 0", "y no-size-line"},
                      {"2 2\nXО\n..\n" + kGame, "iy no-fleet"},
                      {"0 0", ""},
                      {"\xFF\xFE" + utf16(kGame + "\x1A", false), "y"},
                      {"Sample\n------\n" + kGame, "y title-skipped title-skipped"},
                  });
}

TEST(Reader, NamesTheFirstOffendingPlaceInShips) {
  expect_outcomes("ships", {
                               {" \n\t\n", "1:1 empty-input"},
                               {"15 2\n.\x85\x85\n" + kRow, "2:2 not-text"},
                               {utf16(kGame, false), "1:2 not-text"},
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
                               {"4x2\n000x\n0x00\n" + kGame, "1:1 bad-size-line"},
                               {"4,2\n000x\n0x00\n" + kGame, "2:1 bad-cell"},
                               {kGame + "15x2\n" + kRow + kRow, "4:1 bad-size-line"},
                               {"4 17\n", "1:3 size-out-of-range"},
                               {"4x2\n....\n....\n", "1:1 bad-size-line"},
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
                               {"15 2\n\0"s + kRow + kRow + "\n", "2:1 not-text"},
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

TEST(Reader, TakesCsvAndRowsThatAreRunTogether) {
  const std::string impossible = "i no-fleet";
  expect_outcomes(
      "ships",
      {
          {"3,2,\nx,o,.\n,,\nx,o,.\n0,0,\n", impossible},
          {R"("3";"2";"")"
           "\n"
           R"("x";"o";".")"
           "\n"
           R"("x";"o";".")",
           impossible},
          {",,,\n,3, 2\n, x , o , .\n,x,o,.", impossible},
          {"3 2,\nxo.,\n\"xo.\",\n", impossible},
          {"3,2, x,o,. x,o,. ,, 0,0,", impossible},
          {"x,o,,\no,x,,\n", "i no-size-line no-fleet"},
          {"sep=;\nSample;;\n;;\n2;2;\nx;o;\no;x;", "i title-skipped title-skipped no-fleet"},
          {"15 2 …………… …………… 2 15\u00A0" + kRow + "............... 0 0", "yy"},
          {"3\n2 xo.\nxo. 0\n0", impossible},
          {"3 2\nxo. xo.", impossible},
          {"2 2 x o\no\nx", impossible},
          {"Sample 1\n```\n3 2 xo. xo. 0 0\n```",
           "i title-skipped fence-skipped fence-skipped no-fleet"},
          // A game in another form is no title, and a title with numbers or marks is no game.
          {"\"2\",\"2\"\n\"x\",\"o\"\n\"o\",\"o\"\n" + kGame, "iy no-fleet"},
          {"1,2,ox,ox\n13 4 box\n\"Box\"\n" + kGame, "y title-skipped title-skipped title-skipped"},
      });
  expect_outcomes(
      "maze",
      {
          {"3,,\n###,###,###\n\"###\",BBB,###\n###,###,###", "0\n"},
          {"###;###;###\n###;BBB;###\n###;###;###", "0\n no-size-line"},
          {"3 ######### ###BBB###\n#########", "0\n"},
          {"\"1\" 1\nMazes\n3 ######### ###BBB### #########", "0\n title-skipped title-skipped"},
          {"3 ### ### ### ###\nBBB ### ### ### ###", "0\n"},
          {"Maze\n4\n############ ###BBB…### ###……### ############", "0\n title-skipped"},
      });
}

TEST(Reader, NeverCutsOrJoinsRowsToMakeThemFit) {
  expect_outcomes("ships", {
                               {"4 3 xo. .xxoo xxoo", "1:8 row-length"},
                               {"4 3 xxoo\nxx oo xxoo", "2:3 row-length"},
                               {"4 2 xxoo xxoo 4 2\nxxoo xxo 0 0", "2:9 row-length"},
                               {"4 2 xxooxxoo", "1:1 size-mismatch"},
                               {"4 3 xxoo xxoo 0 0", "1:1 size-mismatch"},
                               {"3 3\nx o\n. x x o\no o o", "2:4 row-length"},
                               {"4 4\nx x o o x x o o\nx x o o x x o o", "1:1 size-mismatch"},
                               {"3 2 x o . x o .", "1:1 row-ends-unclear"},
                               {"2 2 x o .", "1:1 cell-count"},
                               {"4 2\nx 0 0 x\nx x o o", "2:3 bad-cell"},
                               {"2 2 xx oo 0 0 2 2 xx oo", "1:15 trailing-text"},
                               {"4 2 0000 000x\n2 2 xx oo", "1:1 bad-size-line"},
                               {"Sample 2 2 xx oo\n2 2 xx oo", "1:1 bad-size-line"},
                               {"3,2\nx,,o,.\nx,o,.", "2:3 empty-cell"},
                               {",x,o\nx,o,", "1:1 empty-cell"},
                               {"3,2\nx,o,\nx,o,.", "2:4 row-length"},
                               {"4,2\nx,oo,.\nx,o,.,.", "2:3 bad-cell"},
                               {"4 2\nxo,..\n....", "2:3 bad-cell"},
                               {"4 2\nxo\"..\n....", "2:3 bad-cell"},
                               {"x,o,,\no,x,,\n" + kGame, "3:1 trailing-text"},
                           });
  expect_outcomes("maze", {
                              {"3 ######### ###BBB ############", "1:19 row-length"},
                              {"3 ######### ###BBB###", "1:1 row-count"},
                              {"3 ######### ###BBB### ######### #########", "1:33 trailing-text"},
                              {"3 ### ### ### ###\n... BBB ### ### ###", "2:5 open-border"},
                              {"3\n###,###,###\n###,,###\n###,###,###", "3:5 empty-cell"},
                          });
}

TEST(Reader, SaysWhatToWriteBeforeRowsThatAreRunTogether) {
  const auto message = [](std::string_view puzzle, std::string_view input) {
    return run(puzzle_named(puzzle).judge(input, Language::kEnglish)).error().message();
  };
  const auto advice = [](std::string_view size) {
    return std::format(
        "the rows are run together, with no size to cut them by; write the size "
        "before them, such as \"{}\", or put each row on its own line",
        size);
  };
  EXPECT_EQ(message("ships", "xo. xo."), advice("3 2"));
  EXPECT_EQ(message("ships", "xo.. xo..\nxxxx"), advice("4 3"));
  EXPECT_EQ(message("maze", "######### ###BBB### #########"), advice("3"));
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

TEST(Compare, ReadsALongLineToItsEndAndShowsWhereItDiffers) {
  const std::string start(5000, '7');
  const std::string shown = "…" + start.substr(0, 40);
  EXPECT_FALSE(first_difference(start + "ā", start + "ā \n"));
  const Difference inside =
      first_difference(start + "ā", start + "ē" + start).value_or(Difference{});
  EXPECT_EQ(inside.expected, shown + "ā");
  EXPECT_EQ(inside.found, shown + "ē" + start.substr(0, 159) + "…");
  EXPECT_EQ(first_difference(start, start + "7").value_or(Difference{}).expected, shown);
}

}  // namespace
}  // namespace triptych
