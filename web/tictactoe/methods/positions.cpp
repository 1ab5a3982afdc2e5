#include <array>
#include <iostream>
#include <map>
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
string goal;
// For each position met so far, its masterly games.
map<string, int> table;

int count_lines(const string& board, char player) {
  int lines = 0;
  for (auto [a, b, c] : LINES) {
    string marks = {board[a], board[b], board[c]};
    if (marks == string(3, player)) lines++;
  }
  return lines;
}

set<int> winning_squares(string& board, char player) {
  int before = count_lines(board, player);
  set<int> squares;
  for (int square = 0; square < 9; square++) {
    if (board[square] == 'T') {
      // Try the move, look, and take it back.
      board[square] = player;
      int after = count_lines(board, player);
      board[square] = 'T';
      if (after > before) squares.insert(square);
    }
  }
  return squares;
}

int lead_of_x(const string& board) {
  int lead = 0;
  for (char mark : board) {
    if (mark == 'X') lead++;
    if (mark == 'O') lead--;
  }
  return lead;
}

string status_of(const string& board) {
  if (board.size() != 9 ||
      board.find_first_not_of("XOT") != string::npos) {
    return "invalid";
  }
  int lead = lead_of_x(board);
  bool x_won = count_lines(board, 'X') > 0;
  bool o_won = count_lines(board, 'O') > 0;
  if (lead > 1 || lead < -1) return "invalid";
  if (x_won && o_won) return "invalid";
  // The winner moved last, and so cannot be behind.
  if (x_won && lead < 0) return "invalid";
  if (o_won && lead > 0) return "invalid";
  bool full = board.find('T') == string::npos;
  return x_won || o_won || full ? "finished" : "unfinished";
}

// The masterly games from this board to the goal.
int count_games(string& board, char player, char other) {
  if (table.contains(board)) {
    return table[board];  // @lookup
  }
  if (board == goal) {
    return 1;  // @reached
  }
  if (count_lines(board, other) > 0) {
    return 0;  // @over
  }
  set<int> wins = winning_squares(board, player);
  int games = 0;
  for (int square = 0; square < 9; square++) {
    if (board[square] == 'T' && goal[square] == player) {
      if (!wins.empty() && !wins.contains(square)) {
        continue;  // @skip
      }
      board[square] = player;  // @play
      games += count_games(board, other, player);
      board[square] = 'T';  // @back
    }
  }
  table[board] = games;
  return games;
}

int main() {
  getline(cin, goal);
  string status = status_of(goal);
  string answer;
  if (status == "invalid") {
    answer = "NAV KOREKTS DESU PROTOKOLS.";
  } else if (status == "unfinished") {
    answer = "DESAS NAV PABEIGTAS.";
  } else {
    // Whoever has more marks started, or else the loser.
    int lead = lead_of_x(goal);
    bool x_won = count_lines(goal, 'X') > 0;
    char first = 'X';
    char second = 'O';
    if (lead < 0 || (lead == 0 && x_won)) {
      swap(first, second);
    }
    string board = "TTTTTTTTT";
    int games = count_games(board, first, second);  // @start
    answer = "PROTOKOLAM ATBILST " + to_string(games) +
             " MEISTARVARIANTI.";
  }
  cout << answer << "\n";  // @answer
}
