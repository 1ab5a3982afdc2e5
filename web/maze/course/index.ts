// The programming tasks of the maze.
import { defineCourse } from '../../judge/tasks/course.js';
import { translated } from '../../locales/index.js';
import { boardPicture } from '../draw.js';
import { WALL } from '../format.js';
import { az } from './locales/az.js';
import { en } from './locales/en.js';
import { lv } from './locales/lv.js';

defineCourse('maze', {
  textsIn: translated({ en, lv, az }),
  drawing: {
    smallBoard: {
      marks: 'MO*',
      picture: (squares) => boardPicture(squares.map((mark) => mark || '.').join('')),
    },
    wall: WALL,
  },
  models: { whole: 'states', fast: 'regions' },
  python: {
    reach: ['tuple', 'set', 'unpacking', 'logic'],
    nearest: ['deque', 'break'],
    moo: ['def', 'slice'],
    whole: ['continue'],
    fast: ['dict'],
  },
  examples: {
    start: {
      python: `grid = [["a", "b"], ["c", "d"]]
for row in range(2):
    for column in range(2):
        if grid[row][column] == "c":
            print(row, column)  # 1 0`,
      cpp: `vector<vector<char>> grid = {{'a', 'b'}, {'c', 'd'}};
for (int row = 0; row < 2; row++) {
  for (int column = 0; column < 2; column++) {
    if (grid[row][column] == 'c') cout << row << " " << column;  // 1 0
  }
}`,
    },
    reach: {
      python: `road = "#.#...#"
seen = {4}
to_do = [4]
while len(to_do) > 0:
    place = to_do.pop()
    for near in [place - 1, place + 1]:
        if road[near] != "#" and near not in seen:
            seen.add(near)
            to_do.append(near)
print(len(seen))  # 3`,
      cpp: `string road = "#.#...#";
set<int> seen = {4};
vector<int> to_do = {4};
while (!to_do.empty()) {
  int place = to_do.back();
  to_do.pop_back();
  for (int near : {place - 1, place + 1}) {
    if (road[near] != '#' && !seen.contains(near)) {
      seen.insert(near);
      to_do.push_back(near);
    }
  }
}
cout << seen.size();  // 3`,
    },
    nearest: {
      python: `from collections import deque

queue = deque([(4, 0)])
queue.append((5, 1))
place, steps = queue.popleft()
print(place, steps)  # 4 0`,
      cpp: `queue<pair<int, int>> to_do;
to_do.push({4, 0});
to_do.push({5, 1});
auto [place, steps] = to_do.front();
to_do.pop();
cout << place << " " << steps;  // 4 0`,
    },
    moo: {
      python: `paper = "M23"
square = 3 * (int(paper[1]) - 1) + int(paper[2]) - 1
board = "........."
board = board[:square] + paper[0] + board[square + 1:]
print(board)  # .....M...`,
      cpp: `string paper = "M23";
int square = 3 * (paper[1] - '1') + (paper[2] - '1');
string board = ".........";
board[square] = paper[0];
cout << board;  // .....M...`,
    },
    whole: {
      python: `seen = {(4, 1, ".........")}
print((4, 1, ".........") in seen)  # True
print((4, 1, "....O....") in seen)  # False`,
      cpp: `set<tuple<int, int, string>> seen = {{4, 1, "........."}};
cout << seen.contains({4, 1, "........."}) << "\\n";  // 1
cout << seen.contains({4, 1, "....O...."});  // 0`,
    },
    fast: {
      python: `groups = {}
for board in ["M.O", "O.O", ".M."]:
    filled = board.replace("M", "*").replace("O", "*")
    if filled not in groups:
        groups[filled] = set()
    groups[filled].add(board)
print(len(groups["*.*"]))  # 2`,
      cpp: `vector<int> powers = {1, 3, 9, 27};
int board = 0;
board += 2 * powers[3];
board += 1 * powers[0];
cout << board << " " << board / powers[3] % 3;  // 55 2`,
    },
  },
});
