// Finds the fleets that fit a grid, by backtracking on the hit or ship with the fewest placements.
// Two things keep it from meeting the same failure over and over:
// - a piece is tried only if the other ships could share out the other hits, overlaps aside;
// - a dead end is remembered with the squares that were to blame, and known again by them.
#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

using Grid = std::vector<std::string>;
// Of unknown squares only, as row * 16 + column: the hits are in every layout.
using Squares = std::bitset<256>;

class Fleets {
 public:
  // The grid may have at most 28 hits.
  explicit Fleets(const Grid& grid) {
    for (const std::string& row : grid) {
      numbers_.emplace_back();
      for (const char c : row) {
        if (c == 'x') {
          numbers_.back().push_back(need_count_++);
        } else {
          numbers_.back().push_back(c == '.' ? kUnknown : kWater);
        }
      }
    }
    for (int ship = 0; ship < kShips; ++ship) add_pieces(ship);
    for (const Piece& piece : pieces_) {
      for (Needs left = piece.needs; left != 0; left &= left - 1) {
        meeting_[first(left)].push_back(&piece);
        shares_[first(left)].insert(piece.needs);
      }
    }
  }

  // Calls `visit` with the squares of each fleet, until it returns false.
  void for_each(std::function<bool(const Squares&)> visit) {
    visit_ = std::move(visit);
    Pieces all;
    for (const Piece& piece : pieces_) all.push_back(&piece);
    search((Needs{1} << need_count_) - 1, {}, all);
  }

 private:
  static constexpr int kShips = 7;
  static constexpr int kMostNeeds = kShips + 28;
  static constexpr int kUnknown = -1;
  static constexpr int kWater = -2;
  // A fleet meets every need exactly once. The first seven bits are the ships, the rest the hits.
  using Needs = std::uint64_t;
  using Shape = std::array<std::pair<int, int>, 4>;

  struct Piece {
    Needs needs;
    Squares squares;
  };
  using Pieces = std::vector<const Piece*>;

  static int first(Needs needs) { return __builtin_ctzll(needs); }

  static std::set<Shape> turns_of(int ship) {
    // I, O, T, S, Z, J and L, as squares of a grid that is four wide.
    constexpr std::array<std::array<int, 4>, kShips> kShapes = {{{0, 1, 2, 3},
                                                                 {0, 1, 4, 5},
                                                                 {0, 1, 2, 5},
                                                                 {1, 2, 4, 5},
                                                                 {0, 1, 5, 6},
                                                                 {0, 4, 5, 6},
                                                                 {2, 4, 5, 6}}};
    Shape shape;
    for (int i = 0; i < 4; ++i) shape[i] = {kShapes[ship][i] / 4, kShapes[ship][i] % 4};
    std::set<Shape> turns;
    for (int turn = 0; turn < 4; ++turn) {
      for (auto& square : shape) square = {square.second, -square.first};
      std::sort(shape.begin(), shape.end());
      const auto [top, left] = shape.front();
      for (auto& square : shape) square = {square.first - top, square.second - left};
      turns.insert(shape);
    }
    return turns;
  }

  void add_pieces(int ship) {
    for (const Shape& shape : turns_of(ship)) {
      for (int square = 0; square < 256; ++square) add_piece(ship, shape, square / 16, square % 16);
    }
  }

  void add_piece(int ship, const Shape& shape, int top, int left) {
    Piece piece{Needs{1} << ship, {}};
    for (const auto& [down, right] : shape) {
      const std::size_t row = top + down;
      const std::size_t column = left + right;
      if (row >= numbers_.size() || column >= numbers_[row].size()) return;
      const int number = numbers_[row][column];
      if (number == kWater) return;
      if (number == kUnknown) {
        piece.squares.set((row * 16) + column);
      } else {
        piece.needs |= Needs{1} << number;
      }
    }
    pieces_.push_back(piece);
  }

  // Could the ships cover the hits, if they were allowed to overlap on unknown squares?
  bool can_share_out(Needs needs) {
    const Needs hits = needs >> kShips;
    if (hits == 0) return true;
    if (std::bitset<28>(hits).count() > 4 * std::bitset<kShips>(needs).count()) return false;
    if (const auto known = shareable_.find(needs); known != shareable_.end()) return known->second;
    const std::set<Needs>& shares = shares_[kShips + first(hits)];
    return shareable_[needs] = std::any_of(shares.begin(), shares.end(),
                                           [&](Needs share) { return may_take(share, needs); });
  }

  bool may_take(Needs share, Needs needs) {
    return (share & ~needs) == 0 && can_share_out(needs & ~share);
  }

  static int scarcest(Needs needs, const Pieces& pieces) {
    std::array<int, kMostNeeds> options{};
    for (const Piece* piece : pieces) {
      for (Needs left = piece->needs; left != 0; left &= left - 1) ++options[first(left)];
    }
    int best = first(needs);
    for (Needs left = needs; left != 0; left &= left - 1) {
      if (options[first(left)] < options[best]) best = first(left);
    }
    return best;
  }

  // Adds a square that is in the way of each of the need's blocked pieces.
  void blame_blockers(int need, Needs needs, const Squares& taken, Squares& blame) {
    for (const Piece* piece : meeting_[need]) {
      const Squares overlap = piece->squares & taken;
      if (overlap.none() || (overlap & blame).any() || !may_take(piece->needs, needs)) continue;
      std::size_t square = 0;
      while (!overlap[square]) ++square;
      blame.set(square);
    }
  }

  // If no fleet is found, gives some of the `taken` squares that are enough to rule one out.
  std::optional<Squares> search(Needs needs, const Squares& taken, const Pieces& before) {
    if (needs == 0) {
      stopped_ = !visit_(taken);
      return std::nullopt;
    }
    const Squares untaken = ~taken;
    for (const Squares& blame : dead_ends_[needs]) {
      if ((blame & untaken).none()) return blame;
    }
    Pieces fitting;
    for (const Piece* piece : before) {
      if ((piece->squares & taken).none() && may_take(piece->needs, needs))
        fitting.push_back(piece);
    }
    const int need = scarcest(needs, fitting);
    Squares blame;
    bool found = false;
    for (const Piece* piece : fitting) {
      if ((piece->needs >> need & 1) == 0) continue;
      const auto failure = search(needs & ~piece->needs, taken | piece->squares, fitting);
      if (stopped_) return std::nullopt;
      if (failure) blame |= *failure & taken;
      found = found || !failure;
    }
    if (found) return std::nullopt;
    blame_blockers(need, needs, taken, blame);
    dead_ends_[needs].push_back(blame);
    return blame;
  }

  // For each square: the number of its need, kUnknown or kWater.
  std::vector<std::vector<int>> numbers_;
  int need_count_ = kShips;
  std::vector<Piece> pieces_;
  // By need: the pieces that meet it, and the different sets of needs that those meet.
  std::array<Pieces, kMostNeeds> meeting_;
  std::array<std::set<Needs>, kMostNeeds> shares_;
  std::unordered_map<Needs, bool> shareable_;
  std::unordered_map<Needs, std::vector<Squares>> dead_ends_;
  std::function<bool(const Squares&)> visit_;
  bool stopped_ = false;
};
