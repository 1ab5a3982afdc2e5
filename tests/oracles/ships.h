// Plain solutions of Ships that share only the board type with the solver: most-constrained-first
// backtracking with no bound and no learning, which is also the benchmark's baseline, and minimax.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "ships/board.h"

namespace oracle {

using triptych::ships::Bitboard;
using triptych::ships::Board;

struct Piece {
  int ship = 0;
  Bitboard squares;
};

using Cells = std::array<std::pair<int, int>, 4>;

// Each with its first cell at (0, 0).
inline std::set<Cells> rotations_of(Cells cells) {
  std::set<Cells> rotations;
  for (int turn = 0; turn < 4; ++turn) {
    for (auto& cell : cells) cell = {cell.second, -cell.first};
    std::ranges::sort(cells);
    const auto [top, left] = cells[0];
    for (auto& cell : cells) cell = {cell.first - top, cell.second - left};
    rotations.insert(cells);
  }
  return rotations;
}

inline std::vector<Piece> all_pieces(const Board& board) {
  constexpr std::array<Cells, 7> kTetrominoes = {{
      {{{0, 0}, {0, 1}, {0, 2}, {0, 3}}},
      {{{0, 0}, {0, 1}, {1, 0}, {1, 1}}},
      {{{0, 0}, {0, 1}, {0, 2}, {1, 1}}},
      {{{0, 1}, {0, 2}, {1, 0}, {1, 1}}},
      {{{0, 0}, {0, 1}, {1, 1}, {1, 2}}},
      {{{0, 0}, {1, 0}, {1, 1}, {1, 2}}},
      {{{0, 2}, {1, 0}, {1, 1}, {1, 2}}},
  }};
  std::vector<Piece> pieces;
  for (int ship = 0; ship < 7; ++ship) {
    const Bitboard room = board.not_water();
    for (const Cells& cells : rotations_of(kTetrominoes[ship])) {
      for (const int anchor : room) {
        Piece piece{ship, {}};
        for (const auto [down, across] : cells) {
          const int row = (anchor / 16) + down;
          const int column = (anchor % 16) + across;
          if (row < 16 && column >= 0 && column < 16) piece.squares.add((row * 16) + column);
        }
        if ((piece.squares & room).count() == 4) pieces.push_back(piece);
      }
    }
  }
  return pieces;
}

class Backtracker {
 public:
  using Enough = std::function<bool(const std::vector<Bitboard>&)>;

  // Lists layouts until `enough` says so.
  static std::vector<Bitboard> layouts(const Board& board, Enough enough) {
    Backtracker search{board.hits, std::move(enough)};
    search.place(all_pieces(board), {}, 0);
    return std::move(search.found_);
  }

 private:
  Backtracker(const Bitboard& hits, Enough enough) : hits_(hits), enough_(std::move(enough)) {}

  // True once the search should stop.
  bool place(const std::vector<Piece>& pieces, const Bitboard& covered, unsigned placed) {
    const Bitboard open = hits_ - covered;
    if (open.count() > 28 - covered.count()) return false;
    if (placed == 127) {
      if (std::ranges::find(found_, covered) != found_.end()) return false;
      found_.push_back(covered);
      return enough_(found_);
    }
    const int choice = most_constrained(pieces, open, placed);
    std::vector<Piece> rest;
    for (const Piece& piece : pieces) {
      if (choice < 256 ? !piece.squares.has(choice) : piece.ship != choice - 256) continue;
      rest.clear();
      for (const Piece& other : pieces) {
        if (other.ship != piece.ship && !other.squares.meets(piece.squares)) rest.push_back(other);
      }
      if (place(rest, covered | piece.squares, placed | (1U << piece.ship))) return true;
    }
    return false;
  }

  // A hit's square, or 256 plus a ship.
  static int most_constrained(const std::vector<Piece>& pieces, const Bitboard& open,
                              unsigned placed) {
    std::array<int, 256 + 7> counts{};
    for (const Piece& piece : pieces) {
      ++counts[256 + piece.ship];
      for (const Bitboard hits = piece.squares & open; const int hit : hits) ++counts[hit];
    }
    int best = -1;
    const auto consider = [&](int choice) {
      best = best < 0 || counts[choice] < counts[best] ? choice : best;
    };
    for (const int hit : open) consider(hit);
    for (int ship = 0; ship < 7; ++ship) {
      if ((placed & (1U << ship)) == 0) consider(256 + ship);
    }
    return best;
  }

  Bitboard hits_;
  Enough enough_;
  std::vector<Bitboard> found_;
};

// Tries every shot in every position, with none of the solver's reasoning. Up to 32 layouts.
class Minimax {
 public:
  explicit Minimax(const std::vector<Bitboard>& layouts) : everyone_((1ULL << layouts.size()) - 1) {
    for (int square = 0; square < 256; ++square) {
      unsigned covering = 0;
      for (std::size_t i = 0; i < layouts.size(); ++i)
        covering |= layouts[i].has(square) ? 1U << i : 0;
      splits_.insert(covering);
    }
  }

  bool wins(int misses) { return wins(everyone_, misses); }

 private:
  bool wins(unsigned left, int misses) {
    if (misses < 0) return false;
    if ((left & (left - 1)) == 0) return true;
    if (const auto known = known_.find({left, misses}); known != known_.end()) return known->second;
    return known_[{left, misses}] = std::ranges::any_of(splits_, [&](unsigned covering) {
             const unsigned hit = left & covering;
             return hit != 0 && hit != left && wins(left & ~covering, misses - 1) &&
                    wins(hit, misses);
           });
  }

  unsigned everyone_;
  std::set<unsigned> splits_;
  std::map<std::pair<unsigned, int>, bool> known_;
};

}  // namespace oracle
