// What a puzzle gives to the shared panel, and what it gets from it.

import type { Handlers, Scene } from '../board/board.js';
import type { Grid } from '../board/grid.js';
import type { Picture } from '../board/pen.js';
import type { Messages } from '../locales/en.js';
import type { Arguments, Operation } from '../solver/api.js';
import type { Failure, Result, Success } from '../solver/results.js';
import type { Markup } from '../ui/controls.js';
import type { Example } from './examples.js';
import type { Player, Steps } from './layout/player.js';
import type { Format } from './state/format.js';
import type { Mode } from './state/link.js';
import type { Queries } from './state/queries.js';
import type { Answered, Solver } from './state/session.js';

export interface Context<Answer> {
  words: Messages;
  grid: Grid;
  answer: Success<Answer>;
  /** The game on the board, as contest text. */
  text: string;
  choice: string;
  step: number;
  editable: boolean;
  queries: Queries;
  player: Player;
  /** A view's own passing state, such as a filter. It lasts until the puzzle changes. */
  notes: Record<string, string | undefined>;
  note(name: string, value: string): void;
  choose(choice: string, mode?: Mode): void;
  /**
   * Changes the choice if the solver accepts the new one. Proposals queue up, and each sees the
   * choice that the one before left, so that fast input is neither lost nor applied twice.
   */
  propose<Name extends Operation>(
    operation: Name,
    next: (choice: string) => [choice: string, args: Arguments<Name>],
  ): void;
  setText(text: string): void;
}

/** One frame of the Why or Play view. */
export interface Presentation {
  scene: Scene;
  /** Says what this step shows. */
  caption: string;
  /** Shown beside the caption. */
  inset?: Markup;
  steps?: Steps;
  /** In place of the player. */
  controls?: Markup;
  details?: Markup;
  handlers?: Handlers;
  follow?: number;
  /** The scene is not the puzzle's board, so the answer is not shown beside it. */
  otherBoard?: boolean;
}

export interface Tool {
  label: string;
  picture: Picture;
  /** What a stroke paints, given the cell on which it starts. */
  paint(cell: string): string;
}

export interface Editor {
  tools(words: Messages, option: number): Tool[];
  /** A setting that some tools use, such as the square of a paper. */
  option?(words: Messages): { label: string; choices: [number, string][] };
  /** What a key writes over a cell, if anything. */
  typed(key: string, cell: string, option: number): string | undefined;
  /** The grid with the cell written, or the reason why it cannot be. */
  put(grid: Grid, index: number, cell: string, words: Messages): Grid | string;
  cleared(grid: Grid): Grid;
  sizes?: {
    least: number;
    most: number;
    square: boolean;
    resized(grid: Grid, width: number, height: number): Grid;
  };
}

export interface Summary {
  headline: string;
  detail: Markup;
  tone: 'good' | 'bad' | 'plain';
}

export interface Question {
  prompt: string;
  /** The verdicts to choose from, by their names in the `attempt` event. */
  verdicts: [name: string, label: string][];
  /** Asks for a count: always, or with this verdict. */
  countWith?: string | true;
  right: string;
  hints(): string[];
}

export interface Puzzle<Answer extends Answered> extends Solver<Answer> {
  format: Format;
  editor: Editor;
  examples: readonly Example[];
  /** The answer is a yes or a no, worded by language. */
  yesOrNo?: boolean;
  /** False if the grid does not say all that the text does, so that a link must carry the text. */
  holdsText?(grid: Grid, text: string): boolean;
  /** The plain board. With an answer, it may mark what that rests on. */
  scene(grid: Grid, words: Messages, answer?: Answer): Scene;
  /** Shown with the rules. */
  legend?(queries: Queries, words: Messages): Markup;
  summary(context: Context<Answer>): Summary;
  /** Nothing while the proof is being worked out; a failure if the solver refuses the choice. */
  why(context: Context<Answer>): Shown;
  play(context: Context<Answer>): Shown;
  question(context: Context<Answer>): Question;
}

export interface SourceHost {
  exercise: boolean;
  /** Call when a puzzle is being made. The signal aborts if it is no longer wanted. */
  begin(): AbortSignal;
  receive(result: Result<{ input: string }>): void;
}

/** A further way to get a puzzle, shown beside the examples. */
export interface Source {
  renderButton(words: Messages, host: SourceHost): Markup;
  renderSettings(words: Messages, host: SourceHost): Markup;
}

export type Shown = Presentation | Failure | undefined;
