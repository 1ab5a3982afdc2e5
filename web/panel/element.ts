// The public interface of a panel: its attributes, properties and events (see docs/embedding.md).
// layout/panel.ts adds the rendering.
import { property } from 'lit/decorators.js';
import { en, type Messages } from '../locales/en.js';
import { watchLanguage, wordsFor } from '../locales/index.js';
import { holdSolver } from '../solver/client.js';
import { facts } from '../solver/facts.js';
import type { Diagnostic, PuzzleName } from '../solver/results.js';
import { watchReadersLanguage } from '../ui/programming-language.js';
import { GuardedElement } from '../ui/translators.js';
import { KeptWork } from './kept-work.js';
import { OwnText } from './own-text.js';
import type { Puzzle } from './puzzle.js';
import type { AttemptDetail } from './state/attempt.js';
import { PanelState } from './state/panel-state.js';
import type { Answered } from './state/session.js';
import type { Mode, View } from './views.js';

export interface SolveDetail {
  puzzle: PuzzleName;
  input: string;
  /** The contest output. */
  output: string;
  warnings: Diagnostic[];
}

export interface PanelEvents {
  solve: SolveDetail;
  refuse: { puzzle: PuzzleName; input: string; error: Diagnostic };
  attempt: AttemptDetail & { puzzle: PuzzleName; input: string };
  giveup: { puzzle: PuzzleName; input: string; attempts: number; hints: number };
  work: { puzzle: PuzzleName; work: string };
  view: View & { puzzle: PuzzleName };
}

/** An edit waits this long for its answer, so that the board and the answer change in one frame. */
const ANSWER_WAIT_MS = 30;

/**
 * A symbol keeps the state out of the public interface. It comes from `Symbol.for`, because a lesson may load
 * two of our scripts and both must find it.
 */
const STATE = Symbol.for('triptych.state');

/** Gives the page, the exercise sets and the judge access to a panel's state. */
export function stateOf(panel: HTMLElement): PanelState<Answered> {
  return Reflect.get(panel, STATE);
}

export abstract class PanelElement<Answer extends Answered> extends GuardedElement {
  @property() override lang = '';
  @property() theme?: 'light' | 'dark' | 'auto';
  @property({ type: Boolean }) readonly = false;
  @property({ type: Boolean }) exercise = false;
  /** Makes an exercise require work on the board, and not just an answer. */
  @property({ type: Boolean }) evidence = false;
  /** The parts to show, separated by spaces. All of them by default. */
  @property() parts?: string;
  /** Cells to point at, as in `6,3 2,2:A`. */
  @property() highlight?: string;
  /** Writes the contest text on the cells that are drawn as pictures. */
  @property({ type: Boolean }) labels = false;
  /** The programming language of How's listing. */
  @property() language?: 'python' | 'cpp';
  /** The part of that listing to show, such as `10-20`. */
  @property() lines?: string;
  /** The words of a contest output that says yes or no. By default, those of the panel's language. */
  @property() wording?: 'en' | 'az';
  /** The address of the hosted page, for the links in the Share dialog. */
  @property() site?: string;

  protected readonly state: PanelState<Answer>;
  protected readonly ownText: OwnText;
  protected words: Messages = en;

  private readonly keptWork: KeptWork<Answer>;
  private announcedView?: string;

  constructor(puzzle: Puzzle<Answer>) {
    super();
    this.state = new PanelState(this, puzzle, {
      solved: (output, warnings) => void this.emit('solve', { input: this.value, output, warnings }),
      refused: (error) => void this.emit('refuse', { input: this.value, error }),
      attempted: (detail) => void this.emit('attempt', { ...detail, input: this.value }),
      gaveUp: (detail) => void this.emit('giveup', { ...detail, input: this.value }),
      draftOpened: () => this.ownText.overrule(),
    });
    Reflect.set(this, STATE, this.state);
    this.keptWork = new KeptWork(this.state, (work) => void this.emit('work', { work }));
    this.ownText = new OwnText(this, (text) =>
      this.state.session.setText(text || (puzzle.examples[0]?.text ?? '')),
    );
  }

  get view(): Mode | undefined {
    return this.state.navigation.asked;
  }

  @property()
  set view(view: Mode | undefined) {
    this.state.navigation.open(view);
  }

  get choice(): string {
    return this.state.navigation.view.choice;
  }

  @property()
  set choice(choice: string) {
    this.state.navigation.assign({ choice: String(choice ?? '') });
  }

  get step(): number {
    return this.state.navigation.view.step;
  }

  @property({ type: Number })
  set step(step: number) {
    this.state.navigation.assign({ step: Math.max(0, Math.floor(step) || 0) });
  }

  /** The puzzle as contest text. */
  get value(): string {
    return this.state.session.draft.text;
  }

  @property()
  set value(text: string) {
    this.ownText.overrule();
    this.state.setValue(String(text ?? ''));
  }

  /** The board and the view, in the link format: what follows `#maze=` in an address. */
  get link(): string {
    return this.state.link();
  }

  @property()
  set link(link: string) {
    if (this.state.openLink(String(link))) this.ownText.overrule();
  }

  /** What the student has done in an exercise, or '' if nothing. */
  get work(): string {
    return this.keptWork.text;
  }

  @property({ attribute: false })
  set work(work: string) {
    this.keptWork.text = String(work ?? '');
  }

  override connectedCallback(): void {
    // JupyterLab looks for this on the element that has the focus, before any listener of ours runs.
    this.dataset.lmSuppressShortcuts = 'true';
    super.connectedCallback();
    const { signal } = this.connection;
    signal.addEventListener('abort', holdSolver());
    watchLanguage(() => this.requestUpdate(), signal);
    watchReadersLanguage(() => this.view === 'how' && this.requestUpdate(), signal);
    this.state.intake.watchPaste(this, signal);
    this.updateLanguage();
    this.state.session.start();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.state.session.stop();
  }

  /** Called after each render. While a view is `pending`, its step may still be out of range. */
  protected announceView(pending: boolean): void {
    const { view } = this.state.navigation;
    const name = JSON.stringify(view);
    this.announcedView ??= name;
    if (pending || name === this.announcedView) return;
    this.announcedView = name;
    void this.emit('view', view);
  }

  protected override async scheduleUpdate(): Promise<void> {
    const { firstWait = 0 } = this.state.page;
    const waitsFirst = !this.hasUpdated && firstWait > 0;
    // The element's own text is read a moment after it is connected.
    if (waitsFirst) await Promise.resolve();
    const { solving, grid } = this.state.session;
    const wait = waitsFirst ? firstWait : grid && ANSWER_WAIT_MS;
    if (solving && wait) await Promise.race([solving, new Promise((resolve) => setTimeout(resolve, wait))]);
    super.scheduleUpdate();
  }

  protected override willUpdate(): void {
    this.updateLanguage();
  }

  /** Fires the event after the render, so that listeners see a panel that is up to date. */
  private async emit<Name extends keyof PanelEvents>(
    name: Name,
    fields: Omit<PanelEvents[Name], 'puzzle'>,
  ): Promise<void> {
    await this.updateComplete;
    if ('input' in fields && fields.input !== this.value) return;
    const detail = { puzzle: this.state.puzzle.format.name, ...fields };
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }

  private updateLanguage(): void {
    const { puzzle, session } = this.state;
    this.words = wordsFor(this);
    if (facts.puzzles[puzzle.format.name].yesOrNo) session.setLang(this.state.wordingIn(this.words));
  }
}
