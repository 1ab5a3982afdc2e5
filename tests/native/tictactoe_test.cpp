#include "oracles/tictactoe.h"

#include <gtest/gtest.h>

#include <string>

#include "tictactoe/puzzle.h"

namespace triptych::tictactoe {
namespace {

std::string protocol_number(int number) {
  std::string protocol;
  for (int square = 0; square < 9; ++square, number /= 3)
    protocol += std::string_view{"TXO"}[number % 3];
  return protocol;
}

TEST(TicTacToe, EveryProtocolAgreesWithPlayingOutEveryGame) {
  const auto positions = oracle::all_positions();
  int games = 0;
  int masterly = 0;
  for (int number = 0; number < 19683; ++number) {
    const std::string protocol = protocol_number(number);
    const auto found = positions.find(protocol);
    std::string expected = "NAV KOREKTS DESU PROTOKOLS.\n";
    if (found != positions.end() && found->second.finished) {
      expected =
          "PROTOKOLAM ATBILST " + std::to_string(found->second.masterly) + " MEISTARVARIANTI.\n";
      Warnings warnings;
      const Count count = answer_to(parse(protocol, warnings).value()).count;
      ASSERT_EQ(count.games, found->second.games) << protocol;
      games += count.games;
      masterly += count.masterly;
    } else if (found != positions.end()) {
      expected = "DESAS NAV PABEIGTAS.\n";
    }
    ASSERT_EQ(run(judge(protocol, Language::kEnglish)).value().output, expected) << protocol;
  }
  EXPECT_EQ(positions.size(), 8533U);
  EXPECT_EQ(games, 510'336);
  EXPECT_EQ(masterly, 111'296);
}

TEST(TicTacToe, AMalformedProtocolGetsAVerdictAWarningAndACorrection) {
  for (const auto* typed : {"oxoxxtoxo", "0X0XXT0X0", "OXOXXTOXOT", "OXO\nXXT\nOXO",
                            "O X O X X . O X O", "ОХОХХTОХО"}) {
    Warnings warnings;
    const Protocol protocol = parse(typed, warnings).value();
    EXPECT_EQ(answer_to(protocol).verdict, Verdict::kInvalid) << typed;
    EXPECT_FALSE(warnings.list().empty()) << typed;
    EXPECT_EQ(protocol.board.protocol(), "OXOXXTOXO") << typed;
  }
}

}  // namespace
}  // namespace triptych::tictactoe
