// The seven ships and their 19 rotations.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include "ships/board.h"

namespace triptych::ships {

inline constexpr int kShips = 7;
inline constexpr int kShipSquares = 4;
inline constexpr int kFleetSquares = kShips * kShipSquares;
inline constexpr std::string_view kShipNames = "IOTSZJL";

// A set of ships, one bit each.
using Ships = std::uint32_t;
inline constexpr Ships kWholeFleet = bit(kShips) - 1;

// One rotation of a ship, pushed into the top left corner.
struct Shape {
  int ship = 0;
  int width = 0;
  int height = 0;
  std::array<int, kShipSquares> squares{};  // rising

  // `picture` has a # for each square and a / between rows.
  consteval Shape(char name, std::string_view picture)
      : ship(static_cast<int>(kShipNames.find(name))),
        width(static_cast<int>(std::min(picture.find('/'), picture.size()))),
        height(static_cast<int>(std::ranges::count(picture, '/')) + 1) {
    int count = 0;
    for (int i = 0; i < static_cast<int>(picture.size()); ++i) {
      if (picture[i] == '#') squares[count++] = square_at(i / (width + 1), i % (width + 1));
    }
  }

  [[nodiscard]] Bitboard at(int corner) const {
    Bitboard covered;
    for (const int square : squares) covered.add(corner + square);
    return covered;
  }

  // The squares of this shape with its first one on `square`; none if it would leave the grid.
  [[nodiscard]] Bitboard starting_at(int square) const {
    const int column = column_of(square) - squares[0];
    const bool inside =
        column >= 0 && column + width <= kMostSize && row_of(square) + height <= kMostSize;
    return inside ? at(square - squares[0]) : Bitboard{};
  }
};

// Generated puzzles and the fleet drawn for a layout depend on this order.
inline constexpr auto kShapes = std::to_array<Shape>({
    {'I', "####"},     {'I', "#/#/#/#"},  {'O', "##/##"},    {'T', "###/.#."},  {'T', ".#/##/.#"},
    {'T', ".#./###"},  {'T', "#./##/#."}, {'S', ".##/##."},  {'S', "#./##/.#"}, {'Z', "##./.##"},
    {'Z', ".#/##/#."}, {'J', "#../###"},  {'J', "##/#./#."}, {'J', "###/..#"},  {'J', ".#/.#/##"},
    {'L', "..#/###"},  {'L', "#./#./##"}, {'L', "###/#.."},  {'L', "##/.#/.#"},
});

}  // namespace triptych::ships
