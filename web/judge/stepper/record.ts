// Runs a student's Python on one input, to be stepped through.
import type { Grid } from '../../board/grid.js';
import type { PuzzleName } from '../../solver/results.js';
import { judgeFolder } from '../folder.js';
import { FILE_NAMES } from '../grading/run-test.js';
import { loadRuntime, type Problem, type RecordOptions } from '../runtime/index.js';
import { gridOf } from '../view/illustration.js';
import { Recording } from './recording.js';

export interface Request {
  puzzle: PuzzleName;
  source: string;
  input: string;
  /** It is known to end in an error, which is worth waiting for. */
  fails?: boolean;
}

export interface Recorded {
  /** None if the program could not be started. */
  recording?: Recording;
  /** None if the input has a mistake. */
  grid?: Grid;
  output: string;
  problem?: Problem;
}

export async function record(
  { puzzle, source, input, fails }: Request,
  signal: AbortSignal,
  from: RecordOptions = {},
): Promise<Recorded> {
  const runtime = await loadRuntime('python', { base: judgeFolder ?? '', signal });
  const compiled = await runtime.compile(source, signal);
  if (!compiled.ok) return { output: '', problem: compiled.problem };
  const [{ steps, output, problem }, grid] = await Promise.all([
    compiled.program.run(input, {
      milliseconds: runtime.timeLimit.milliseconds,
      fileNames: FILE_NAMES,
      record: { ...from, toError: fails },
      signal,
    }),
    gridOf(puzzle, input),
  ]);
  return { recording: steps ? new Recording(steps) : undefined, grid, output, problem };
}
