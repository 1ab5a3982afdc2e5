#include <iostream>
#include <queue>
#include <set>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

// The eight lines, by the numbers of their squares.
const vector<vector<int>> LINES = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6},
                                   {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};
// North, east, south and west: steps down and to the right.
const vector<pair<int, int>> DIRECTIONS = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

// The board after a step on this cell. It is a new string.
string written(string board, const string& cell) {
  if (cell[0] != 'M' && cell[0] != 'O') return board;
  int square = 3 * (cell[1] - '1') + (cell[2] - '1');
  if (board[square] == '.') board[square] = cell[0];
  return board;
}

bool has_moo(const string& board) {
  for (const vector<int>& line : LINES) {
    string word = {board[line[0]], board[line[1]], board[line[2]]};
    if (word == "MOO" || word == "OOM") return true;
  }
  return false;
}

int main() {
  int size = 0;
  cin >> size;
  // A cell is "###", "...", "BBB" or a paper such as "M13".
  vector<vector<string>> maze(size);
  for (int row = 0; row < size; row++) {
    string line;
    cin >> line;
    for (int letter = 0; letter < 3 * size; letter += 3)
      maze[row].push_back(line.substr(letter, 3));
  }

  int start_row = 0;
  int start_column = 0;
  for (int row = 0; row < size; row++) {
    for (int column = 0; column < size; column++) {
      if (maze[row][column] == "BBB") {
        start_row = row;
        start_column = column;
      }
    }
  }

  set<string> found;
  set<tuple<int, int, string>> seen = {{start_row, start_column, "........."}};
  queue<tuple<int, int, string>> to_do;
  to_do.push({start_row, start_column, "........."});
  while (!to_do.empty()) {
    auto [row, column, board] = to_do.front();
    to_do.pop();
    if (has_moo(board)) {
      found.insert(board);
      continue;
    }
    for (auto [down, right] : DIRECTIONS) {
      string cell = maze[row + down][column + right];
      tuple<int, int, string> state = {row + down, column + right, written(board, cell)};
      if (cell != "###" && !seen.contains(state)) {
        seen.insert(state);
        to_do.push(state);
      }
    }
  }
  cout << found.size() << "\n";
}
