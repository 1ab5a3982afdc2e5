import { makeGrid } from '../board/grid.js';
import { format, UNKNOWN } from './format.js';

function untouched(width: number, height: number): string {
  return format.write(makeGrid(width, height, () => UNKNOWN));
}

function fileOf(...games: string[]): string {
  return games.join('\n') + format.ending;
}

const plan = `8 8
x.ooxxoo
xxoooxxo
o.x.oooo
oxxxxxoo
xxxx.o.o
o.o.oox.
oxxxxo.x
oooooooo
`;

const twoMisses = `8 8
o.o.oxxx
o..xo..o
oxxxooo.
oxoooo.x
oxooooxx
oxo.ooxx
xxxxxxxo
xoo.oooo
`;

const longPlan = `7 7
oo...o.
...o.xo
...oxo.
......o
.oo.oo.
oo.....
o......
`;

const cases = `7 6
xxo....
xx.....
o......
......o
.....xx
....oxx
`;

const pockets = `7 5
..o....
.o.....
o.....o
.....o.
....o..
`;

const methods = `8 8
..oo....
o.o.xoxx
ox.xx.oo
x..oo..o
xoxxoo..
o.ooo...
.x.x...o
.ox.o.o.
`;

export const EXAMPLES = {
  plan: fileOf(plan),
  twoMisses: fileOf(twoMisses),
  narrow: fileOf(untouched(15, 2)),
  longPlan: fileOf(longPlan),
  noFleet: fileOf(untouched(7, 4)),
  open: fileOf(untouched(16, 16)),
  file: fileOf(twoMisses, plan, untouched(7, 4), untouched(15, 2), untouched(10, 4), longPlan),
  cases: fileOf(cases),
  pockets: fileOf(pockets),
  methods: fileOf(methods),
};
