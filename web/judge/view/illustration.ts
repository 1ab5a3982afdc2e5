// A task's input, drawn with what makes its answer plain.
import { html, nothing } from 'lit';
import { labelledFigure } from '../../board/figure.js';
import type { Grid } from '../../board/grid.js';
import type { Picture } from '../../board/pen.js';
import { sketched } from '../../board/sketch.js';
import type { Messages } from '../../locales/en.js';
import { PUZZLES } from '../../panel/registry.js';
import { ask, NEVER_STOPPED } from '../../solver/client.js';
import type { PuzzleName, Sketch, TaskSketch } from '../../solver/results.js';
import { awaited } from '../../ui/awaited.js';
import type { Markup } from '../../ui/controls.js';
import { type Assigned, smallTask, taskTexts } from '../tasks/course.js';

interface Subject extends Assigned {
  words: Messages;
  input: string;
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

/** Of the first game. None if the input has a mistake. */
export async function gridOf(puzzle: PuzzleName, input: string): Promise<Grid | undefined> {
  const solved = await PUZZLES[puzzle].solve(input, { game: 0 }, NEVER_STOPPED);
  return solved.ok ? PUZZLES[puzzle].boardIn(solved) : undefined;
}

function pictureOf(puzzle: PuzzleName, grid: Grid, words: Messages, sketch: Sketch): Picture {
  const { material, scene } = PUZZLES[puzzle];
  const rows = sketch.pieces?.match(new RegExp(`.{${grid.width}}`, 'g'));
  return sketched((rows && material.withPieces?.(grid, rows)) || scene(grid, words), sketch);
}

async function sketchesFor({ puzzle, task, input, word }: Subject): Promise<TaskSketch[]> {
  const small = smallTask(task);
  const answer = small && (await ask('sketchTask', [puzzle, input, small], NEVER_STOPPED));
  const all = answer?.ok ? answer.sketches : [];
  const own = all.filter((sketch) => sketch.word === word);
  return own.length ? own : all.filter((sketch) => sketch.word === null);
}

async function drawn(subject: Subject): Promise<Markup> {
  const { puzzle, words, input, most, otherwise } = subject;
  const [grid, sketches] = await Promise.all([gridOf(puzzle, input), sketchesFor(subject)]);
  if (!grid) return nothing;
  const texts = taskTexts(subject, words);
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
  const { puzzle, task, input, word, words } = subject;
  return awaited([puzzle, task, input, word, words, more], () => drawn(subject));
}
