// The programming tasks of Ships.
import { defineCourse } from '../../judge/tasks/course.js';
import { translated } from '../../locales/index.js';
import { az } from './locales/az.js';
import { en } from './locales/en.js';
import { lv } from './locales/lv.js';

defineCourse('ships', {
  textsIn: translated({ en, lv, az }),
  drawing: {},
  models: { whole: 'first-hit', fast: 'fewest-options' },
  python: {
    places: ['def', 'dict', 'tuple', 'unpacking', 'set', 'oneLine'],
    whole: ['indent', 'continue', 'break', 'format'],
  },
  examples: {
    hidden: {
      python: `rows = ["ab", "cb"]
for row in range(2):
    for column in range(2):
        if rows[row][column] == "c":
            print(row, column)  # 1 0`,
      cpp: `vector<string> rows = {"ab", "cb"};
for (int row = 0; row < 2; row++) {
  for (int column = 0; column < 2; column++) {
    if (rows[row][column] == 'c') cout << row << " " << column;  // 1 0
  }
}`,
    },
    places: {
      python: `shape = [(0, 0), (0, 1)]
turned = []
for down, right in shape:
    turned.append((right, -down))
place = set()
for down, right in turned:
    place.add((5 + down, 2 + right))
print(place == {(6, 2), (5, 2)})  # True`,
      cpp: `vector<pair<int, int>> shape = {{0, 0}, {0, 1}};
for (auto& offset : shape) offset = {offset.second, -offset.first};
bitset<256> place;
for (auto [down, right] : shape) place[16 * (5 + down) + 2 + right] = true;
cout << place.count() << " " << place[16 * 6 + 2];  // 2 1`,
    },
    fits: {
      python: `places = [[{1, 2}, {2, 3}], [{1, 4}]]
def fits(piece, covered):
    if piece == 2:
        return True
    for place in places[piece]:
        if len(place & covered) == 0:
            if fits(piece + 1, covered | place):
                return True
    return False

print(fits(0, set()))  # True`,
      cpp: `vector<vector<bitset<4>>> places = {{0b0011, 0b0110}, {0b1001}};
bool fits(int piece, bitset<4> covered) {
  if (piece == 2) return true;
  for (bitset<4> place : places[piece]) {
    if ((place & covered).none() && fits(piece + 1, covered | place)) return true;
  }
  return false;
}

cout << fits(0, 0);  // 1`,
    },
    layouts: {
      python: `found = set()
found.add(frozenset({1, 2} | {3, 4}))
found.add(frozenset({1, 3} | {2, 4}))
print(len(found))  # 1`,
      cpp: `unordered_set<bitset<4>> found;
found.insert(0b0011 | 0b1100);
found.insert(0b0101 | 0b1010);
cout << found.size();  // 1`,
    },
    whole: {
      python: `layouts = [{1, 2}, {1, 3}, {2, 4}]
for shot in [1, 3]:
    misses = 0
    for layout in layouts:
        if shot not in layout:
            misses += 1
    print(misses == 1)  # True, False`,
      cpp: `vector<set<int>> layouts = {{1, 2}, {1, 3}, {2, 4}};
for (int shot : {1, 3}) {
  int misses = 0;
  for (set<int> layout : layouts) {
    if (!layout.contains(shot)) misses++;
  }
  cout << (misses == 1) << "\\n";  // 1, 0
}`,
    },
    fast: {
      python: `fits = 0b1111
using = {"I": 0b0111, (2, 3): 0b1010}
options = [fits & pieces for pieces in using.values()]
print(bin(min(options, key=int.bit_count)))  # 0b1010`,
      cpp: `vector<int> options = {12, 3, 40};
int best = 0;
for (int need = 1; need < 3; need++) {
  if (options[need] < options[best]) best = need;
}
cout << best;  // 1`,
    },
  },
});
