import fc from 'fast-check';
import { loadSolvers } from 'triptych';
import { expect, test } from 'vitest';
import { readCase } from '../cases';
import { explore, isWon, startOf, step, wordOn, writeMaze } from '../rules/maze.mjs';
import { mazes, runs } from './arbitraries';

const solvers = await loadSolvers();

function visitsOf(maze, steps) {
  const visits = [startOf(maze)];
  for (const direction of steps) visits.push(step(maze, visits.at(-1), direction));
  return visits;
}

test('the sample has its eight boards, and a walk never goes on from a win', () => {
  const sample = readCase('maze/sample.in');
  expect(solvers.winningBoards(sample).boards).toEqual(readCase('maze/sample.boards').trim().split('\n'));
  expect(solvers.shortestWalk(sample, 'O.M.O..OM').steps).toHaveLength(20);
});

test('the boards are the reachable ones, and each walk is legal and shortest', () => {
  let walks = 0;
  fc.assert(
    fc.property(mazes(8), fc.nat(), (maze, pick) => {
      const text = writeMaze(maze);
      const { distances } = explore(maze);
      const { boards, lines } = solvers.winningBoards(text);
      expect(boards).toEqual([...distances.keys()].sort());
      expect(boards.filter((board, index) => !/MOO|OOM/.test(wordOn(board, lines[index])))).toEqual([]);

      for (const board of boards.filter((_, index) => (index + pick) % Math.ceil(boards.length / 5) === 0)) {
        const { steps, visits } = solvers.shortestWalk(text, board);
        expect(visits).toEqual(visitsOf(maze, steps));
        expect([steps.length, visits.at(-1).board]).toEqual([distances.get(board), board]);
        expect(visits.findIndex((visit) => isWon(visit.board))).toBe(steps.length);

        const part = steps.slice(0, pick % (steps.length + 1));
        expect(solvers.walkMaze(text, part).boards).toEqual(
          [...explore(maze, visits[part.length]).distances.keys()].sort(),
        );
        walks++;
      }
    }),
    runs(120),
  );
  expect(walks).toBeGreaterThan(100);
});

test('a count of 0 shows the cells that she can reach, and a lack that is real', () => {
  const lacks = new Set();
  fc.assert(
    fc.property(mazes(6), (maze) => {
      const { lack, reachable, boards } = solvers.winningBoards(writeMaze(maze));
      expect(lack === undefined).toBe(boards.length > 0);
      if (!lack) return;
      expect(new Set(reachable.map(({ row, column }) => `${row},${column}`))).toEqual(explore(maze).cells);

      const papers = [...new Set(reachable.map(({ row, column }) => maze[row][column]))].filter((cell) =>
        /[MO]/.test(cell),
      );
      const [ms, os] = ['M', 'O'].map((letter) =>
        papers.filter((paper) => paper[0] === letter).map((paper) => (paper[1] - 1) * 3 + (paper[2] - 1)),
      );
      const linesUp = ms.some((m) =>
        isWon(
          Array.from({ length: 9 }, (_, square) => (square === m ? 'M' : os.includes(square) ? 'O' : '.')),
        ),
      );
      expect(
        { papers: !papers.length, m: !ms.length, o: os.length < 2, line: !linesUp, order: linesUp }[lack],
      ).toBe(true);
      lacks.add(lack);
    }),
    runs(2500),
  );
  expect(lacks.size).toBe(5);
});

test('the papers that spoil a MOO have a wrong letter for it, and bar every way to it', () => {
  const papers = ['M11', 'O11', 'M12', 'O12', 'M13', 'O13', 'M22', '...', '###'];
  const cells = fc.array(fc.constantFrom(...papers), { minLength: 8, maxLength: 8 });
  let spoilt = 0;
  fc.assert(
    fc.property(cells, (inner) => {
      const wall = Array(5).fill('###');
      const rows = [0, 3, 6].map((from) => ['###', ...['BBB', ...inner].slice(from, from + 3), '###']);
      const maze = [wall, ...rows, wall];
      const { lack, moo, spoilers } = solvers.winningBoards(writeMaze(maze));
      if (lack !== 'order') return;
      spoilt++;
      const letterFor = (paper) => moo[(paper[1] - 1) * 3 + (paper[2] - 1)];
      expect(isWon([...moo])).toBe(true);
      expect(spoilers.length).toBeGreaterThan(0);
      for (const { row, column } of spoilers) {
        const paper = maze[row][column];
        expect(letterFor(paper) + paper[0]).toMatch(/MO|OM/);
        maze[row][column] = '###';
      }
      // With them as walls, a letter of the MOO is out of her reach.
      const within = [...explore(maze).cells].map((cell) =>
        cell.split(',').reduce((at, index) => at[index], maze),
      );
      const right = within.filter((paper) => /[MO]/.test(paper) && letterFor(paper) === paper[0]);
      expect(new Set(right).size).toBeLessThan(3);
    }),
    runs(2000),
  );
  expect(spoilt).toBeGreaterThan(30);
});

test('a shortest walk goes on from any steps, to just the boards that are still in reach', () => {
  const maze = readCase('maze/sample.in');
  for (const after of ['NNN', 'SEE', 'NNEEEEN']) {
    const { boards } = solvers.walkMaze(maze, after);
    for (const board of solvers.winningBoards(maze).boards) {
      const walk = solvers.shortestWalk(maze, board, { after });
      expect(walk.ok && walk.steps.startsWith(after) && walk.visits.at(-1).board).toBe(
        boards.includes(board) && board,
      );
    }
  }
});
