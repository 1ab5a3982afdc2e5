// What version 0.1.0 offered to programs. Names and fields may be added, but none may change.
import { readFileSync } from 'node:fs';
import * as triptych from 'triptych';
import { expect, test } from 'vitest';
import { ROOT } from '../cases';
import { typeErrors } from './type-errors';

/** Each line is a call, with the reply that version 0.1.0 gave. */
const recorded = readFileSync(`${ROOT}/tests/package/released-calls.jsonl`, 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const solvers = await triptych.loadSolvers();

const TYPES = {
  triptych: `Boards Branch Census Count Diagnostic DiagnosticCode Difference Difficulty Failure
    FewestMisses Game Generated GenerateOptions Input Judgement JudgeOptions Lack Layout LoadedSolvers
    MasterlyGames Match MazeAnswer Move Obstacle Player Position ProtocolExplanation PuzzleName Reason
    Replay Result ShipsAnswer ShipsExplanation ShortestWalk Solvers Success Verdict Walk WinningBoards`,
  'triptych/elements': 'MazeElement PanelEvents ShipsElement SolveDetail TicTacToeElement',
};
const CODES = `empty-input input-too-large too-many-games bad-size-line size-out-of-range size-mismatch
  bad-cell row-length row-count trailing-text open-border second-start no-start one-game-expected
  bad-argument not-a-winning-board bad-move no-fleet-at-size too-small nothing-generated title-skipped
  fence-skipped no-size-line no-fleet protocol-letter protocol-length extra-lines more-warnings
  solver-failed`;

test('the entries of the package', () => {
  expect(JSON.parse(readFileSync(`${ROOT}/package.json`, 'utf8')).exports).toMatchObject({
    '.': { types: './lib/types/index.d.ts', default: './lib/index.js' },
    './elements': { types: './lib/types/elements.d.ts', default: './lib/elements.js' },
    './triptych.js': './dist/triptych.js',
    './package.json': './package.json',
  });
  expect(triptych).toMatchObject({ judge: expect.any(Function), loadSolvers: expect.any(Function) });
  expect(solvers.heapBytes()).toBeGreaterThan(0);
});

test.each(recorded)('the reply of $call (%#)', ({ call, args, reply }) => {
  expect(solvers[call](...args)).toMatchObject(reply);
});

test('the names of the types, the calls and the codes', () => {
  const calls = [...new Set(recorded.map(({ call }) => call))];
  const source = [
    ...Object.entries(TYPES).map(
      ([entry, names]) => `import type { ${names.split(/\s+/)} } from '${entry}';`,
    ),
    `export const calls: (keyof Solvers)[] = ${JSON.stringify(calls)};`,
    `export const codes: DiagnosticCode[] = ${JSON.stringify(CODES.split(/\s+/))};`,
    `export const puzzles: PuzzleName[] = ['tictactoe', 'maze', 'ships'];`,
  ];
  expect(typeErrors(source.join('\n'))).toBe('');
});
