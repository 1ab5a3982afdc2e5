// Each language: its download, its faults, and the habits of contest code.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { DOWNLOAD_BYTES } from '../../web/judge/runtime/index';
import { SITE } from '../browser/harness';
import { ROOT } from '../cases';
import { BASE, HABITS, lesson, load } from './runtime';

test.each(['python', 'cpp'])('the stated size of %s is true, and each file is small', (language) => {
  const sizes = readdirSync(`${ROOT}/dist/judge`)
    .filter((name) => name.startsWith(language))
    .map((name) => statSync(`${ROOT}/dist/judge/${name}`).size);
  expect(sizes.reduce((sum, size) => sum + size) / DOWNLOAD_BYTES[language]).toBeCloseTo(1, 1);
  expect(Math.max(...sizes)).toBeLessThan(25 * 2 ** 20);
});

test('a runtime that cannot be had says why', async () => {
  const reason = (page, base) =>
    page.evaluate(
      (from) => runtimes.loadRuntime('python', { base: from }).catch((error) => error.reason),
      base,
    );
  expect(await reason(await lesson(), `${SITE}missing/`)).toBe('not-found');
  const headers = { 'Content-Security-Policy': "script-src 'unsafe-inline'" };
  expect(await reason(await lesson({ headers }), BASE)).toBe('blocked');
});

test('Python', async () => {
  const { compile, run, stopped } = await load('python');
  const outcome = async (source, input, options) => {
    expect(await compile(source)).toMatchObject({ ok: true });
    return run(input, options);
  };
  expect((await compile('x = 1\nif x')).problem).toMatchObject({ kind: 'compile', line: 2 });
  expect((await compile('x = 1\nif x is 1: pass')).warnings).toEqual([
    { line: 2, text: expect.stringMatching(/^main\.py:2: SyntaxWarning: "is" .*\n {2}if x is 1: pass$/) },
  ]);

  await compile('import math, os\nprint(input(), math.pi > 3, os.listdir())\nmath.pi = 0\nopen("left", "w")');
  for (const word of ['first', 'second']) expect((await run(word)).output).toBe(`${word} True ['main.py']\n`);

  const threaded = `import sys, threading
sys.setrecursionlimit(10**6)
threading.stack_size(1 << 26)
out = open('task.out', 'w')
def depth(n): return n and 1 + depth(n - 1)
threading.Thread(target=lambda: print(depth(int(open('task.in').read())), open(0).read(), file=out)).start()`;
  expect((await outcome(threaded, '20000', { fileNames: ['task'] })).output).toBe('20000 20000\n');

  const cached =
    'import sys, functools\nsys.setrecursionlimit(10**9)\nf = functools.cache(lambda n: n and 1 + f(n - 1))';
  expect((await outcome(`${cached}\nprint(f(20000))`)).output).toBe('20000\n');

  for (const [source, problem] of [
    ['def f():\n  return [][0]\nf()', { kind: 'exception', line: 2 }],
    ['import sys\nsys.setrecursionlimit(10**9)\ndef f(): f()\nf()', { kind: 'recursion', line: 3 }],
    [
      'import sys\nsys.setrecursionlimit(10**9)\nf = lambda n: list(map(f, [n]))\nf(0)',
      { kind: 'browser-stack' },
    ],
    ['import numpy', { kind: 'no-module', line: 1 }],
    ['while True: print("x" * 999)', { kind: 'output' }],
    ['rows = []\nwhile True: rows.append([0] * 10**6)', { kind: 'memory', line: 2 }],
    ['import sys\nsys.exit(3)', { kind: 'exit' }],
  ]) {
    expect((await outcome(source)).problem, source).toMatchObject(problem);
  }
  expect(await outcome('print("so far", end="")\nwhile True: pass', '', { milliseconds: 100 })).toMatchObject(
    {
      end: 'time-limit',
      output: 'so far',
    },
  );
  expect((await outcome('open("input.txt")')).opened).toEqual(['input.txt']);
  const stubborn = 'while True:\n  try:\n    while True: pass\n  except BaseException: pass';
  expect((await outcome(stubborn, '', { milliseconds: 100 })).end).toBe('time-limit');
  await compile('for _ in range(5000): print(".", end="")\nprint("!", end="")\nwhile True: pass');
  expect(await stopped('', '!')).toBe(`${'.'.repeat(5000)}!`);

  let requests = 0;
  const server = createServer((_request, response) => response.end(`${++requests}`));
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  onTestFinished(() => server.close());
  // The js module is empty, but any JavaScript object leads to `Function`. The sandbox is what must hold.
  const prying = `from pyodide.ffi import to_js
script = to_js([]).constructor.constructor
print(script('return origin + " " + typeof document')())
request = 'r = new XMLHttpRequest(); r.open("GET", "%s", false); r.send()' % input()
for code in ['indexedDB.open("x")', request]:
    try: script(code)()
    except Exception: print('refused')`;
  const { output } = await outcome(prying, `http://127.0.0.1:${server.address().port}/`);
  expect([output, requests]).toEqual(['null undefined\nrefused\nrefused\n', 0]);
});

