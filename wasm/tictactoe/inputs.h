// The inputs that the contest problem and each task may be given.
#pragma once

#include <string>
#include <string_view>

#include "contest/inputs.h"
#include "tictactoe/small_input.h"

namespace triptych::tictactoe {

// A malformed protocol stays as it was typed: the contest problem asks about those too.
Task<Result<std::string>> protocol_as_test(std::string_view input);
Task<Result<std::string>> board_as_test(std::string_view input);
Task<Result<std::string>> finished_board_as_test(std::string_view input);

inline constexpr InputRules kAnyProtocol{protocol_as_test};
inline constexpr InputRules kAnyBoard{board_as_test};
inline constexpr InputRules kFinishedBoard{finished_board_as_test, small_finished_input};
inline constexpr InputRules kBoardWithThreats{board_as_test, small_threatening_input};

}  // namespace triptych::tictactoe
