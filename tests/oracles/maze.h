// The textbook solution: search over (cell, board), the board in base 3. It reads clean contest
// text itself and shares no code with the solver. It is also the benchmark's baseline.
#pragma once

#include <array>
#include <cstddef>
#include <sstream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace oracle {

inline constexpr int kBoards = 19683;
inline constexpr std::array<int, 9> kPowers = {1, 3, 9, 27, 81, 243, 729, 2187, 6561};

inline std::string board_text(int board) {
  std::string letters;
  for (const int power : kPowers) letters += std::string_view{".MO"}[board / power % 3];
  return letters;
}

inline const std::vector<bool>& moo_table() {
  static const std::vector<bool> table = [] {
    constexpr std::array<std::pair<int, int>, 8> kStartsAndStrides = {
        {{0, 1}, {3, 1}, {6, 1}, {0, 3}, {1, 3}, {2, 3}, {0, 4}, {2, 2}}};
    std::vector<bool> won(kBoards);
    for (int board = 0; board < kBoards; ++board) {
      const std::string letters = board_text(board);
      for (const auto [start, stride] : kStartsAndStrides) {
        const std::string line = {letters[start], letters[start + stride],
                                  letters[start + stride + stride]};
        if (line == "MOO" || line == "OOM") won[board] = true;
      }
    }
    return won;
  }();
  return table;
}

inline int after_stepping_on(const char* cell, int board) {
  if (cell[0] != 'M' && cell[0] != 'O') return board;
  const int power = kPowers[((cell[1] - '1') * 3) + (cell[2] - '1')];
  if (board / power % 3 != 0) return board;
  return board + (cell[0] == 'M' ? power : 2 * power);
}

inline std::vector<std::string> winning_boards(const std::string& text) {
  std::istringstream input{text};
  int size = 0;
  input >> size;
  std::string cells;
  for (std::string row; input >> row;) cells += row;

  const std::vector<bool>& moo = moo_table();
  const std::size_t area = cells.size() / 3;
  std::vector<bool> seen(area * kBoards);
  std::vector<bool> stopped_on(kBoards);
  std::vector<std::string> boards;
  std::vector<std::pair<int, int>> stack = {{static_cast<int>(cells.find("BBB") / 3), 0}};
  while (!stack.empty()) {
    const auto [cell, before] = stack.back();
    stack.pop_back();
    for (const int next : {cell - size, cell + 1, cell + size, cell - 1}) {
      const char* written = &cells[static_cast<std::size_t>(next) * 3];
      if (written[0] == '#') continue;
      const int board = after_stepping_on(written, before);
      if (seen[(board * area) + next]) continue;
      seen[(board * area) + next] = true;
      if (!moo[board]) {
        stack.emplace_back(next, board);
      } else if (!stopped_on[board]) {
        stopped_on[board] = true;
        boards.push_back(board_text(board));
      }
    }
  }
  return boards;
}

}  // namespace oracle
