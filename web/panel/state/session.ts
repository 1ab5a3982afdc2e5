// A panel's puzzle: its text, its board and its answer, kept in step through edits, undo and solves.

import { type Grid, sameGrid } from '../../board/grid.js';
import { type AskOptions, ask } from '../../solver/client.js';
import type { Diagnostic, Judgement, JudgeOptions, Result, Success } from '../../solver/results.js';
import { type Format, fileText } from './format.js';
import { History } from './history.js';

export interface Answered {
  output: string;
  /** Only where a file can hold many games. */
  games?: number;
  game?: number;
  firstLine?: number;
  lastLine?: number;
}

export interface Solver<Answer extends Answered> {
  solve(text: string, options: JudgeOptions & { game: number }, how: AskOptions): Promise<Result<Answer>>;
  gridOf(answer: Answer): Grid;
}

/** All that a reload or an undo has to bring back. */
export interface Draft {
  text: string;
  /** The last text that could be read: the one that the board shows. */
  goodText: string;
  /** Of `goodText`, from 0. */
  game: number;
}

/** The judging of a whole file of several games. */
export interface FileRun {
  games: number;
  state: 'running' | 'cancelled' | 'done';
  progress: number;
  result?: Success<Judgement>;
}

export interface Listener {
  changed(): void;
  solved(output: string, warnings: Diagnostic[]): void;
  refused(error: Diagnostic): void;
}

export const LINE_END = /\r\n|[\n\r\x85\u2028\u2029]/;

export class Session<Answer extends Answered> {
  draft: Draft = { text: '', goodText: '', game: 0 };
  grid?: Grid;
  /** The game on the board, as a file of its own. */
  boardText = '';
  /** Always the answer for `grid`; absent while that is being solved. */
  answer?: Success<Answer>;
  error?: Diagnostic;
  file?: FileRun;
  readonly history = new History<Draft>();
  /** Settles when the solve under way does. */
  solving?: Promise<void>;

  private lang: JudgeOptions['lang'] = 'en';
  private running = false;
  /** A text has been given that the board does not show yet. */
  private behind = false;
  /** The game to open in `draft.text`. */
  private wantedGame = 0;
  private solveJob = new AbortController();
  private fileJob = new AbortController();
  /** The other games of the file, around the one on the board. */
  private others?: [before: string, after: string];

  constructor(
    private readonly format: Format,
    private readonly solver: Solver<Answer>,
    private readonly listener: Listener,
  ) {}

  start(): void {
    this.running = true;
    if (this.draft.text || this.draft.goodText) this.solve();
  }

  stop(): void {
    this.running = false;
    this.solveJob.abort();
    this.solving = undefined;
    if (this.file?.state === 'running') this.forgetFile();
  }

  setLang(lang: JudgeOptions['lang']): void {
    if (lang === this.lang) return;
    this.lang = lang;
    this.forgetFile();
    if (this.running) this.start();
  }

  /** Replaces the puzzle without a step in the history. */
  restore(draft: Draft, wantedGame = draft.game): void {
    if (draft.goodText !== this.draft.goodText) this.forgetFile();
    this.draft = draft;
    this.wantedGame = wantedGame;
    this.behind = true;
    this.solve();
  }

  setText(text: string, { gesture, game = 0 }: { gesture?: unknown; game?: number } = {}): void {
    if (this.draft.text || this.draft.goodText) this.history.record(this.draft, gesture);
    this.restore({ ...this.draft, text }, game);
  }

  /** An edit of a board that is about to be replaced would overwrite its replacement. */
  accepts(grid: Grid): boolean {
    return !this.behind && !(this.grid && sameGrid(grid, this.grid));
  }

  setGrid(grid: Grid, gesture?: unknown): void {
    this.history.record(this.draft, gesture);
    this.grid = grid;
    this.boardText = fileText(this.format, grid);
    const text = this.others ? this.others.join(this.format.write(grid)) : this.boardText;
    this.answer = this.error = undefined;
    this.restore({ text, goodText: text, game: this.draft.game });
    this.behind = false;
  }

  openGame(game: number): void {
    this.restore({ ...this.draft, game });
  }

  travel(direction: 'undo' | 'redo'): void {
    const draft = this.history[direction](this.draft);
    if (draft) this.restore(draft);
  }

  cancelFile(): void {
    this.fileJob.abort();
    if (this.file) this.file = { ...this.file, state: 'cancelled' };
    this.listener.changed();
  }

  async judgeFile(games: number): Promise<void> {
    this.forgetFile();
    const file: FileRun = { games, state: 'running', progress: 0 };
    this.file = file;
    this.listener.changed();
    const result = await ask('judge', [this.format.name, this.draft.goodText, { lang: this.lang }], {
      signal: this.fileJob.signal,
      onProgress: (progress) => {
        file.progress = progress;
        this.listener.changed();
      },
    });
    this.file = result.ok ? { ...file, state: 'done', result } : { ...file, state: 'cancelled' };
    if (!result.ok) this.error = result.error;
    this.listener.changed();
    this.announce();
  }

  /** Only once the output is that of the whole present text. */
  private announce(): void {
    const judged = this.others ? this.file?.result : this.answer;
    if (judged && !this.behind && !this.error) this.listener.solved(judged.output, judged.warnings);
  }

  private forgetFile(): void {
    this.fileJob.abort();
    this.fileJob = new AbortController();
    this.file = undefined;
  }

  private solve(): void {
    this.solveJob.abort();
    this.solveJob = new AbortController();
    if (this.running) this.solving = this.solveDraft(this.solveJob.signal);
    this.listener.changed();
  }

  private async solveDraft(signal: AbortSignal): Promise<void> {
    const { text, goodText, game } = this.draft;
    const solve = (input: string, index: number): Promise<Result<Answer>> =>
      this.solver.solve(input, { game: index, lang: this.lang }, { signal, rank: 'verdict' });

    const result = await solve(text, this.wantedGame);
    const shown = result.ok || !goodText || goodText === text ? result : await solve(goodText, game);
    if (signal.aborted) return;
    this.solving = undefined;
    this.behind = false;
    this.error = result.ok ? undefined : result.error;
    if (shown.ok) this.show(shown, result.ok ? text : goodText);
    this.listener.changed();
    if (result.ok) this.announce();
    else this.listener.refused(result.error);
  }

  private show(answer: Success<Answer>, goodText: string): void {
    const { games = 1, game = 0, firstLine = 1, lastLine = 1 } = answer;
    if (goodText !== this.draft.goodText) this.forgetFile();
    this.draft = { ...this.draft, goodText, game };
    this.answer = answer;
    this.grid = this.solver.gridOf(answer);
    this.boardText = games === 1 ? goodText : fileText(this.format, this.grid);
    this.others = undefined;
    if (games === 1) return;
    const lines = goodText.split(LINE_END);
    this.others = [[...lines.slice(0, firstLine - 1), ''].join('\n'), lines.slice(lastLine).join('\n')];
    if (!this.file) void this.judgeFile(games);
  }
}
