#include <bits/stdc++.h>
using namespace std;

int main() {
  int width, height;
  while (cin >> width >> height && width != 0) {
    vector<string> rows(height);
    for (auto& row : rows) cin >> row;

    // Print "Game #k", "yes." or "no.", and a blank line.
  }
}