const SURVEY = `import fractions, os, sys
for folder, folders, files in os.walk("/"):
    if folder.startswith("/proc"): continue
    for name in folders + files:
        path = os.path.join(folder, name)
        is_read = name != "output" and os.path.isfile(path)
        print(path, os.lstat(path).st_mode, is_read and hash(open(path, "rb").read()))
print(os.getcwd(), os.umask(0), os.open("/dev/null", 0), open("/dev/stdin").read())
print({"a", "b", "c", "d"}, len(bytearray(250 << 20)))`;

test('no Python run leaves anything for the next', async () => {
  const { page, compile, run } = await load('python');
  const survey = async () => {
    await compile(SURVEY);
    const { end, output } = await run('input');
    return [end, output];
  };
  const first = await survey();
  expect(first[0]).toBe('finished');
  for (const deed of [
    'os.remove(sys.path[1])',
    'open(sys.path[1], "r+b").write(bytes(9999))',
    'open("../left", "w").write("x"); os.mkdir("__proto__"); os.mkdir("constructor")',
    'os.chmod(".", 0o444); os.chmod("/", 0); os.umask(0o777)',
    'os.chdir("/tmp"); os.rename("/lib", "moved"); os.rename("/home/pyodide", "/lib")',
    'os.remove("/dev/null"); os.remove("/dev/stdin"); os.symlink("/tmp", "/dev/stdin")',
    'shutil.rmtree("/", ignore_errors=True)',
    'kept = [os.pipe() for _ in range(99)]; os.close(0); os.dup2(2, 1)',
    'kept = [bytearray(10**7) for _ in range(20)]',
  ]) {
    await compile(`import os, shutil, sys\n${deed}\nmisspelt`);
    expect((await run()).problem, deed).toMatchObject({ kind: 'exception', line: 3 });
    expect(await survey(), deed).toEqual(first);
  }
  const workers = page.workers();
  expect(workers).toHaveLength(1);

  await compile(`from pyodide.ffi import to_js
script = to_js([]).constructor.constructor
script("TextDecoder.prototype.decode = () => ''")()`);
  await run();
  expect(await survey()).toEqual(first);
  expect(page.workers()).not.toEqual(workers);

  await compile('import json\njson.dumps = None\nmisspelt');
  expect((await run()).problem.text).toContain('NameError');
  await compile('import harness\nharness.dumps = None\nmisspelt');
  await expect(run()).rejects.toThrow('The harness has failed');
  expect(await survey()).toEqual(first);
});

