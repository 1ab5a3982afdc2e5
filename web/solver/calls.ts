// Starts the calls that every puzzle has.
import type { Language, MainModule, Request, Size, SizeOrder } from '#wasm/solvers.js';
import type { PanelSolvers, SharedSolvers } from './api.js';
import { choice, gameIndex, integer, language, oneOf, optionsOf, refuse, textOf } from './arguments.js';
import type { Calls, Start } from './engine.js';
import { facts } from './facts.js';
import type { GenerateOptions, Input, JudgeOptions, PuzzleName, TaskName, TraceOptions } from './results.js';

const PUZZLES = Object.keys(facts.puzzles) as PuzzleName[];
const YES_OR_NO = PUZZLES.filter((puzzle) => facts.puzzles[puzzle].yesOrNo);

const puzzleName = (puzzle: PuzzleName): PuzzleName => oneOf('puzzle', puzzle, PUZZLES);

/** The contest problem's name is empty. */
const taskName = (puzzle: PuzzleName, task: TaskName | undefined): string =>
  choice('task', task, Object.keys(facts.puzzles[puzzleName(puzzle)].tasks)) ?? '';

function problemOf(wasm: MainModule, puzzle: PuzzleName, options?: JudgeOptions): [string, string, Language] {
  const name = puzzleName(puzzle);
  const { task, lang } = optionsOf(options, ['task']);
  return [name, taskName(name, task), wasm.Language[language(lang)]];
}

const seedOf = (seed: number | undefined): number => integer('seed', seed, 0, 2 ** 32 - 1);

/** Accepts any size up to 999. The generator knows the valid sizes and reports the error. */
function sizeOf(size: number | Size): Size {
  const side = (name: keyof Size): number =>
    integer('size', typeof size === 'object' ? size?.[name] : size, 0, 999);
  return { width: side('width'), height: side('height') };
}

function requestOf(wasm: MainModule, puzzle: PuzzleName, options: GenerateOptions): Request {
  const { seed, mix, size, difficulty, answer } = optionsOf(options, [
    'seed',
    'mix',
    'size',
    'difficulty',
    'answer',
  ]);
  if (answer !== undefined && !YES_OR_NO.includes(puzzle)) {
    refuse('answer', answer, `none, except for ${YES_OR_NO.join(' or ')}`);
  }
  return {
    seed: seedOf(seed),
    mix: wasm.Mix[choice('mix', mix, ['lesson', 'tests']) ?? 'lesson'],
    size: size === undefined ? undefined : sizeOf(size),
    difficulty:
      difficulty === undefined
        ? undefined
        : wasm.Difficulty[oneOf('difficulty', difficulty, ['easy', 'medium', 'hard'])],
    answer: answer === undefined ? undefined : oneOf('answer', answer, ['no', 'yes']) === 'yes',
  };
}

const MOST_STEPS = 10_000;

function traceOf(puzzle: PuzzleName, input: Input, options: TraceOptions, onlyStart: boolean): Start {
  return [
    input,
    (wasm, call) => {
      const methods = Object.keys(facts.puzzles[puzzleName(puzzle)].methods);
      const { method, from = 0, count = 100, lang } = optionsOf(options, ['method', 'from', 'count']);
      wasm.trace(call, puzzle, {
        method: methods.indexOf(oneOf('method', method, methods)),
        from: integer('from', from, 0, 2 ** 31 - 1),
        count: integer('count', count, 0, MOST_STEPS),
        onlyStart,
        language: wasm.Language[language(lang)],
      });
    },
  ];
}

const calls: Calls<SharedSolvers> = {
  judge: (puzzle, input, options) => [
    input,
    (wasm, call) => wasm.judge(call, ...problemOf(wasm, puzzle, options)),
  ],
  check(puzzle, input, output, options) {
    const printed = textOf(output, 'output');
    const [, start] = calls.judge(puzzle, input, options);
    return [input, start, (judged) => panelCalls.compare(judged.output, printed)];
  },
  generate: (puzzle, options) => [
    '',
    (wasm, call) => wasm.generate(call, puzzleName(puzzle), requestOf(wasm, puzzle, options)),
  ],
  trace: (puzzle, input, options) => traceOf(puzzle, input, options, false),
};

const orderOf = ({ SizeOrder }: MainModule, heightFirst: boolean): SizeOrder =>
  heightFirst ? SizeOrder.heightFirst : SizeOrder.widthFirst;

export const panelCalls: Calls<PanelSolvers> = {
  locate: (puzzle, input, options) => [
    input,
    (wasm, call) => wasm.locate(call, puzzleName(puzzle), gameIndex(options?.game)),
  ],
  gameAt: (puzzle, input, line) => [input, (wasm, call) => wasm.gameAt(call, puzzleName(puzzle), line)],
  recognise: (input) => [input, (wasm, call) => wasm.recognise(call)],
  compare: (expected, output) => [output, (wasm, call) => wasm.compare(call, expected)],
  sketchTask: (puzzle, input, task) => [
    input,
    (wasm, call) => wasm.sketchTask(call, puzzle, taskName(puzzle, task)),
  ],
  answer: (puzzle, input, options, heightFirst = false) => [
    input,
    (wasm, call) => wasm.answer(call, ...problemOf(wasm, puzzle, options), orderOf(wasm, heightFirst)),
  ],
  readSuite: (suite, heightFirst) => [
    suite,
    (wasm, call) => wasm.readSuite(call, orderOf(wasm, heightFirst)),
  ],
  freshInputs: (puzzle, task, suite, seed, heightFirst) => [
    suite,
    (wasm, call) =>
      wasm.freshInputs(call, puzzle, taskName(puzzle, task), seedOf(seed), orderOf(wasm, heightFirst)),
  ],
  seededInput: (puzzle, task, seed, mostSize) => [
    '',
    (wasm, call) => wasm.seededInput(call, puzzle, taskName(puzzle, task), seedOf(seed), mostSize),
  ],
  shrink: (puzzle, task, failed, heightFirst, cursor) => [
    failed,
    (wasm, call) => wasm.shrink(call, puzzle, taskName(puzzle, task), orderOf(wasm, heightFirst), cursor),
  ],
  probeSizeOrder: (suite, failed, heightFirst, outcomes) => [
    suite,
    (wasm, call) => wasm.probeSizeOrder(call, failed, orderOf(wasm, heightFirst), outcomes),
  ],
  traceStart: (puzzle, input, options) => traceOf(puzzle, input, options, true),
};

export default calls;
