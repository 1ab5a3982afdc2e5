#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <set>
#include <sstream>
#include <string>
#include <utility>

#include "oracles/cases.h"
#include "puzzles.h"
#include "ships/search/search.h"

namespace triptych {
namespace {

constexpr std::array kDifficulties = {Difficulty::kEasy, Difficulty::kMedium, Difficulty::kHard};

Judgement judged(const Puzzle& puzzle, const std::string& input) {
  return run(puzzle.judge(input, Language::kEnglish)).value();
}

TEST(Generate, EveryMazeSizeHasAWinningBoardOrIsRefusedAsTooSmall) {
  for (int size = 3; size <= 25; ++size) {
    for (const Difficulty difficulty : kDifficulties) {
      const auto input =
          run(maze::generate({.seed = 7, .size = Size{size, size}, .difficulty = difficulty}));
      if (size == 3 || (size == 4 && difficulty != Difficulty::kEasy)) {
        EXPECT_EQ(input.error().name(), "too-small");
      } else {
        EXPECT_GT(std::stoi(judged(maze::kPuzzle, input.value()).output), 0) << size;
      }
    }
  }
}

TEST(Generate, TheLeastNewSizeIsTheFirstThatGivesAPuzzle) {
  for (const Puzzle& puzzle : kPuzzles) {
    if (!puzzle.sizes) continue;
    const auto least_sizes = puzzle.least_new_size.value_or(std::array{0, 0, 0});
    for (const Difficulty difficulty : kDifficulties) {
      const int least = least_sizes[std::to_underlying(difficulty)];
      for (int size = 0; size <= least; ++size) {
        const Request request{.seed = 1, .size = Size{size, size}, .difficulty = difficulty};
        EXPECT_EQ(run(puzzle.generate(request)).has_value(), size == least)
            << puzzle.name << ' ' << size;
      }
    }
  }
}

TEST(Generate, AShipsLessonHasTheSizeAndAnswerAskedForAndSeveralLayouts) {
  std::uint32_t seed = 0;
  for (const Size size : {Size{8, 8}, Size{6, 7}, Size{12, 4}, Size{16, 16}}) {
    for (const Difficulty difficulty : kDifficulties) {
      for (const bool yes : {true, false}) {
        const auto input =
            run(ships::generate(
                    {.seed = ++seed, .size = size, .difficulty = difficulty, .answer = yes}))
                .value();
        EXPECT_TRUE(input.starts_with(std::to_string(size.width) + ' ' +
                                      std::to_string(size.height) + '\n'));
        EXPECT_EQ(judged(ships::kPuzzle, input).verdicts, yes ? "y" : "n");
        EXPECT_GT(run(ships::list_layouts(oracle::boards_in(input).at(0), {})).layouts.size(), 1U);
      }
    }
  }
}

TEST(Generate, AnImpossibleShipsRequestIsRefusedWithItsReason) {
  const auto code_for = [](Size size, bool yes) {
    return run(ships::generate({.size = size, .answer = yes})).error().name();
  };
  EXPECT_EQ(code_for({7, 4}, true), "no-fleet-at-size");
  EXPECT_EQ(code_for({15, 2}, false), "too-small");
  EXPECT_EQ(code_for({17, 4}, true), "size-out-of-range");
}

TEST(Generate, TheTestsMixKeepsThePromisesAndHasTheEdgeCases) {
  std::set<std::string> seen;
  for (std::uint32_t seed = 0; seed < 60; ++seed) {
    for (const Puzzle& puzzle : kPuzzles) {
      const std::string input = run(puzzle.generate({.seed = seed, .mix = Mix::kTests})).value();
      const Judgement judgement = judged(puzzle, input);
      EXPECT_TRUE(judgement.warnings.list().empty()) << input;
      seen.insert({judgement.output, input.substr(0, input.find('\n'))});
      if (puzzle.name != "ships") continue;
      const auto listing =
          run(ships::list_layouts(oracle::boards_in(input).at(0), {.more_than = 1}));
      if (listing.complete) seen.insert("one layout");
    }
  }
  for (const auto* edge : {"NAV KOREKTS DESU PROTOKOLS.\n", "DESAS NAV PABEIGTAS.\n",
                           "PROTOKOLAM ATBILST 0 MEISTARVARIANTI.\n", "0\n", "3", "25", "15 2",
                           "16 16", "one layout"}) {
    EXPECT_TRUE(seen.contains(edge)) << edge;
  }
}

TEST(Generate, ASmallInputKeepsThePromisesAndTheSize) {
  Random random{1};
  for (const Puzzle& puzzle : kPuzzles) {
    for (int size = 0; size <= 26; ++size) {
      const std::string input = run(puzzle.small_input(random, size));
      EXPECT_EQ(run(puzzle.inputs.as_test(input)).value_or(""), input);
      std::istringstream size_line{input};
      for (int side = 0; size_line >> side;) EXPECT_LE(side, std::max(size, 6)) << input;
    }
  }
}

}  // namespace
}  // namespace triptych