const MISBEHAVING = `#include <unistd.h>
using namespace std;
int runs, plain[3];
long deep(int n) { volatile int kept = n; return deep(n + 1) + kept; }
int silent(int n) { if (n) return 1; }
[[gnu::noinline]] void huge(int n) { volatile int seen[50][50][59049];
  cout << n; seen[n][n][n] = 1; } int main() {
  string wish; int n; vector<int> three(3); cin >> wish >> n;
  string* none = n ? &wish : nullptr;
  if (wish == "count") cout << ++runs << ' ' << __gcd(n, 6);
  if (wish == "vector") cout << three[n];
  if (wish == "array") cout << plain[n];
  if (wish == "division") cout << 7 / n;
  if (wish == "null") cout << none->size();
  if (wish == "index") cout << wish.substr(99);
  if (wish == "exception") throw 1;
  if (wish == "assertion") assert(n);
  if (wish == "memory") for (;;) printf("%p", new char[1 << 24]);
  if (wish == "recursion") cout << deep(0);
  if (wish == "no-return") silent(n);
  if (wish == "stack") huge(n);
  if (wish == "output") for (;;) puts("again and again");
  if (wish == "call") cout << (chdir("..") == -1 && errno == ENOSYS);
  if (wish == "exit") return 3;
  if (wish == "loop") for (cout << "so far";;);
}`;

test('C++', async () => {
  const { compile, run, stopped } = await load('cpp');
  for (const [source, problem] of [
    ['int main() {\n  nothing();\n}', { kind: 'compile', line: 2 }],
    ['int mian() {}', { kind: 'compile' }],
    ['#include <immintrin.h>\n__m256i wide;', { kind: 'not-gcc', line: 2 }],
    ['#include <ext/rope>\nusing namespace __gnu_cxx;\nrope<int> text;', { kind: 'not-gcc', line: 3 }],
    ['#include <ext/rope>\nint main() { nothing(); }', { kind: 'compile', line: 2 }],
    ['template <int N> struct A { enum { v = A<N + 1>::v }; };\nA<0> a;', { kind: 'not-gcc' }],
    ['#include <bits/stdc+.h>', { kind: 'compile', line: 1 }],
    [
      '// solve it\nint solve(std::vector<int>);\nint main() { return solve({}); }',
      { kind: 'undefined', text: 'solve', line: 2 },
    ],
    [
      'struct P {\n  bool operator<(P);\n};\nint main() { return P() < P(); }',
      { kind: 'undefined', text: 'P::operator<', line: 2 },
    ],
    ['\nint a[20000][20000];\nint main() {}', { kind: 'memory', line: 2, text: 'a: 1526 MB' }],
  ])
    expect((await compile(source)).problem, source).toMatchObject(problem);

  expect(await compile(MISBEHAVING)).toMatchObject({ ok: true });
  expect((await run('vector 3')).suspect).toMatchObject({ kind: 'index', line: 11 });
  expect((await run('array -1')).suspect).toEqual({ kind: 'index', line: 12, text: "index -1 in 'int[3]'" });
  expect(await run('call 0')).toMatchObject({
    end: 'finished',
    output: '1',
    suspect: { kind: 'not-gcc', text: 'chdir', line: 23 },
  });
  const inMain = ['division', 'null', 'index', 'exception', 'assertion', 'memory'];
  const lines = [
    ...inMain.map((kind, index) => [kind, 13 + index]),
    ['recursion', 4],
    ['no-return', 5],
    ['stack', 6],
  ];
  for (const [kind, line] of [...lines, ['output'], ['exit']])
    expect((await run(`${kind} 0`)).problem).toMatchObject({ kind, line });
  expect(await run('loop 0', { milliseconds: 100 })).toMatchObject({ end: 'time-limit', output: 'so far' });
  expect(await stopped('loop 0', 'far')).toBe('so far');
  for (const input of ['count 4', 'count 8']) expect((await run(input)).output).toBe('1 2');
});

