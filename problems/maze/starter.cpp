#include <bits/stdc++.h>
using namespace std;

int main() {
  int n;
  cin >> n;
  // A cell is "###", "...", "BBB" or a paper.
  vector<vector<string>> maze(n);
  for (auto& row : maze) {
    string line;
    cin >> line;
    for (int column = 0; column < n; column++) {
      row.push_back(line.substr(3 * column, 3));
    }
  }

  // Print the number of winning boards.
}
