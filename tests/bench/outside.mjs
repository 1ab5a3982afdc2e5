// Times another program, which reads contest input on its standard input, one board a run.
import { spawnSync } from 'node:child_process';
import { readGames, writeGame } from '../rules/ships.mjs';
import { median, readCase, timed } from './timing.mjs';

const CUT_OFF_MS = { maze: 10_000, ships: 1000 };

/** The time that it takes to start is left out, so that only solving is compared. */
export function timeOutside(executable, puzzle, files, solvers) {
  const run = (input) =>
    spawnSync(executable, [], {
      input,
      timeout: CUT_OFF_MS[puzzle],
      killSignal: 'SIGKILL',
      encoding: 'utf8',
    });
  const trivial = puzzle === 'maze' ? readCase('maze/smallest.in') : '0 0\n';
  const { error } = run(trivial);
  if (error) throw new Error(`Cannot run ${executable}: ${error.message}`);
  const startUp = median(() => run(trivial));

  const inputs =
    puzzle === 'maze' ? files : files.flatMap(readGames).map((rows) => `${writeGame(rows)}\n0 0\n`);
  const total = { milliseconds: 0, cutOff: 0, wrong: 0 };
  for (const input of inputs) {
    let ran;
    total.milliseconds += Math.min(
      CUT_OFF_MS[puzzle],
      timed(() => {
        ran = run(input);
      }) - startUp,
    );
    if (ran.error) total.cutOff++;
    else if (solvers.check(puzzle, input, ran.stdout).difference) total.wrong++;
  }
  return total;
}
