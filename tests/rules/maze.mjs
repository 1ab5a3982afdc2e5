// The rules of the maze once more, sharing nothing with the product, to check its proofs.
import { LINES, put } from './tictactoe.mjs';

const STEPS = { N: [-1, 0], E: [0, 1], S: [1, 0], W: [0, -1] };

export const readMaze = (text) =>
  text
    .trim()
    .split('\n')
    .slice(1)
    .map((row) => row.match(/.../g));
export const writeMaze = (rows) => `${rows.length}\n${rows.map((row) => row.join('')).join('\n')}\n`;
export const wordOn = (board, line) => line.map((square) => board[square]).join('');
export const isWon = (board, words = ['MOO', 'OOM']) =>
  LINES.some((line) => words.includes(wordOn(board, line)));

export function startOf(maze) {
  const row = maze.findIndex((cells) => cells.includes('BBB'));
  return { row, column: maze[row].indexOf('BBB'), board: '.........' };
}

/** Nothing if a wall is in the way. */
export function step(maze, from, direction) {
  const [row, column] = [from.row + STEPS[direction][0], from.column + STEPS[direction][1]];
  const cell = maze[row][column];
  if (cell === '###') return undefined;
  const square = (cell[1] - 1) * 3 + (cell[2] - 1);
  return { row, column, board: from.board[square] === '.' ? put(from.board, square, cell[0]) : from.board };
}

/** Breadth first over (cell, board): the distance to each winning board, and the cells seen. */
export function explore(maze, start = startOf(maze), words = undefined) {
  const distances = new Map();
  const cells = new Set();
  const seen = new Set();
  const queue = [[start, 0]];
  for (const [state, distance] of queue) {
    cells.add(`${state.row},${state.column}`);
    if (isWon(state.board, words)) {
      if (!distances.has(state.board)) distances.set(state.board, distance);
      continue;
    }
    for (const direction of 'NESW') {
      const next = step(maze, state, direction);
      const key = next && `${next.row},${next.column}${next.board}`;
      if (next && !seen.has(key)) queue.push([next, distance + 1]);
      seen.add(key);
    }
  }
  return { distances, cells };
}
