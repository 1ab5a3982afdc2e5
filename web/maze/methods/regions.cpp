#include <array>
#include <iomanip>
#include <iostream>
#include <map>
#include <queue>
#include <set>
#include <string>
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

// A flood fill that stops at each paper that would write.
set<string> papers_in_reach(const string& filled) {
  set<string> papers;
  set<pair<int, int>> seen = {{start_row, start_column}};
  vector<pair<int, int>> next = {{start_row, start_column}};
  while (!next.empty()) {
    auto [row, column] = next.back();
    next.pop_back();
    for (auto [down, right] : DIRECTIONS) {
      pair place = {row + down, column + right};
      string cell = maze[row + down][column + right];
      if (written(filled, cell) != filled) {
        papers.insert(cell);
      } else if (cell != "###" && !seen.contains(place)) {
        seen.insert(place);
        next.push_back(place);
      }
    }
  }
  return papers;
}

// The boards by their filled squares, such as "*..*.....".
map<string, set<string>> groups;
// Fewer squares come first, so a group is whole when taken.
queue<string> to_do;

void write_on_all(const set<string>& boards,
                  const string& paper) {
  for (const string& board : boards) {
    string after = written(board, paper);
    if (has_moo(after)) {
      found.insert(after);
      continue;
    }
    string filled = after;
    for (char& square : filled) {
      if (square != '.') square = '*';
    }
    if (!groups.contains(filled)) to_do.push(filled);
    groups[filled].insert(after);
  }
}

int main() {
  read_maze();
  string empty = ".........";
  groups[empty] = {empty};
  to_do.push(empty);
  while (!to_do.empty()) {
    string filled = to_do.front();  // @set
    to_do.pop();
    set<string> papers = papers_in_reach(filled);  // @flood
    for (const string& paper : papers) {
      write_on_all(groups[filled], paper);  // @write
    }
  }
  cout << found.size() << "\n";  // @answer
}
