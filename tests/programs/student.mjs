// A student's solution, for testing `triptych stress`: student.mjs PUZZLE [FLAG]...
// Most flags put in one of the classic mistakes.
import { readFileSync, writeFileSync } from 'node:fs';
import { explore, readMaze } from '../rules/maze.mjs';
import { canWin, layoutsOf } from '../rules/ships.mjs';
import { countGames, isOver } from '../rules/tictactoe.mjs';

const [puzzle, ...flags] = process.argv.slice(2);
const has = (flag) => flags.includes(flag);

/** Takes each size line at its word, as a program that reads with scanf does. */
function readBySize(input, heightFirst) {
  return Array.from(input.matchAll(/(\d+) (\d+)\n([xo.\n]+)/g), ([, first, second, text]) => {
    const rows = text.trim().split('\n');
    if (rows.length !== Number(heightFirst ? first : second)) throw new Error('wrong number of rows');
    return rows;
  });
}

const solutions = {
  tictactoe(input) {
    const counts = [...(has('x-starts') ? 'X' : 'XO')].map((first) => countGames(input.trim(), first));
    if (counts.every(({ total }) => total === 0)) return 'NAV KOREKTS DESU PROTOKOLS.';
    if (!isOver(input.trim())) return 'DESAS NAV PABEIGTAS.';
    return `PROTOKOLAM ATBILST ${counts.reduce((sum, { masterly }) => sum + masterly, 0)} MEISTARVARIANTI.`;
  },
  maze: (input) =>
    `${explore(readMaze(input), undefined, has('no-oom') ? ['MOO'] : undefined).distances.size}`,
  ships: (input) =>
    readBySize(input, has('height-first'))
      .map((rows, index) => {
        const layouts = layoutsOf(rows, 29, { mirrored: has('mirrored'), fleets: has('fleets') });
        return `Game #${index + 1}\n${layouts.length <= 29 && canWin(layouts, 1) ? 'bəli.' : 'xeyr.'} \n`;
      })
      .join('\n'),
};

const output = solutions[puzzle](readFileSync(has('files') ? 'desum.in' : 0, 'utf8'));
if (has('files')) writeFileSync('desum.out', output);
else console.log(output);
