// The tic-tac-toe calls of the package, as JSON. web/tictactoe/results.ts has their types.
#pragma once

#include <string>
#include <string_view>

namespace triptych::tictactoe {

// A game is written as its starter and its squares, such as "X408".
std::string explain_reply(std::string_view input);
std::string masterly_games_reply(std::string_view input);
std::string complete_game_reply(std::string_view input, std::string_view start, bool masterly);
std::string play_reply(std::string_view game);

}  // namespace triptych::tictactoe
