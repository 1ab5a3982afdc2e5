// Stepping through C++, with the real compiler.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { programsOf } from '../../scripts/problems/programs.mjs';
import { usuallyDrawn } from '../../web/judge/stepper/first-look';
import { Recording, stackOf } from '../../web/judge/stepper/recording';
import { changedCopies } from '../../web/judge/stepper/values';
import { PUZZLES, ROOT } from '../cases';
import { MODELS, testsOf } from '../course/programs';
import { inMaze, MAZE, shapeAt, told, writerFor } from '../course/steps';
import { ALL_HEADERS, HABITS, load } from './runtime';

const written = writerFor('cpp');

/** The headers take the first two lines. */
async function stepper() {
  const { compile, run } = await load('cpp');
  const again = async (input = '', record = {}, options = {}) => {
    const { steps, ...rest } = await run(input, { record, fileNames: ['task'], ...options });
    return Object.assign(new Recording(steps), rest);
  };
  const recorded = async (source, ...rest) => {
    const whole = /#\s*include/.test(source) ? source : `${ALL_HEADERS}\n${source}`;
    expect((await compile(whole, true)).problem, source).toBeUndefined();
    return again(...rest);
  };
  return { compile, recorded, again };
}

const VALUES = [
  ['int unset', '?'],
  ['double fraction', '?'],
  ['char word[9]', '?'],
  ['unsigned mask = 0xAAAAAAAA', '2863311530'],
  ['long long big = 1LL << 60', '1152921504606846976'],
  ['__int128 wide = -(__int128)big * 1000', '-1152921504606846976000'],
  ['float tenth = 0.1f', '0.1'],
  ['long double precise = -2', '-2.0'],
  ["char letter = 'a'", "'a'"],
  ['bool yes = true', 'true'],
  ['Colour colour = GREEN', 'GREEN'],
  ['string brief = "āb"', '"āb"'],
  ["string lengthy(30, 'x')", `"${'x'.repeat(30)}"`],
  ['char text[8] = "abc"', '"abc"'],
  ['char flags[3] = {0, 1}', '[0, 1, 0]'],
  ['int table[2][2] = {{1, 2}, {3, 4}}', '[[1, 2], [3, 4]]'],
  ['int height = 2', '2'],
  ['int sized[height][height - 1] = {}', '[[0], [0]]'],
  ['array<short, 2> two{5, -6}', '[5, -6]'],
  ['vector<bool> bits{true, false}', '[true, false]'],
  ['vector<vector<string>> rows{{"a"}, {}}', '[["a"], []]'],
  ['tuple<int, char, string> three{1, 98, "c"}', `(1, 'b', "c")`],
  ['set<int> numbers{3, 1, 2}', '{1, 2, 3}'],
  ['set<char> letters{98, 97}', "{'a', 'b'}"],
  ['multiset<pair<int, int>> twice{{1, 2}, {1, 2}}', 'multiset({(1, 2), (1, 2)})'],
  ['map<char, long double> mixed{{97, 7}}', "{'a': 7.0}"],
  ['map<string, vector<int>> lists{{"k", {1}}}', '{"k": [1]}'],
  ['unordered_set<long> hashed{4}', 'unordered_set({4})'],
  ['unordered_map<int, string> names{{1, "x"}}', 'unordered_map({1: "x"})'],
  [
    'deque<int> ends(3000, 1); ends.erase(ends.begin(), ends.end() - 2); ends.push_front(0)',
    'deque([0, 1, 1])',
  ],
  ['queue<Node> waiting; waiting.push({1, nullptr})', 'queue([Node(value=1, next=nullptr)])'],
  ['stack<int, vector<int>> pile({1, 2})', 'stack([1, 2])'],
  ['priority_queue<int> heap; heap.push(1); heap.push(9)', 'priority_queue([9, 1])'],
  ['bitset<4> few(5)', 'bitset([1, 0, 1, 0])'],
  ['Node head{1, new Node{2, nullptr}}', 'Node(value=1, next=Node(value=2, next=nullptr))'],
  ['Derived derived; derived.small = -2', 'Derived(value=?, next=?, small=-2)'],
  ['mt19937 random', '<mt19937>'],
  ['function<void()> action', '<function>'],
];

