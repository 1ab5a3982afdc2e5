// A task's input, drawn with what makes its answer plain.
import { html, nothing } from 'lit';
import { labelledFigure } from '../../board/figure.js';
import type { Grid } from '../../board/grid.js';
import type { Picture } from '../../board/pen.js';
import { sketched } from '../../board/sketch.js';
import type { Messages } from '../../locales/en.js';
import { PUZZLES } from '../../panel/registry.js';
import { NEVER_STOPPED } from '../../solver/client.js';
import type { PuzzleName, Sketch, TaskSketch } from '../../solver/results.js';
import { awaited } from '../../ui/awaited.js';
import type { Markup } from '../../ui/controls.js';
import type { Task } from '../tasks/task.js';

interface Subject {
  task: Task;
  words: Messages;
  /** Without it, the task's sample. */
  input?: string;
  /** The word of the output to explain, from 0. */
  word: number;
  most?: number;
  /** Shown in place of the bare board, for a task that has no sketch. */
  otherwise?(): Markup;
}

export function firstWrongWord(expected: string, output: string): number {
  const [right = [], printed = []] = [expected, output].map((text) => text.trim().split(/\s+/));
  return Math.max(
    0,
    right.findIndex((word, index) => word !== printed[index]),
  );
}

/** Of the first games. None if the input has a mistake. */
export async function gridsOf(puzzle: PuzzleName, input: string, most: number): Promise<Grid[]> {
  const grids: Grid[] = [];
  for (let games = 1; grids.length < Math.min(games, most); ) {
    const solved = await PUZZLES[puzzle].solve(input, { game: grids.length }, NEVER_STOPPED);
    if (!solved.ok) break;
    games = solved.games ?? 1;
    grids.push(PUZZLES[puzzle].boardIn(solved));
  }
  return grids;
}

function pictureOf(puzzle: PuzzleName, grid: Grid, words: Messages, sketch: Sketch): Picture {
  const { material, scene } = PUZZLES[puzzle];
  const rows = sketch.pieces?.match(new RegExp(`.{${grid.width}}`, 'g'));
  return sketched((rows && material.withPieces?.(grid, rows)) || scene(grid, words), sketch);
}

function sketchesFor(word: number, all: TaskSketch[] = []): TaskSketch[] {
  const own = all.filter((sketch) => sketch.word === word);
  return own.length ? own : all.filter((sketch) => sketch.word === null);
}

async function drawn({ task, words, word, most, otherwise, ...subject }: Subject): Promise<Markup> {
  const { puzzle } = task;
  const input = subject.input ?? (await task.sample()).input;
  const [[grid], all] = await Promise.all([gridsOf(puzzle, input, 1), task.sketches?.(input)]);
  if (!grid) return nothing;
  const [texts, sketches] = [task.textsIn(words), sketchesFor(word, all)];
  if (!sketches.length && otherwise) return [html`<p>${texts.inProof}</p>`, otherwise()];
  const hasMarks = sketches.some(({ marked, numbers, pieces }) => marked.length || numbers.length || pieces);
  const caption = (hasMarks && texts.drawn) || '';
  const shown = sketches.length ? sketches.slice(0, most) : [{}];
  const pictures = shown.map((sketch) =>
    labelledFigure(caption || words.board, pictureOf(puzzle, grid, words, sketch)),
  );
  return html`
    <figure class="illustration" .style=${`--_across: ${grid.width}`} ?data-many=${shown.length > 1}>
      <div>${pictures}${sketches.length > shown.length ? '…' : nothing}</div>
      <figcaption class="hint">${caption}</figcaption>
    </figure>`;
}

/** `more` has whatever else `otherwise` depends on. */
export function renderIllustration(subject: Subject, more?: unknown): unknown {
  const { task, input, word, words } = subject;
  return awaited([task, input, word, words, more], () => drawn(subject));
}
