// A panel's puzzle: its text, its board and its answer, kept in sync through edits, undo and solving.
import { type Grid, sameGrid } from '../../board/grid.js';
import { type AskOptions, ask } from '../../solver/client.js';
import type { Diagnostic, JudgeOptions, Place, Result, Success } from '../../solver/results.js';
import { FileRun } from './file-run.js';
import { type Format, fileText } from './format.js';
import { GameText } from './game-text.js';
import { History } from './history.js';

export interface Answered {
  output: string;
  /** Only for puzzles whose files can hold many games. */
  games?: number;
  game?: number;
}

export interface Solver<Answer extends Answered> {
  format: Format;
  solve(text: string, options: JudgeOptions & { game: number }, how: AskOptions): Promise<Result<Answer>>;
  boardIn(answer: Answer): Grid;
}

export interface Origin {
  name: string;
}

/** All that a reload or an undo has to bring back. */
export interface Draft {
  text: string;
  /** The last text that could be read: the one that the board shows. */
  goodText: string;
  /** The index of the open game in `goodText`, from 0. */
  game: number;
  /** The file that `text` came from. */
  origin?: Origin;
}

export interface TextOptions {
  gesture?: unknown;
  game?: number;
  /** The game to open is the one that holds this line. */
  line?: number;
  origin?: Origin;
}

export interface Listener {
  /**
   * Called when the puzzle is replaced. A puzzle that comes back, as by Undo, has the same name as before.
   */
  replaced(left: Snapshot, nextName: string): void;
  changed(): void;
  /** Called when the board has caught up with the text. */
  boardShown(): void;
  solved(output: string, warnings: Diagnostic[]): void;
  refused(error: Diagnostic): void;
}

/** `serial` tells apart texts that were given at different times. */
export type Snapshot = Draft & { serial: number; wantedGame: number; wantedLine?: number };

export const nameOf = ({ serial, wantedGame }: Snapshot): string => `${serial} ${wantedGame}`;

export class Session<Answer extends Answered> {
  draft: Draft = { text: '', goodText: '', game: 0 };
  grid?: Grid;
  /** The game on the board, as a file of its own. */
  boardText = '';
  /** The answer for `grid`. Undefined while it is being solved, and while there is an error. */
  answer?: Success<Answer>;
  error?: Diagnostic;
  file?: FileRun;
  readonly history = new History<Snapshot>();
  /** Resolves when the current solve finishes. */
  solving?: Promise<void>;
  /** Counts the changes, so that results computed for one puzzle are not used for the next. */
  edition = 0;

  private lang: JudgeOptions['lang'] = 'en';
  private serial = 0;
  private running = false;
  /** True while the board does not yet show the latest text. */
  private boardOutdated = false;
  /** The game to open in `draft.text`. */
  private wantedGame = 0;
  private wantedLine?: number;
  private gameText?: GameText;
  private goodOrigin?: Origin;
  private job = new AbortController();

  constructor(
    private readonly solver: Solver<Answer>,
    private readonly listener: Listener,
  ) {}

  /** Whether the board matches the text. Editing an outdated board would overwrite the text. */
  get boardIsCurrent(): boolean {
    return this.grid !== undefined && !this.boardOutdated && !this.error;
  }

  /** Where the game on the board begins in the text. */
  get gameStart(): Place | undefined {
    return this.boardIsCurrent ? this.gameText?.start : undefined;
  }

  /** The contest output of the whole text, once that is known. */
  get judged(): Success<{ output: string }> | undefined {
    return this.file ? this.file.result : this.answer;
  }

  start(): void {
    this.running = true;
    if (this.draft.text || this.draft.goodText) this.solve();
  }

  stop(): void {
    this.running = false;
    this.job.abort();
    this.solving = undefined;
    if (this.file?.state === 'running') this.file.outdate();
  }

  setLang(lang: JudgeOptions['lang']): void {
    if (lang === this.lang) return;
    this.lang = lang;
    this.file?.outdate();
    if (this.running) this.start();
  }

  /** Replaces the puzzle without a step in the history. */
  restore({ serial, wantedGame, wantedLine, ...draft }: Draft & Partial<Snapshot>): void {
    if (draft.text !== this.draft.text) this.file?.outdate();
    this.draft = draft;
    this.serial = serial ?? this.serial;
    this.wantedGame = wantedGame ?? draft.game;
    this.wantedLine = wantedLine;
    this.boardOutdated = true;
    this.solve();
  }

  setText(text: string, { gesture, game = 0, line, origin }: TextOptions = {}): void {
    this.visit(
      { ...this.draft, text, origin, serial: this.edition + 1, wantedGame: game, wantedLine: line },
      gesture,
    );
  }

  /** Goes to a new puzzle, or back to one that was left, as a step in the history. */
  visit(next: Snapshot, gesture?: unknown): void {
    if (this.draft.text || this.draft.goodText) this.history.record(this.snapshot, next, gesture);
    this.replace(next);
  }

