// Makes the puzzles of a worksheet, each with its entry in the answer key.

import { type Grid, placeOf } from '../board/grid.js';
import type { Picture } from '../board/pen.js';
import { boardPicture } from '../maze/draw.js';
import type { Texts } from '../page/locales/index.js';
import { PUZZLES } from '../page/puzzles.js';
import { gridPicture } from '../ships/draw.js';
import { type AskOptions, ask } from '../solver/client.js';
import type { Diagnostic, Difficulty, PuzzleName, Result, Success } from '../solver/results.js';

export interface Exercise {
  grid: Grid;
  answer(texts: Texts): string;
  proof: Picture[];
}

export class NotMade extends Error {
  constructor(readonly diagnostic: Diagnostic) {
    super(diagnostic.message);
  }
}

function made<Fields>(result: Result<Fields>): Success<Fields> {
  if (!result.ok) throw new NotMade(result.error);
  return result;
}

const MOST_BOARDS_DRAWN = 16;
const MOST_LAYOUTS_DRAWN = 7;

const KEYS: Record<
  PuzzleName,
  (input: string, grid: Grid, how: AskOptions) => Promise<Omit<Exercise, 'grid'>>
> = {
  async tictactoe(input, _grid, how) {
    const { masterly, total } = made(await ask('explainProtocol', [input], how));
    return { answer: ({ words }) => words.tictactoe.share(masterly, total), proof: [] };
  },
  async maze(input, _grid, how) {
    const { boards, lines } = made(await ask('winningBoards', [input], how));
    const proof =
      boards.length <= MOST_BOARDS_DRAWN
        ? boards.map((board, index) => boardPicture(board, lines[index]))
        : [];
    return { answer: ({ words }) => `${words.maze.boards(boards.length)}.`, proof };
  },
  async ships(input, grid, how) {
    const { verdict, layouts, shots, disputed } = made(await ask('explainShips', [input], how));
    const { count } = made(await ask('countLayouts', [input], how));
    const plan = shots.filter(({ ifMiss }) => ifMiss !== undefined);
    const picture = (fleet: string[], index: number): Picture =>
      gridPicture(
        grid,
        { fleet, marked: disputed.filter(({ ifMiss }) => !ifMiss.includes(index)) },
        'printed',
      );
    return {
      answer({ words, page: { worksheet } }) {
        const places = plan.map((shot) => `(${placeOf(words, shot)})`).join(', ');
        const proof = verdict === 'yes' ? `${worksheet.plan}: ${places}.` : worksheet.counterExample;
        return `${words.ships.verdicts[verdict]}: ${words.ships.layoutsFit(count ?? 0)} ${proof}`;
      },
      proof: verdict === 'no' || layouts.length <= MOST_LAYOUTS_DRAWN ? layouts.map(picture) : [],
    };
  },
};

/** The puzzles of the seeds from `seed` on, passing over repeats. */
export async function makeExercises(
  name: PuzzleName,
  count: number,
  seed: number,
  difficulty: Difficulty,
  how: AskOptions,
): Promise<Exercise[]> {
  const puzzle = PUZZLES[name];
  const exercises = new Map<string, Exercise>();
  for (let next = seed; exercises.size < count; next = (next + 1) % 2 ** 32) {
    const { input } = made(await ask('generate', [name, { seed: next, difficulty }], how));
    const grid = puzzle.gridOf(made(await puzzle.solve(input, { game: 0 }, how)));
    exercises.set(input, { grid, ...(await KEYS[name](input, grid, how)) });
  }
  return [...exercises.values()];
}