test('values', async () => {
  const { recorded } = await stepper();
  const recording = await recorded(`enum Colour { RED, GREEN };
struct Node { int value; Node* next; };
struct Derived : Node { int small : 3; };
int main() {
${VALUES.map(([declaration]) => `${declaration};`).join('\n')}
}`);
  const nameIn = (declaration) => /(\w+)(?:$|[[({;]| =)/.exec(declaration.replace(/<.*> /, ' '))[1];
  expect(written(recording)).toEqual(
    Object.fromEntries(VALUES.map(([text, value]) => [nameIn(text), value])),
  );
});

test('references, copies, captures and scopes', async () => {
  const { recorded } = await stepper();
  const recording = await recorded(`vector<int> shared{1};
const int LIMIT = 7;
void change(vector<int>& same, vector<int> copy, int row[], int& number) {
  same[0] = copy[0] = row[0] = number = LIMIT + 2 - copy[0]; copy[0]++;
}
int later = 3;
int main() {
  int cells[2] = {}, count = 0;
  change(shared, shared, cells, count);
  auto [down, right] = pair{1, later};
  auto add = [&count, down](int more) { return count += down + more; };
  { int count = -1; add(right); }
  try { throw 1; } catch (int thrown) { count += thrown; }
  cout << count;
}`);
  const returning = (name) => recording.steps.find((step) => step.name === name && step.event === 'return');
  expect(written(recording, returning('change'))).toEqual({
    ...{ 'same shared': '[8]', copy: '[9]', row: '[8, 0]', number: '8', LIMIT: '7' },
  });
  expect(returning('change').roles).toEqual({ same: 'reference', copy: 'copy', number: 'reference' });
  expect(changedCopies(recording, recording.steps.indexOf(returning('change')))).toEqual(['copy']);
  expect(returning('add')).toMatchObject({ locals: { count: 12, down: 1, more: 3 }, result: 12 });
  expect(recording.steps.at(-1).locals).toEqual({ cells: expect.anything(), count: 13, down: 1, right: 3 });
});

test('steps', async () => {
  const { recorded } = await stepper();
  for (const [source, steps] of [
    [
      '#define FOR(i, n) for (int i = 0; i < n; i++)\nint main() {\n  int sum = 0;\n  FOR(i, 2) sum += i;\n}',
      '5 6 6 6 end:6',
    ],
    [
      'int main() {\n  for (int i = 0; i < 9; i++)\n    if (i)\n      break;\n    else\n      continue;\n}',
      '4 5 8 4 5 6 end:6',
    ],
    [
      'template <class T> T twice(T x) {\n  return x + x;\n}\nint main() {\n  twice(1); twice("a"s);\n}',
      '7 4 return:4 4 return:4 end:7',
    ],
    [
      'int main() {\n  switch (cin.get()) {\n    case 1: puts("");\n    default:\n      exit(0);\n  }\n}',
      '4 7 exit:7',
    ],
    [
      'void f() {\n  string s;\n  throw 1;\n}\nint main() {\n  try { f(); } catch (int) {\n    puts("");\n  }\n}',
      '8 4 5 throw:5 9 end:9',
    ],
    [
      'int main() {\n  int k = 0;\n  while (++k < 3) {\n  }\n  again: if (k++ < 4) goto again;\n}',
      '4 5 5 5 7 7 end:7',
    ],
    ['int main() {\n  vector<int> v(1); v.reserve(9);\n  v[1] = 1;\n}', '4 5 index:5 end:5'],
  ])
    expect(told(await recorded(source)), source).toBe(steps);
});

test('a call’s last step shows its variables as they were before their destructors', async () => {
  const { recorded } = await stepper();
  const recording = await recorded(
    'int f() {\n  set<int> all{1};\n  return all.insert(2).second;\n}\nint main() { f(); }',
  );
  expect(written(recording, recording.steps.at(-2))).toEqual({ all: '{1, 2}' });
});

test('what a step says of a variable is true of that variable', async () => {
  const { recorded } = await stepper();
  const recording = await recorded(`namespace a { int count = 1; } namespace b { int count = 2; }
struct Cow { int x; void go() { x++; } } cows[2];
string put(string board) { return board; }
int main() {
  int q = 1, never;
  never += 2;
  for (int x : {5, 7}) q += x;
  cows[0].go();
  put("moved");
  try { throw 5; } catch (int q) {}
  try { throw 5; } catch (...) {
    q++;
  }
}`);
  const at = (wanted) => recording.steps.filter(wanted).map((step) => written(recording, step));
  expect(at(({ line }) => line === 9).map(({ x }) => x)).toEqual([undefined, '5', '7']);
  expect(at(({ name }) => name === 'Cow::go').at(-1).this).toBe('Cow(x=1)');
  expect(at(({ name }) => name === 'put').at(-1).board).toBe('"moved"');
  expect(at(({ line }) => line === 14)[0]).toMatchObject({
    q: '13',
    never: '? + 2',
    'a::count': '1',
    'b::count': '2',
  });
});

test('a crash leads to its last step, however late it comes', async () => {
  const { recorded, again } = await stepper();
  await recorded(`int deep(int n) { return deep(n + 1) + deep(n); }
int fail(string how, int zero) {
  vector<int> kept{7};
  if (how == "division") return 1 / zero;
  if (how == "exception") throw 1;
  if (how == "index") return *(volatile int*)(1L << 40);
  if (how == "recursion") return deep(0);
  if (how == "exit") exit(3);
  while (how == "output") cout << string(9999, 'x');
  return strlen(how.c_str());
}
int main() {
  string how; cin >> how;
  for (int turn = 0; turn < 9000; turn++) how.reserve(turn);
  return fail(how, 0) < 0;
}`);
  for (const [kind, line] of Object.entries({ division: 6, exception: 7, index: 8, exit: 10, output: 11 })) {
    const recording = await again(kind, { toError: true });
    expect(recording.problem, kind).toMatchObject({ kind, line });
    expect(recording.steps.at(-1), kind).toMatchObject({ event: 'error', line, caller: { line: 17 } });
    expect(written(recording).kept, kind).toBe('[7]');
  }
  const last = (await again('recursion', { toError: true })).steps.at(-1);
  expect([last.event, last.calls > 1000, stackOf(last).length]).toEqual(['error', true, 31]);
  const { cut } = await again('none');
  expect(told(await again('none', { after: cut, line: 12 }))).toBe('12 return:12 end:17');
});

test('a program that is stuck in the library keeps its steps, and coroutines are refused', async () => {
  const { compile, recorded } = await stepper();
  const stuck = await recorded(
    'int main() {\n  mt19937 random;\n  random.discard(1LL << 60);\n  cout << random();\n}',
    '',
    {},
    { milliseconds: 500 },
  );
  expect([stuck.end, told(stuck)]).toEqual(['time-limit', '4 5']);
  const coroutine = `#include <coroutine>
struct Task { struct promise_type {
  Task get_return_object() { return {}; } void return_void() {} void unhandled_exception() {}
  std::suspend_never initial_suspend() { return {}; } std::suspend_never final_suspend() noexcept { return {}; }
}; };
Task task() { co_return; }
int main() { task(); }`;
  expect((await compile(coroutine, true)).problem.kind).toBe('coroutine');
});

test('a huge array’s used corner is drawn, and a copy forgets its cells when its call returns', async () => {
  const { recorded } = await stepper();
  const recording = await recorded(
    `int steps[3000][3000];
string maze[25];
void fill(int row, int column, vector<vector<bool>> seen, int most) {
  if (maze[row][3 * column] == '#' || seen[row][column] || !most) return;
  seen[row][column] = steps[row][column] = most;
  fill(row - 1, column, seen, most - 1);
  steps[row][column]++;
}
int main() {
  int size; cin >> size;
  for (int row = 0; row < size; row++) cin >> maze[row];
  fill(4, 1, vector(size, vector<bool>(size)), 2);
}`,
    MAZE,
  );
  const setting = inMaze(recording);
  expect(usuallyDrawn(setting)).toEqual(['steps', 'seen']);
  const marks = recording.steps.filter(({ line, event }) => line === 9 && event === 'line');
  expect(marks.map((step) => shapeAt(setting, step, 'seen').sketch.marked)).toEqual([[22, 29], [29]]);
  const { numbers } = shapeAt(setting, recording.steps.at(-1), 'steps').sketch;
  expect([numbers[22], numbers[29]]).toEqual([2, 3]);
  expect(recording.open(recording.steps[0].globals.steps, recording.steps[0]).items).toHaveLength(32);
});

test('stepping does not change what the habits of contest code print', async () => {
  const { recorded } = await stepper();
  for (const { name, source } of HABITS.filter((habit) => habit.name.endsWith('.cpp'))) {
    const { end, output, steps } = await recorded(source, '3\n1 2 3\n', { toError: true });
    expect([end, output.trim(), steps.length > 0], name).toEqual(['finished', '6', true]);
  }
});

test.each(PUZZLES)('nor what the project’s right programs for %s print', async (puzzle) => {
  const { recorded } = await stepper();
  const folder = `${ROOT}/web/${puzzle}/methods`;
  // The maze's search over cells is wrong on purpose.
  const methods = readdirSync(folder).filter((name) => name.endsWith('.cpp') && name !== 'cells.cpp');
  const accepted = programsOf(puzzle).submissions.filter(
    ({ verdict, name }) => verdict === 'accepted' && name.endsWith('.cpp'),
  );
  for (const { code, task = 'whole' } of [
    ...MODELS.filter((model) => model.puzzle === puzzle && model.language === 'cpp'),
    ...methods.map((name) => ({ code: readFileSync(`${folder}/${name}`, 'utf8') })),
    ...accepted,
  ]) {
    const [{ input, output }] = testsOf(puzzle, task);
    expect(await recorded(code, input, { toError: true }), code).toMatchObject({ end: 'finished', output });
  }
});
