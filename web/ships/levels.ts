import { type Grid, makeGrid } from '../board/grid.js';

/** With a slash between rows. */
const BOARDS = [
  'xx.xxo/xxxxxo/xo.xxx/xxxxxx/xxoxox/oxxxxo',
  'xxxxxx/ooxxxx/oxxxxx/.x.oxo/xxxxxo/xx.xxo',
  'ooxxxx/o.xxxx/.x.xxx/xxxxxo/xxxxxo/xoxxxx',
  'xxox../.xxxxx/xoxxxx/xooxxx/xoxxxx/xxxxo.',
  'oxxxxoo/oxoxxoo/oxxxxxx/xxxooxx/x.xxx.x/ox.oxx.',
  'ooxxxx/oxxxxx/xx.xx./xxxxxx/.xxxxo/ox.oxx',
  'xx.xxxx/xooxxxo/.xx.xoo/xoxxoo./xxxxxxx/o.xxo..',
  'xoxxxx/o.xxxx/xxxxxx/xxxxxo/xxxx.o/oooxxx',
  'oxxxxx/oxxxxo/ox.xxo/x.xxx./.xxxxx/o.xoxx',
  'xxxoo./xoxxxx/xx.x../xxxxxo/x.ooxx/xxx.xx',
];

export const levels: Grid[] = BOARDS.map((board) => {
  const rows = board.split('/');
  return makeGrid(rows[0]?.length ?? 0, rows.length, ({ row, column }) => rows[row]?.[column] ?? '');
});
