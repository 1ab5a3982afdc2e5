// The public face of a panel: its attributes, properties and events, and the puzzle that it holds.
// docs/embedding.md describes them. panel.ts adds what is drawn.
import { LitElement, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Grid } from '../board/grid.js';
import type { Messages } from '../locales/en.js';
import { contestLanguage, watchLanguage, wordsFor } from '../locales/index.js';
import { holdSolver } from '../solver/client.js';
import type { Diagnostic, PuzzleName } from '../solver/results.js';
import type { AttemptDetail } from './layout/exercise.js';
import type { Puzzle } from './puzzle.js';
import { type LinkProblem, MODES, type Mode, readLink, type View, writeLink } from './state/link.js';
import { type Answered, type Draft, Session } from './state/session.js';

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
  view: View & { puzzle: PuzzleName };
}

export type Part =
  | 'title'
  | 'rules'
  | 'tabs'
  | 'tools'
  | 'board'
  | 'player'
  | 'answer'
  | 'details'
  | 'examples'
  | 'text'
  | 'share';

/** An edit waits this long for its answer, so that the board and the answer change in one frame. */
const ANSWER_WAIT_MS = 30;

const DARK_SYSTEM = matchMedia('(prefers-color-scheme: dark)');

export abstract class PanelElement<Answer extends Answered> extends LitElement {
  @property() override lang = '';
  @property() theme?: 'light' | 'dark' | 'auto';
  @property({ type: Boolean }) readonly = false;
  @property({ type: Boolean }) exercise = false;
  /** The parts to show, separated by spaces. All of them by default. */
  @property() parts?: string;
  @property() view?: Mode;
  @property() choice = '';
  @property({ type: Number }) step = 0;
  /** The address of the hosted page, for the links in the Share dialog. */
  @property() site?: string;

  @state() protected linkProblem?: LinkProblem;
  @state() protected linkedExercise = false;
  protected readonly session: Session<Answer>;
  protected words: Messages;

  private lastOwnText?: string;
  private connection?: AbortController;

  constructor(protected readonly puzzle: Puzzle<Answer>) {
    super();
    this.words = wordsFor(this);
    this.session = new Session(puzzle.format, puzzle, {
      changed: () => this.requestUpdate(),
      solved: (output, warnings) => void this.emit('solve', { input: this.value, output, warnings }),
      refused: (error) => void this.emit('refuse', { input: this.value, error }),
    });
  }

  /** The puzzle as contest text. */
  get value(): string {
    return this.session.draft.text;
  }

  @property()
  set value(text: string) {
    // From here on, only a change to the element's text replaces this value.
    this.lastOwnText ??= this.ownText();
    this.setText(String(text ?? ''));
  }

  /** The board and the view, in the link format: what follows `#maze=` in an address. */
  get link(): string {
    return this.writeLink(this.isExercise);
  }

  @property()
  set link(link: string) {
    const linked = readLink(this.puzzle.format, String(link));
    if (typeof linked === 'string') {
      this.linkProblem = linked;
      return;
    }
    this.value = linked.text;
    Object.assign(this, {
      view: linked.mode,
      choice: linked.choice,
      step: linked.step,
      linkedExercise: linked.exercise,
    });
  }

  /** Everything needed to bring the text back, even text that has a mistake or holds many games. */
  get draft(): Draft {
    return this.session.draft;
  }

  set draft(draft: Draft) {
    this.lastOwnText ??= this.ownText();
    this.session.restore(draft);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.connection = new AbortController();
    const { signal } = this.connection;
    signal.addEventListener('abort', holdSolver());
    watchLanguage(() => this.requestUpdate(), signal);
    DARK_SYSTEM.addEventListener('change', () => this.requestUpdate(), { signal });
    this.updateLanguage();
    this.session.start();

    const edits = new MutationObserver(() => this.readOwnText());
    edits.observe(this, { childList: true, characterData: true, subtree: true });
    signal.addEventListener('abort', () => edits.disconnect());
    document.addEventListener('readystatechange', () => this.readOwnText(), { signal });
    // Not at once: the parser connects an element before it has read the element's text.
    queueMicrotask(() => this.readOwnText());
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.connection?.abort();
    this.session.stop();
  }

  protected get mode(): Mode {
    if (this.view && MODES.includes(this.view)) return this.view;
    return this.shows('player') && !this.shows('tabs') && !this.shows('tools') ? 'why' : 'edit';
  }

  protected get currentView(): View {
    return { mode: this.mode, choice: this.choice ?? '', step: Math.max(0, Math.floor(this.step) || 0) };
  }

  protected get dark(): boolean {
    return this.theme === 'dark' || (this.theme !== 'light' && DARK_SYSTEM.matches);
  }

  protected get isExercise(): boolean {
    return this.exercise || this.linkedExercise;
  }

  protected shows(part: Part): boolean {
    return !this.parts || this.parts.split(/[\s,]+/).includes(part);
  }

  protected writeLink(exercise: boolean): string {
    const { grid, boardText } = this.session;
    if (!grid) return '';
    const { format } = this.puzzle;
    const view = exercise ? { mode: MODES[0], choice: '', step: 0 } : this.currentView;
    return writeLink(
      format,
      this.puzzle.holdsText?.(grid, boardText) === false ? boardText : grid,
      view,
      exercise,
    );
  }

  protected setText(text: string, options?: { gesture?: unknown; game?: number }): void {
    if (this.session.grid) this.puzzleChanged();
    this.session.setText(text, options);
  }

  protected setGrid(grid: Grid, gesture?: object): void {
    if (!this.session.accepts(grid)) return;
    this.puzzleChanged();
    this.session.setGrid(grid, gesture);
  }

  /** What was selected belonged to the old puzzle. */
  protected puzzleChanged(): void {
    Object.assign(this, { choice: '', step: 0, linkProblem: undefined });
  }

  /** After the render, so that a listener sees the panel as the event describes it. */
  protected async emit<Name extends keyof PanelEvents>(
    name: Name,
    fields: Omit<PanelEvents[Name], 'puzzle'>,
  ): Promise<void> {
    await this.updateComplete;
    if ('input' in fields && fields.input !== this.value) return;
    const detail = { puzzle: this.puzzle.format.name, ...fields };
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }

  protected override async scheduleUpdate(): Promise<void> {
    const { solving } = this.session;
    if (solving && this.hasUpdated)
      await Promise.race([solving, new Promise((resolve) => setTimeout(resolve, ANSWER_WAIT_MS))]);
    super.scheduleUpdate();
  }

  protected override willUpdate(changed: PropertyValues): void {
    this.updateLanguage();
    if (this.hasUpdated && ['view', 'choice', 'step'].some((name) => changed.has(name)))
      void this.emit('view', this.currentView);
  }

  private updateLanguage(): void {
    this.words = wordsFor(this);
    if (this.puzzle.yesOrNo) this.session.setLang(contestLanguage(this.words));
  }

  private ownText(): string {
    return this.textContent?.trim() ?? '';
  }

  private readOwnText(): void {
    const text = this.ownText();
    // While the page is loading, the text is known to be whole only once something follows it.
    const whole = document.readyState !== 'loading' || this.nextSibling !== null;
    if (text === this.lastOwnText || !whole || !this.isConnected) return;
    this.lastOwnText = text;
    this.setText(text ? tidy(text) : (this.puzzle.examples[0]?.text ?? ''));
  }
}

/** Drops the indentation that comes from the surrounding HTML. */
function tidy(text: string): string {
  return `${text.replace(/\n[ \t]+/g, '\n')}\n`;
}
