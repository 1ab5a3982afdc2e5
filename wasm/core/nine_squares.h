// The 3x3 board that tic-tac-toe and the maze both write on. Squares count from 0, row by row.
#pragma once

#include <array>
#include <cstdint>

namespace triptych {

// A set of squares, one bit each.
using Squares = std::uint32_t;

inline constexpr int kSquares = 9;
inline constexpr Squares kAllSquares = 0b111'111'111;
inline constexpr int kSquareSets = 512;

inline constexpr std::array<Squares, 8> kLines = {
    0b000'000'111, 0b000'111'000, 0b111'000'000,  // rows
    0b001'001'001, 0b010'010'010, 0b100'100'100,  // columns
    0b100'010'001, 0b001'010'100,                 // diagonals
};

}  // namespace triptych
