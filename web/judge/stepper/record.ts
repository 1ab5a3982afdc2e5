// Runs a student's program on one input, to be stepped through.
import type { PuzzleName } from '../../solver/results.js';
import { compile, type Watcher } from '../grading/compile.js';
import { FILE_NAMES } from '../grading/run-test.js';
import type { Source } from '../languages.js';
import type { Problem, RecordOptions, Run } from '../runtime/index.js';
import { DRAWINGS } from '../tasks/course.js';
import { gridsOf } from '../view/illustration.js';
import { withOrigin } from './first-look.js';
import { Recording } from './recording.js';
import type { Setting } from './shapes.js';

export interface Request extends Source {
  puzzle: PuzzleName;
  input: string;
  /** It is known to end in an error, which is worth waiting for. */
  fails?: boolean;
}

export type Recorded = Setting & Pick<Run, 'end' | 'output' | 'problem'>;

/** Each call runs the program again, and gives the steps from that place on. */
export type Recorder = (from?: RecordOptions) => Promise<Recorded>;

/** A later game of the input is never drawn. */
const MOST_GAMES = 50;
const SLOWER_WHEN_WATCHED = 4;

export async function recorderFor(
  request: Request,
  signal: AbortSignal,
  watcher: Watcher,
): Promise<Recorder | Problem> {
  const { puzzle, input, fails } = request;
  const [built, grids] = await Promise.all([
    compile(request, signal, { ...watcher, toRecord: true }),
    gridsOf(puzzle, input, MOST_GAMES),
  ]);
  if ('problem' in built) return built.problem;
  return async (from) => {
    const { steps, end, output, problem, suspect } = await built.program.run(input, {
      milliseconds: built.limit.milliseconds * (fails ? SLOWER_WHEN_WATCHED : 1),
      fileNames: FILE_NAMES,
      record: { ...from, toError: fails },
      signal,
    });
    const recording = new Recording(steps ?? '');
    const setting = withOrigin({ recording, grids, drawing: DRAWINGS[puzzle] });
    // An index out of range is the likely cause of a later crash.
    return { ...setting, end, output, problem: problem && suspect?.kind === 'index' ? suspect : problem };
  };
}
