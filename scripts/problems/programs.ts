// The programs in each problem package, by their paths in it.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { PuzzleName } from '../../web/solver/results.js';
import { root } from '../lib/shell.mjs';

/** As one file, which every judge takes, and without the tags that the How view reads. */
function source(path: string): string {
  return readFileSync(join(root, path), 'utf8')
    .replace(/^#include "(.+)"\n/gm, (_line, header) => source(join(dirname(path), header)))
    .replace('#pragma once\n', '')
    .replace(/ +# @.*/g, '');
}

/** A right program with one mistake put in. */
function mistaken(path: string, mistake: string, right: string, wrong: string): string {
  const text = source(path);
  if (!text.includes(right)) throw new Error(`${path} no longer has the text: ${right}`);
  return `${path.endsWith('.py') ? '#' : '//'} Wrong: ${mistake}\n${text.replace(right, wrong)}`;
}

const TICTACTOE = 'web/tictactoe/methods/positions.py';
const MAZE = 'problems/maze/solution.cpp';
const SHIPS = 'problems/ships/solution.cpp';

const PROGRAMS: Record<PuzzleName, () => Record<string, string>> = {
  tictactoe: () => ({
    'input_validators/validate.py': source('problems/tictactoe/validate.py'),
    'submissions/accepted/positions.py': source(TICTACTOE),
    'submissions/wrong_answer/x_starts.py': mistaken(TICTACTOE, 'O never starts.', '"XO", "OX":', '["XO"]:'),
    'submissions/wrong_answer/every_game.py': mistaken(
      TICTACTOE,
      'a missed win is let pass.',
      'good = 0',
      'pass',
    ),
  }),
  maze: () => ({
    'input_validators/validate.py': source('problems/maze/validate.py'),
    'submissions/accepted/states.cpp': source(MAZE),
    'submissions/wrong_answer/cells.py': source('web/maze/methods/cells.py'),
    'submissions/wrong_answer/forwards.cpp': mistaken(
      MAZE,
      'lines are read one way.',
      ' || word == "OOM"',
      '',
    ),
  }),
  ships: () => ({
    'input_validators/validate.cpp': source('problems/ships/validate.cpp'),
    'submissions/accepted/fewest_options.cpp': source(SHIPS),
    'submissions/wrong_answer/ten_layouts.cpp': mistaken(
      SHIPS,
      'more than ten layouts are taken for a no.',
      'winnable = is_winnable',
      'winnable = layouts.size() <= 10 && is_winnable',
    ),
    'submissions/wrong_answer/fleets.cpp': mistaken(
      SHIPS,
      'two fleets on the same squares count as two layouts.',
      '!= layouts.end()) return true',
      '!= layouts.end()) return winnable = false',
    ),
    'submissions/time_limit_exceeded/every_layout.cpp': mistaken(
      SHIPS,
      'the search goes on after the game is lost.',
      'return winnable;\n  });',
      'return true;\n  });',
    ),
  }),
};

export function programsOf(puzzle: PuzzleName): Record<string, string> {
  const entries = Object.entries(PROGRAMS[puzzle]());
  // Some judges take a Python file without this line for Python 2.
  const marked = (path: string, text: string): string =>
    path.endsWith('.py') && !text.startsWith('#!') ? `#!/usr/bin/env python3\n${text}` : text;
  return Object.fromEntries(entries.map(([path, text]) => [path, marked(path, text)]));
}
