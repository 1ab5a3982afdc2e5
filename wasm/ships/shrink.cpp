#include "ships/shrink.h"

#include <cstddef>
#include <utility>
#include <vector>

#include "ships/parse.h"

namespace triptych::ships {
namespace {

constexpr int kNoCut = kMostSize;

Board without(const Board& board, int cut_row, int cut_column) {
  const auto squeezed = [&](const Bitboard& squares) {
    Bitboard kept;
    for (const int square : squares) {
      const int row = row_of(square);
      const int column = column_of(square);
      if (row == cut_row || column == cut_column) continue;
      kept.add(square_at(row < cut_row ? row : row - 1, column < cut_column ? column : column - 1));
    }
    return kept;
  };
  return {board.width - (cut_column == kNoCut ? 0 : 1), board.height - (cut_row == kNoCut ? 0 : 1),
          squeezed(board.hits), squeezed(board.unknown)};
}

int cuts_across(int side) { return side > kLeastSize ? side : 0; }

// Cutting a row or a column, and uncovering a square as water or as a hit.
int changes_to(const Board& board) {
  return cuts_across(board.height) + cuts_across(board.width) + (2 * board.unknown.count());
}

Board changed(const Board& board, int change) {
  if (change < cuts_across(board.height)) return without(board, change, kNoCut);
  change -= cuts_across(board.height);
  if (change < cuts_across(board.width)) return without(board, kNoCut, change);
  change -= cuts_across(board.width);
  for (const bool hit : {false, true}) {
    for (const int square : board.unknown) {
      if (change-- == 0) return board.uncovered(square, hit);
    }
  }
  return board;
}

int games_to_drop(const std::vector<Board>& games) {
  return games.size() > 1 ? static_cast<int>(games.size()) : 0;
}

std::string changed_file(std::vector<Board> games, int change) {
  if (change < games_to_drop(games)) {
    games.erase(games.begin() + change);
    return file_of(games);
  }
  change -= games_to_drop(games);
  auto game = games.begin();
  for (; change >= changes_to(*game); ++game) change -= changes_to(*game);
  *game = changed(*game, change);
  return file_of(games);
}

}  // namespace

SimplerInputs simpler_inputs(std::string_view input) {
  Warnings warnings;
  auto reader = GameReader::open(input, warnings);
  if (!reader) return {};
  std::vector<Board> games;
  while (const auto game = reader->next(warnings).value_or(std::nullopt))
    games.push_back(game->board);

  std::size_t count = games_to_drop(games);
  for (const Board& board : games) count += changes_to(board);
  return {count, [games = std::move(games)](std::size_t index) {
            return changed_file(games, static_cast<int>(index));
          }};
}

}  // namespace triptych::ships