  /** Changes the text, but keeps its file name and the open game. */
  editText(text: string, gesture?: unknown, line?: number): void {
    this.setText(text, { gesture, game: this.wantedGame, line, origin: this.draft.origin });
  }

  /** Replaces a text that has an error with the last valid text. This can be undone. */
  revert(): void {
    this.setText(this.draft.goodText, { game: this.draft.game, origin: this.goodOrigin });
  }

  setGrid(grid: Grid, gesture?: unknown): void {
    if (!this.boardIsCurrent || !this.grid || !this.gameText || sameGrid(grid, this.grid)) return;
    const { format } = this.solver;
    const before = this.snapshot;
    this.gameText = this.gameText.edited(format, this.grid, grid);
    const edited = this.gameText.text;
    const text = this.draft.origin || edited.trimEnd() !== edited ? edited : `${edited}\n`;
    this.draft = { ...this.draft, text, goodText: text };
    this.serial = this.edition + 1;
    this.history.record(before, this.snapshot, gesture);
    this.grid = grid;
    this.boardText = this.file ? fileText(format, grid) : text;
    this.answer = undefined;
    this.file?.outdate(this.draft.game);
    this.noteReplaced(before, this.snapshot);
    this.solve();
  }

  openGame(game: number): void {
    if (!this.error) this.replace({ ...this.snapshot, wantedGame: game });
  }

  travel(direction: 'undo' | 'redo'): void {
    const snapshot = this.history[direction]();
    if (snapshot) this.replace(snapshot);
  }

  judgeFile(): void {
    void this.file?.start(this.solver.format.name, this.draft.goodText, { lang: this.lang });
  }

  private get snapshot(): Snapshot {
    return { ...this.draft, serial: this.serial, wantedGame: this.wantedGame };
  }

  private replace(snapshot: Snapshot): void {
    this.noteReplaced(this.snapshot, snapshot);
    this.restore(snapshot);
  }

  private noteReplaced(left: Snapshot, next: Snapshot): void {
    this.edition++;
    // Settings made before the first board is shown, such as attributes, apply to it and must not be reset.
    if (this.grid || this.error) this.listener.replaced(left, nameOf(next));
  }

  private announce(): void {
    const { judged } = this;
    if (judged && this.boardIsCurrent) this.listener.solved(judged.output, judged.warnings);
  }

  private solve(): void {
    this.job.abort();
    this.job = new AbortController();
    if (this.running) this.solving = this.solveDraft({ signal: this.job.signal, rank: 'verdict' });
    this.listener.changed();
  }

  private async solveDraft(how: AskOptions): Promise<void> {
    const { text, goodText, game } = this.draft;
    const solve = (input: string, index: number): Promise<Result<Answer>> =>
      this.solver.solve(input, { game: index, lang: this.lang }, how);

    if (this.wantedLine !== undefined) {
      const typedIn = await ask('gameAt', [this.solver.format.name, text, this.wantedLine], how);
      if (typedIn.ok) this.wantedGame = typedIn.game;
      this.wantedLine = undefined;
    }
    const [result, located] = await Promise.all([
      solve(text, this.wantedGame),
      this.boardOutdated
        ? ask('locate', [this.solver.format.name, text, { game: this.wantedGame }], how)
        : undefined,
    ]);
    const lastGood = !result.ok && goodText && goodText !== text ? await solve(goodText, game) : undefined;
    if (how.signal.aborted) return;
    this.solving = undefined;
    this.boardOutdated = false;
    this.listener.changed();
    if (result.ok) {
      if (located) this.gameText = located.ok ? GameText.in(text, located) : undefined;
      this.accept(result);
    } else {
      if (lastGood?.ok) this.showBoard(lastGood);
      this.answer = undefined;
      this.error = result.error;
      this.listener.refused(result.error);
    }
  }

  private accept(answer: Success<Answer>): void {
    const { games = 1, game = 0 } = answer;
    this.draft = { ...this.draft, goodText: this.draft.text, game };
    this.goodOrigin = this.draft.origin;
    this.wantedGame = game;
    this.answer = answer;
    this.error = undefined;
    this.showBoard(answer);
    this.listener.boardShown();
    if (games === 1) this.file = undefined;
    else this.file = Object.assign(this.file ?? this.newFileRun(), { games });
    if (this.file?.state === 'waiting') this.judgeFile();
    this.announce();
  }

  private showBoard(answer: Answer): void {
    this.grid = this.solver.boardIn(answer);
    this.boardText = (answer.games ?? 1) > 1 ? fileText(this.solver.format, this.grid) : this.draft.goodText;
  }

  private newFileRun(): FileRun {
    return new FileRun(
      () => this.listener.changed(),
      (result) => {
        if (result.ok) this.announce();
        else Object.assign(this, { error: result.error, answer: undefined });
      },
    );
  }
}
