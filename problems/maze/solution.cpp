// Visits every pair of a cell and a board once: at most 625 * 3^9 states.
// A board is a number in base 3, with a digit a square: 0 is empty, 1 is M and 2 is O.
#include <algorithm>
#include <array>
#include <iostream>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace {

constexpr int kBoards = 19683;
constexpr std::array<int, 9> kPlaceValues = {1, 3, 9, 27, 81, 243, 729, 2187, 6561};
constexpr std::array<std::array<int, 3>, 8> kLines = {
    {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}}};

char letter_at(int board, int square) { return ".MO"[board / kPlaceValues[square] % 3]; }

bool is_won(int board) {
  return std::any_of(kLines.begin(), kLines.end(), [board](const std::array<int, 3>& line) {
    std::string word;
    for (const int square : line) word += letter_at(board, square);
    return word == "MOO" || word == "OOM";
  });
}

int after_step(int board, const char* cell) {
  if (cell[0] != 'M' && cell[0] != 'O') return board;
  const int square = ((cell[1] - '1') * 3) + (cell[2] - '1');
  if (letter_at(board, square) != '.') return board;
  return board + (kPlaceValues[square] * (cell[0] == 'M' ? 1 : 2));
}

}  // namespace

int main() {
  int n = 0;
  std::cin >> n;
  std::string maze;
  for (std::string row; std::cin >> row;) maze += row;

  std::vector<bool> won(kBoards);
  for (int board = 0; board < kBoards; ++board) won[board] = is_won(board);

  // A cell is the place of its first character in `maze`.
  std::vector<std::vector<bool>> seen(kBoards, std::vector<bool>(maze.size()));
  std::vector<std::pair<int, int>> open = {{static_cast<int>(maze.find('B')), 0}};
  std::set<int> found;
  while (!open.empty()) {
    const auto [cell, board] = open.back();
    open.pop_back();
    if (won[board]) {
      found.insert(board);
      continue;
    }
    for (const int next : {cell - (3 * n), cell + 3, cell + (3 * n), cell - 3}) {
      if (maze[next] == '#') continue;
      const int after = after_step(board, &maze[next]);
      if (seen[after][next]) continue;
      seen[after][next] = true;
      open.emplace_back(next, after);
    }
  }
  std::cout << found.size() << '\n';
}
