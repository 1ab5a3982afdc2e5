#include <iostream>
#include <set>
#include <string>
#include <vector>
using namespace std;

// The eight lines, by the numbers of their squares.
const vector<vector<int>> LINES = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6},
                                   {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};

int count_lines(const string& board, char player) {
  int lines = 0;
  for (const vector<int>& line : LINES) {
    if (board[line[0]] == player && board[line[1]] == player && board[line[2]] == player) lines++;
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
      if (count_lines(board, player) > before) squares.insert(square);
      board[square] = 'T';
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
  if (board.size() != 9 || board.find_first_not_of("XOT") != string::npos) return "invalid";
  int lead = lead_of_x(board);
  bool x_won = count_lines(board, 'X') > 0;
  bool o_won = count_lines(board, 'O') > 0;
  if (lead > 1 || lead < -1 || (x_won && o_won)) return "invalid";
  // The winner moved last, and so cannot be behind.
  if ((x_won && lead < 0) || (o_won && lead > 0)) return "invalid";
  if (x_won || o_won || board.find('T') == string::npos) return "finished";
  return "unfinished";
}

string goal;

// The masterly games from this board to the goal.
int count_games(string& board, char player, char other) {
  if (board == goal) return 1;
  if (count_lines(board, other) > 0) return 0;
  set<int> wins = winning_squares(board, player);
  int games = 0;
  for (int square = 0; square < 9; square++) {
    if (board[square] == 'T' && goal[square] == player) {
      if (!wins.empty() && !wins.contains(square)) continue;
      board[square] = player;
      games += count_games(board, other, player);
      board[square] = 'T';
    }
  }
  return games;
}

int main() {
  getline(cin, goal);
  string status = status_of(goal);
  if (status == "invalid") {
    cout << "NAV KOREKTS DESU PROTOKOLS.\n";
  } else if (status == "unfinished") {
    cout << "DESAS NAV PABEIGTAS.\n";
  } else {
    // Whoever has more marks started, or else the loser.
    int lead = lead_of_x(goal);
    bool o_starts = lead < 0 || (lead == 0 && count_lines(goal, 'X') > 0);
    string board = "TTTTTTTTT";
    int games = o_starts ? count_games(board, 'O', 'X') : count_games(board, 'X', 'O');
    cout << "PROTOKOLAM ATBILST " << games << " MEISTARVARIANTI.\n";
  }
}
