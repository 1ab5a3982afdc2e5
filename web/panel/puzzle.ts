// The interfaces between a puzzle and the panel that all puzzles share.
import type { Handlers, Scene } from '../board/board.js';
import type { Grid } from '../board/grid.js';
import type { Picture } from '../board/pen.js';
import type { Messages } from '../locales/en.js';
import type { AskOptions } from '../solver/client.js';
import type { Failure, Success } from '../solver/results.js';
import type { Markup, Options } from '../ui/controls.js';
import type { Example } from './examples.js';
import type { Material } from './material.js';
import type { Part } from './parts.js';
import type { Moves } from './state/moves.js';
import type { Navigation, Steps } from './state/navigation.js';
import type { Wording } from './state/notices.js';
import type { Queries } from './state/queries.js';
import type { Answered, Solver } from './state/session.js';
import type { Mode } from './views.js';

export interface Context<Answer> {
  words: Messages;
  grid: Grid;
  answer: Success<Answer>;
  /** The game on the board, as contest text. */
  text: string;
  choice: string;
  /** The moves made in the Play view, or on the board of an exercise. */
  moves: Moves;
  /** True in an unanswered exercise: nothing may give the answer away. */
  secret: boolean;
  editable: boolean;
  /** The language of the contest output. */
  wording: 'en' | 'az';
  /** The programming language that the host asks for, if any. */
  language?: 'python' | 'cpp';
  /** The part of the listing that it asks for. */
  lines?: string;
  shows(part: Part): boolean;
  queries: Queries;
  navigation: Navigation;
  /** Changes the text, but keeps the name of the file that it came from. */
  editText(text: string): void;
  /** Opens another puzzle. */
  openText(text: string): void;
  /** Goes back to the puzzle before, if there is one. */
  undo?(): void;
  /** Shows a message beside a cell. Without `text`, removes the message. */
  remark(text?: Wording, cell?: number): void;
  /** Scrolls the board and its caption into view. */
  scrollToBoard(): void;
}

/** Moves on a board. With `secret` they are an exercise's, and otherwise Play's. */
export type Played = Pick<Context<unknown>, 'grid' | 'text' | 'secret'> & { moves: string };

/** One frame of a view. */
export interface Presentation {
  scene: Scene;
  /** Says what this step shows. */
  caption: string;
  /** Extra content that the caption refers to. An element marked `data-named` is scrolled into view. */
  inset?: Markup;
  /** Controls for choosing what to step through. They always stay visible. */
  choices?: Markup;
  /** Shown instead of the step player. */
  controls?: Markup;
  details?: Markup;
  /** Shown in place of the puzzle's answer. */
  summary?: Summary;
  handlers?: Handlers;
  follow?: number;
  /** How a game has ended. */
  tone?: 'good' | 'bad';
  /** In a game: the moves without the last one, if there is one. */
  earlier?: string;
  /** In a game: handles an arrow key, wherever in the panel the focus is. */
  steer?(key: string): void;
}

/** Frames for the step player. `at` is only called with a step that exists. */
export interface Sequence extends Steps {
  at(step: number): Presentation;
  /** True while the solver is still computing the steps. */
  provisional?: boolean;
}

/** Undefined while the solver is working; a failure if the solver rejects the choice. */
export type Shown = Presentation | Sequence | Failure | undefined;

export interface Tool {
  label: Wording;
  picture: Picture;
  /** What a stroke paints, given the cell on which it starts. */
  paint(cell: string): string;
}

export interface Editor {
  tools(option: number): Tool[];
  /** A setting that some tools use, such as the square of a paper. */
  option?: { label: Wording; choices: Options<number> };
  /** What Delete leaves in a cell. */
  empty: string;
  /**
   * A cell that occurs once on a board, so painting moves it. `replaces` gives the message to show when it
   * overwrites another cell.
   */
  carried?: { cell: string; replaces(old: string): Wording | undefined };
  /** The new content of a cell after a key (in lower case) is typed, or undefined if the key does nothing. */
  typed(key: string, cell: string, option: number): string | undefined;
  /** Like `typed`, for a key that continues the current cell, such as the 2 in "M23". */
  amended?(key: string, cell: string): string | undefined;
  /** The grid with the cell written, or the reason why it cannot be. */
  put(grid: Grid, index: number, cell: string): Grid | Wording;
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
  verdicts: Options<string>;
  /** Asks for a count: always, or with this verdict. */
  countWith?: string | true;
  right: string;
  /** The answer implied by the student's work on the board. If it is set, no answer is typed in. */
  given?: string;
  /** Says what work on the board is still missing for this answer, but not whether the answer is right. */
  lacks?(answer: string): string | undefined;
  /** Extra feedback, shown after any wrong answer. */
  wrongFeedback?: string;
  /** No hint may state the answer. */
  hints(): string[];
}

export interface Puzzle<Answer extends Answered> extends Solver<Answer> {
  editor: Editor;
  material: Material;
  examples: readonly Example[];
  views: { [Name in Exclude<Mode, 'edit'>]?: (context: Context<Answer>) => Shown };
  /** The choice with which a view's tab first opens it. Links and lessons that name none get the first. */
  usualChoices?: Partial<Record<Mode, string>>;
  /** A puzzle whose board can show its contest text names that option in `labels`. */
  textsIn(words: Messages): { title: string; rules: string; keys: string; labels?: string };
  /** False if the grid loses some of the text's information. A link must then hold the text itself. */
  holdsText?(grid: Grid, text: string): boolean;
  /** The plain board. Given an answer, it may highlight the cells that explain it. */
  scene(grid: Grid, words: Messages, answer?: Answer): Scene;
  /** Shown with the rules. */
  legend?(queries: Queries, words: Messages): Markup;
  /** For a file of many games: the label in the game list for a letter of `verdicts`. */
  verdictName?(words: Messages, letter: string): string | undefined;
  summary(context: Context<Answer>): Summary;
  /** What the contest output means, if its words are in another language than the page's. */
  translate?(words: Messages, answer: Answer): string;
  /** The board of an unanswered exercise. */
  workings(context: Context<Answer>): Presentation | Failure | undefined;
  /** What the moves end on that counts as found, in Play or as an exercise's evidence. */
  solutionsIn(played: Played, how: AskOptions): Promise<string[]>;
  question(context: Context<Answer>, evidence: boolean): Question;
}
