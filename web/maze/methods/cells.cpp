#include <array>
#include <iomanip>
#include <iostream>
#include <queue>
#include <set>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

// The eight lines, by the numbers of their squares.
const vector<array<int, 3>> LINES = {
    {0, 1, 2},
    {3, 4, 5},
    {6, 7, 8},
    {0, 3, 6},
    {1, 4, 7},
    {2, 5, 8},
    {0, 4, 8},
    {2, 4, 6}};
// North, east, south and west: steps down and to the right.
const vector<pair<int, int>> DIRECTIONS = {
    {-1, 0}, {0, 1}, {1, 0}, {0, -1}};

// A cell is "###", "...", "BBB" or a paper such as "M13".
vector<vector<string>> maze(25, vector<string>(25));
int start_row = 0;
int start_column = 0;
set<string> found;

void read_maze() {
  int size = 0;
  cin >> size;
  for (int row = 0; row < size; row++) {
    for (int column = 0; column < size; column++) {
      cin >> setw(3) >> maze[row][column];
      if (maze[row][column] == "BBB") {
        start_row = row;
        start_column = column;
      }
    }
  }
}

// The board after a step on this cell. It is a new string.
string written(string board, const string& cell) {
  if (cell[0] != 'M' && cell[0] != 'O') return board;
  int square = 3 * (cell[1] - '1') + (cell[2] - '1');
  if (board[square] == '.') board[square] = cell[0];
  return board;
}

bool has_moo(const string& board) {
  for (auto [a, b, c] : LINES) {
    string word = {board[a], board[b], board[c]};
    if (word == "MOO" || word == "OOM") return true;
  }
  return false;
}

int main() {
  read_maze();
  string empty = ".........";
  set<tuple<int, int>> seen;
  seen.insert({start_row, start_column});
  queue<tuple<int, int, string>> to_do;
  to_do.push({start_row, start_column, empty});  // @start
  while (!to_do.empty()) {
    auto [row, column, board] = to_do.front();  // @take
    to_do.pop();
    if (has_moo(board)) {
      found.insert(board);  // @won
      continue;
    }
    for (auto [down, right] : DIRECTIONS) {
      int new_row = row + down;
      int new_column = column + right;
      string cell = maze[new_row][new_column];
      if (cell == "###") continue;
      string new_board = written(board, cell);
      tuple state = {new_row, new_column};
      if (seen.contains(state)) {
        continue;  // @seen
      }
      seen.insert(state);
      to_do.push({new_row, new_column, new_board});  // @push
    }
  }
  cout << found.size() << "\n";  // @answer
}
