#include <bits/stdc++.h>
using namespace std;

int main() {
  // The board, row by row: X, O, or T for empty.
  string protocol;
  getline(cin, protocol);

  // Print the answer.
}
