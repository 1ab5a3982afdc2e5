#include "tictactoe/inputs.h"

#include "tictactoe/parse.h"
#include "tictactoe/tasks.h"

namespace triptych::tictactoe {

Task<Result<std::string>> protocol_as_test(std::string_view input) {
  Warnings warnings;
  co_return parse(input, warnings).transform([&](const Protocol& protocol) {
    return protocol.well_formed() ? protocol.board.text() : std::string{input};
  });
}

Task<Result<std::string>> board_as_test(std::string_view input) {
  Warnings warnings;
  co_return nine_marks(input, warnings).transform(&Board::text);
}

Task<Result<std::string>> finished_board_as_test(std::string_view input) {
  Warnings warnings;
  const auto answer = nine_marks(input, warnings).and_then(count_games);
  if (!answer) co_return Refusal{answer.error()};
  co_return co_await board_as_test(input);
}

}  // namespace triptych::tictactoe
