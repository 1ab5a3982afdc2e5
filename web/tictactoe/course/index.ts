// The programming tasks of tic-tac-toe.
import { defineCourse } from '../../judge/tasks/course.js';
import { translated } from '../../locales/index.js';
import { boardPicture } from '../draw.js';
import { boardOf, EMPTY } from '../format.js';
import { az } from './locales/az.js';
import { en } from './locales/en.js';
import { lv } from './locales/lv.js';

defineCourse('tictactoe', {
  textsIn: translated({ en, lv, az }),
  drawing: {
    smallBoard: {
      marks: 'XO',
      picture: (squares) => boardPicture(boardOf(squares.map((mark) => mark || EMPTY))),
    },
  },
  models: { whole: 'games', fast: 'positions' },
  python: { lines: ['def', 'unpacking', 'logic'], whole: ['continue'], fast: ['dict'] },
  examples: {
    count: {
      python: `count = 0
for letter in "banana":
    if letter == "a":
        count += 1
print(count)  # 3`,
      cpp: `int count = 0;
for (char letter : string("banana")) {
  if (letter == 'a') count++;
}
cout << count;  // 3`,
    },
    lines: {
      python: `def equal_pairs(word):
    count = 0
    for a, b in [[0, 1], [2, 3], [0, 3]]:
        if word[a] == word[b]:
            count += 1
    return count

print(equal_pairs("noon"))  # 1`,
      cpp: `int equal_pairs(string word) {
  int count = 0;
  for (vector<int> pair : vector<vector<int>>{{0, 1}, {2, 3}, {0, 3}}) {
    if (word[pair[0]] == word[pair[1]]) count++;
  }
  return count;
}

cout << equal_pairs("noon");  // 1`,
    },
    threats: {
      python: `board = ["T", "T"]
for square in range(2):
    board[square] = "X"
    print("".join(board))  # XT, TX
    board[square] = "T"`,
      cpp: `string board = "TT";
for (int square = 0; square < 2; square++) {
  board[square] = 'X';
  cout << board << "\\n";  // XT, TX
  board[square] = 'T';
}`,
    },
    status: {
      python: `def water(degrees):
    if degrees < -273:
        return "invalid"
    if degrees < 0:
        return "ice"
    return "liquid"

print(water(-5))  # ice`,
      cpp: `string water(int degrees) {
  if (degrees < -273) return "invalid";
  if (degrees < 0) return "ice";
  return "liquid";
}

cout << water(-5);  // ice`,
    },
    games: {
      python: `def orders(lamps):
    if "-" not in lamps:
        return 1
    count = 0
    for lamp in range(3):
        if lamps[lamp] == "-":
            lamps[lamp] = "*"
            count += orders(lamps)
            lamps[lamp] = "-"
    return count

print(orders(["-", "-", "-"]))  # 6`,
      cpp: `int orders(string& lamps) {
  if (lamps == "***") return 1;
  int count = 0;
  for (int lamp = 0; lamp < 3; lamp++) {
    if (lamps[lamp] == '-') {
      lamps[lamp] = '*';
      count += orders(lamps);
      lamps[lamp] = '-';
    }
  }
  return count;
}

string lamps = "---";
cout << orders(lamps);  // 6`,
    },
    whole: {
      python: `wins = [2, 5]
for square in [1, 2, 3]:
    if len(wins) > 0 and square not in wins:
        continue
    print(square)  # 2`,
      cpp: `set<int> wins = {2, 5};
for (int square : {1, 2, 3}) {
  if (!wins.empty() && !wins.contains(square)) continue;
  cout << square;  // 2
}`,
    },
    fast: {
      python: `table = {}
def ways(stairs):
    if stairs < 2:
        return 1
    if stairs not in table:
        table[stairs] = ways(stairs - 1) + ways(stairs - 2)
    return table[stairs]

print(ways(40))  # 165580141`,
      cpp: `map<int, int> table;
int ways(int stairs) {
  if (stairs < 2) return 1;
  if (!table.contains(stairs)) table[stairs] = ways(stairs - 1) + ways(stairs - 2);
  return table[stairs];
}

cout << ways(40);  // 165580141`,
    },
  },
});
