// The random parts that the generators share. What a seed of `generate` gives depends on each.
#pragma once

#include "core/random.h"
#include "tictactoe/board.h"

namespace triptych::tictactoe {

// Plays at random until the game is over or has `most_moves`.
Board random_game(Random& random, int most_moves);
Board any_letters(Random& random);
// The loser takes the first empty square. There must be one.
Board with_move_after_win(Board won);

}  // namespace triptych::tictactoe