test('C++ warns of mistakes, and of nothing else', async () => {
  const { compile } = await load('cpp');
  const warningsOf = async (...lines) => {
    const start =
      '#include <iostream>\nusing namespace std;\nint count, a[3];\nint main() { int n; cin >> n;';
    return (await compile([start, ...lines, '}'].join('\n'))).warnings;
  };
  const mistakes = [
    'int sum; sum += n; cout << sum;',
    '[](int x) -> int { if (x) return 1; }(n);',
    'if (count = 0) n++;',
    'a[3] = 1;',
    'n == 2;',
    'if (n); n++;',
    'scanf("%d", n);',
  ];
  for (const line of mistakes)
    expect(await warningsOf(line)).toEqual([{ line: 5, text: expect.stringContaining(`5 | ${line}`) }]);
  expect(await warningsOf(...mistakes)).toHaveLength(5);
  const harmless = [
    'int unused, zeroed[n] = {0}; char* text = "text"; vector<int> narrow{1L * n};',
    'for (int i = 0; i < narrow.size(); i++) if (i && n || count) if (n) a[text[0] % 3]++; else n = 2.5;',
    'int64_t big = n; printf("%lld", big); scanf("%d", &n);',
  ];
  expect(await warningsOf(...harmless)).toEqual([]);
});

test.each([
  ['cpp', 'cpp'],
  ['python', 'py'],
])("the project's own programs have no warnings in %s", async (language, ending) => {
  const { compile } = await load(language);
  const own = readdirSync(`${ROOT}/problems`, { recursive: true }).filter((name) =>
    new RegExp(`(model|starter)\\.${ending}$`).test(name),
  );
  expect(own).not.toEqual([]);
  for (const name of own) {
    const { warnings, problem } = await compile(readFileSync(`${ROOT}/problems/${name}`, 'utf8'));
    expect(warnings ?? problem, name).toEqual([]);
  }
});

test.each([
  ['cpp', 'cpp'],
  ['python', 'py'],
])('the habits of contest code work in %s', async (language, ending) => {
  const { compile, run } = await load(language);
  for (const { name, source } of HABITS.filter((habit) => habit.name.endsWith(ending))) {
    expect(await compile(source), name).toMatchObject({ ok: true });
    const { end, output } = await run('3\n1 2 3\n', { fileNames: ['task'] });
    expect([end, output.trim()], name).toEqual(['finished', '6']);
  }
});

test('a download gets past a stall and a captive portal, and then needs no line', async () => {
  const page = await lesson();
  const loads = (milliseconds) =>
    page.evaluate(
      ([base, limit]) =>
        runtimes.loadRuntime('python', { base, signal: AbortSignal.timeout(limit) }).then(
          () => true,
          ({ name }) => name,
        ),
      [BASE, milliseconds],
    );
  // A cache answers only for the very address that it was asked before.
  await page.route(/python-01-\w+\.js$/, () => {});
  await page.route(/python-02-\w+\.js$/, (route) =>
    route.fulfill({ contentType: 'text/javascript', body: '' }),
  );
  expect(await loads(3000)).toBe('TimeoutError');
  expect(await loads(200_000)).toBe(true);
  await page.reload();
  await page.route('**/judge/*', (route) => route.abort());
  expect(await loads(200_000)).toBe(true);
});

test('a damaged part is fetched again, whether it is new or stored', async () => {
  const page = await lesson();
  const loads = async () => {
    await page.reload();
    const loading = (base) => runtimes.loadRuntime('python', { base }).then(Boolean, ({ reason }) => reason);
    return page.evaluate(loading, BASE);
  };
  const damage = async (route) => {
    const script = await (await route.fetch()).text();
    const body = script.slice(0, 5000) + 'A'.repeat(40) + script.slice(5040);
    await route.fulfill({ contentType: 'text/javascript', body });
  };
  await page.route(/python-01-/, damage);
  expect(await loads()).toBe('damaged');
  await page.unrouteAll();
  await page.route(/python-01-\w+\.js$/, damage);
  expect(await loads()).toBe(true);

  await page.evaluate(async () => {
    const cache = await caches.open('triptych-judge-python');
    const part = (await cache.keys()).find(({ url }) => url.includes('python-02-'));
    await cache.put(part, new Response((await (await cache.match(part)).blob()).slice(0, 5000)));
  });
  page.requested.length = 0;
  expect(await loads()).toBe(true);
  expect(page.requested.filter((url) => url.includes('python-'))).toEqual([
    expect.stringMatching(/python-02-\w+\.js\?/),
  ]);
});
