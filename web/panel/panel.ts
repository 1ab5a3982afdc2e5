// Lays a panel out, and connects its puzzle to the parts that all panels share.
import { html, nothing, type PropertyValues, type TemplateResult, unsafeCSS } from 'lit';
import { property, state } from 'lit/decorators.js';
import { renderAnswer, renderCaption } from './layout/answer.js';
import { Intake } from './state/intake.js';
import { Exploration } from './state/navigation.js';
import '../board/board.js';
import type { Grid } from '../board/grid.js';
import controlStyles from '../ui/controls.css?inline';
import { button, type Markup, select } from '../ui/controls.js';
import { consume, isNativelyHandled, isTextField } from '../ui/keys.js';
import { PanelElement } from './element.js';
import { explain } from './layout/diagnostics.js';
import { Exercise } from './layout/exercise.js';
import { Player } from './layout/player.js';
import { Share, type Shared } from './layout/share.js';
import { renderError, renderGames, renderText, type TextViewOptions } from './layout/text.js';
import type { Context, Presentation, Puzzle, Source, SourceHost, Summary } from './puzzle.js';
import { Editing } from './state/editing.js';
import { MODES, type Mode } from './state/link.js';
import { Queries } from './state/queries.js';
import type { Answered } from './state/session.js';
import layoutStyles from './styles/layout.css?inline';
import themeStyles from './styles/theme.css?inline';
import viewStyles from './styles/views.css?inline';

const NOTICE_MS = 6000;
/** Typing with pauses shorter than this is one step in the history. */
const TYPING_PAUSE_MS = 1000;

export class Panel<Answer extends Answered> extends PanelElement<Answer> {
  static override styles = unsafeCSS(themeStyles + controlStyles + layoutStyles + viewStyles);

  /** Set by the full page. Not part of the public interface. */
  @property({ attribute: false }) source?: Source;

  @state() private notice = '';

  private readonly queries = new Queries(this, () => this.session.boardText);
  private readonly player = new Player(this);
  private readonly share = new Share(this);
  private readonly editing: Editing;
  private readonly intake = new Intake({
    editable: () => this.editable,
    signal: () => this.exploration.signal,
    take: (text) => this.setText(text),
    refuse: (cause) => this.say(cause ? this.words.diagnostic(cause) : this.words.unreadableFile),
  });
  private attempt = this.newExercise();
  private exploration = this.newExploration();
  private typing = { gesture: {}, at: 0 };
  private noticeTimer?: ReturnType<typeof setTimeout>;

  constructor(puzzle: Puzzle<Answer>) {
    super(puzzle);
    this.editing = new Editing(puzzle.editor, {
      grid: () => this.session.grid,
      setGrid: (grid, gesture) => this.setGrid(grid, gesture),
      say: (notice) => this.say(notice),
      requestUpdate: () => this.requestUpdate(),
    });
  }

  /** The height at which nothing would have to shrink or scroll. */
  get preferredHeight(): number {
    const { root } = this;
    root?.classList.add('unbounded');
    const height = root?.offsetHeight ?? 0;
    root?.classList.remove('unbounded');
    return height;
  }

  /** Shows the proof for one game of this input, and takes the focus there. */
  async explain(input: string, game = 0): Promise<void> {
    this.linkedExercise = false;
    this.setText(input, { game });
    this.exploration.choose('', 'why');
    await this.updateComplete;
    this.focusBoard();
  }

  override connectedCallback(): void {
    // JupyterLab looks for this on the element that has the focus, before any listener of ours runs.
    this.dataset.lmSuppressShortcuts = 'true';
    super.connectedCallback();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.exploration.dropJobs();
    clearTimeout(this.noticeTimer);
  }

  protected override puzzleChanged(): void {
    super.puzzleChanged();
    this.exploration.dropJobs();
    this.player.pause();
    this.attempt = this.newExercise();
    this.exploration = this.newExploration();
  }

  /** If the control that has the focus goes away, the keyboard carries on from the board. */
  protected override update(changed: PropertyValues): void {
    const focused = this.shadowRoot?.activeElement;
    super.update(changed);
    if (focused && !focused.isConnected) this.focusBoard();
  }

  private focusBoard(): void {
    this.renderRoot.querySelector<HTMLElement>('[role=grid]')?.focus({ preventScroll: true });
  }

  private get root(): HTMLElement | null {
    return this.renderRoot.querySelector('.panel');
  }

  private get secret(): boolean {
    return this.isExercise && !this.attempt.outcome;
  }

  private get editable(): boolean {
    return !this.readonly && !this.isExercise;
  }

  protected override render(): TemplateResult {
    const { words, session, puzzle, secret } = this;
    const { name } = puzzle.format;
    const context = this.context();
    const mode = secret ? 'edit' : this.mode;
    const shown = session.grid && this.present(mode, session.grid, context);
    this.player.track(shown?.steps);
    const text = this.textOptions();
    const answer = this.renderOutcome(context, shown);
    const legend = this.shows('rules') ? puzzle.legend?.(this.queries, words) : nothing;
    const error = this.linkProblem ? html`<p>${words.badLink[this.linkProblem]}</p>` : renderError(text);
    const title = words[name].title;

    return html`<div class="panel ${name} ${mode} ${this.dark ? 'dark' : ''}" role="group" aria-label=${title} lang=${words.code}
      data-busy=${session.solving !== undefined || this.queries.busy}
      @keydown=${this.onKey} @keyup=${this.keepKey} @keypress=${this.keepKey} @paste=${this.intake.onPaste} @dragover=${this.intake.onDrag} @drop=${this.intake.onDrag}>
      <header>${this.shows('title') ? html`<h2>${title}</h2>` : nothing}
        ${this.shows('share') && shown ? button(words.share, () => this.share.show(secret), { icon: 'share' }) : nothing}</header>
      ${this.shows('rules') ? html`<div class="rules"><p>${words[name].rules}</p>${legend}</div>` : nothing}
      <div class="body"><div class="stage">${shown ? this.renderStage(mode, shown) : session.error ? nothing : html`<p class="hint">${words.loading}</p>`}</div>
      <div class="side">${shown && mode !== 'edit' && this.shows('player') ? renderCaption(shown, this.player.playing) : nothing}${answer}
        ${this.shows('details') && shown?.details ? html`<section class="details">${shown.details}</section>` : nothing}
        ${this.shows('answer') ? renderGames(text) : nothing}${this.renderSources(mode)}
        ${this.shows('text') ? renderText(text, error) : nothing}<div class="error" role="alert">${error}</div></div></div>
      <p class="notice" role="status">${this.notice}</p>${this.share.render(words, () => this.shared(shown as Presentation))}</div>`;
  }

  private present(mode: Mode, grid: Grid, context: Context<Answer> | undefined): Presentation {
    const { words, puzzle } = this;
    const scene = (): Presentation['scene'] =>
      puzzle.scene(grid, words, this.secret || !this.shows('answer') ? undefined : context?.answer);
    if (mode === 'edit') {
      if (!this.editable || !this.shows('tools')) return { scene: scene(), caption: '' };
      const handlers = this.editing.handlers(words, words[puzzle.format.name].keys);
      return { scene: scene(), caption: '', controls: this.editing.renderTools(words), handlers };
    }
    const shown = context && puzzle[mode](context);
    const working = html`<progress aria-label=${words.working}></progress>`;
    if (!shown) return { scene: scene(), caption: words.working, controls: working };
    if (!('error' in shown)) return shown;
    return {
      scene: scene(),
      caption: words.diagnostic(shown.error),
      controls: this.choice ? button(words.restart, () => this.exploration.choose('')) : nothing,
    };
  }

  private renderStage(mode: Mode, { scene, steps, controls, handlers = {}, follow }: Presentation): Markup {
    const { words } = this;
    const { history } = this.session;
    const tabs = MODES.map(
      (each) =>
        html`<button type="button" aria-pressed=${each === mode} @click=${() => this.exploration.resume(each)}>${
          each === 'edit' && !this.editable ? words.board : words.modes[each]
        }</button>`,
    );
    const travel =
      mode === 'edit' && this.editable && this.shows('tools')
        ? [
            button(words.undo, () => this.travel('undo'), { icon: 'undo', disabled: !history.canUndo }),
            button(words.redo, () => this.travel('redo'), { icon: 'redo', disabled: !history.canRedo }),
          ]
        : nothing;
    const bar = steps
      ? this.player.render(words, Math.min(this.currentView.step, steps.last), steps)
      : controls;

    return html`${this.shows('tabs') && !this.secret ? html`<div class="top"><div class="tabs" role="group" aria-label=${words.views}>${tabs}</div>${travel}</div>` : nothing}
      ${bar && (mode === 'edit' || this.shows('player')) ? html`<div class="bar">${bar}</div>` : nothing}
      ${this.shows('board') ? html`<triptych-board .scene=${scene} .handlers=${handlers} .words=${words} .follow=${follow} .label=${words.board}></triptych-board>` : nothing}`;
  }

  private renderOutcome(context: Context<Answer> | undefined, shown: Presentation | undefined): Markup {
    const { words, attempt } = this;
    if (this.secret) return context ? attempt.render(words, this.puzzle.question(context)) : nothing;
    if (!this.shows('answer') || !shown || shown.otherBoard) return nothing;
    const waiting: Summary = { headline: this.session.error ? '' : words.solving, detail: '', tone: 'plain' };
    const summary = context ? this.puzzle.summary(context) : waiting;
    const repeats = summary.detail === shown.caption && this.shows('player');
    const guessedRight = this.isExercise && attempt.outcome === 'solved';
    return renderAnswer(
      words,
      repeats ? { ...summary, detail: '' } : summary,
      context?.answer.output ?? '',
      guessedRight,
    );
  }

  private renderSources(mode: Mode): Markup {
    const { words, puzzle, editable } = this;
    const { grid, draft } = this.session;
    const offers = !this.readonly && this.shows('examples');
    const examples = puzzle.examples.map(({ name }, index): [number, string] => [index, name(words)]);
    const current = puzzle.examples.findIndex(({ text }) => text === draft.text);
    const load = (index: number): unknown => index >= 0 && this.setText(puzzle.examples[index]?.text ?? '');
    const host: SourceHost = {
      exercise: this.isExercise,
      begin: () => {
        this.exploration.dropJobs();
        return this.exploration.signal;
      },
      receive: (made) => (made.ok ? this.setText(made.input) : this.say(explain(words, made.error))),
    };
    const leave = (): unknown => Object.assign(this, { linkedExercise: false });

    return html`<div class="row">${editable && grid && mode === 'edit' && this.shows('tools') ? this.editing.renderShape(words, grid) : nothing}</div>
      <div class="row sources">${offers && editable ? select(words.examples, current, [[-1, `${words.examples}…`], ...examples], load, false) : nothing}
        ${offers ? this.source?.renderButton(words, host) : nothing}
        ${offers && this.isExercise && this.source && this.session.history.canUndo ? button(words.undo, () => this.travel('undo')) : nothing}
        ${offers && this.linkedExercise && !this.secret ? button(words.leaveExercise, leave) : nothing}</div>
      ${offers ? this.source?.renderSettings(words, host) : nothing}`;
  }

  private context(): Context<Answer> | undefined {
    const { grid, answer, boardText } = this.session;
    if (!grid || !answer) return undefined;
    const { words, editable, queries, player } = this;
    const { notes, note, choose, propose } = this.exploration;
    return {
      ...this.currentView,
      ...{ words, grid, answer, editable, queries, player, notes, note, choose, propose },
      text: boardText,
      setText: (text) => this.setText(text),
    };
  }

  private textOptions(): TextViewOptions {
    return {
      words: this.words,
      format: this.puzzle.format,
      session: this.session,
      editable: this.editable,
      // One game's answer must not give away the rest of its file.
      secret: this.secret || (this.isExercise && this.session.file !== undefined),
      root: () => this.root as Element,
      say: (notice) => this.say(notice),
      open: (file) => void this.intake.open(file),
      openGame: (game) => {
        this.puzzleChanged();
        this.session.openGame(game);
      },
      type: (text) => {
        const at = performance.now();
        this.typing = { gesture: at - this.typing.at < TYPING_PAUSE_MS ? this.typing.gesture : {}, at };
        this.setText(text, { gesture: this.typing.gesture, game: this.session.draft.game });
      },
    };
  }

  private shared({ scene }: Presentation): Shared {
    return {
      puzzle: this.puzzle.format.name,
      text: this.session.boardText,
      oneOfMany: this.session.file !== undefined,
      view: this.currentView,
      site: this.site,
      link: (exercise) => this.writeLink(exercise),
      picture: (exercise) => (exercise ? this.puzzle.scene(this.session.grid as Grid, this.words) : scene),
    };
  }

  private newExploration(): Exploration {
    return new Exploration(this, this.player, () => this.currentView);
  }

  private newExercise(): Exercise {
    return new Exercise(this, {
      attempted: (detail) => void this.emit('attempt', { ...detail, input: this.value }),
      revealed: () => this.exploration.choose('', 'why'),
    });
  }

  private travel(direction: 'undo' | 'redo'): void {
    this.puzzleChanged();
    this.session.travel(direction);
  }

  private say(notice: string): void {
    this.notice = notice;
    clearTimeout(this.noticeTimer);
    this.noticeTimer = setTimeout(() => {
      this.notice = '';
    }, NOTICE_MS);
  }

  private keepKey(event: KeyboardEvent): void {
    if (isNativelyHandled(event)) event.stopPropagation();
  }

  private onKey(event: KeyboardEvent): void {
    const key = event.key?.toLowerCase();
    const travels = (event.ctrlKey || event.metaKey) && (key === 'z' || key === 'y');
    if (travels && this.editable && this.mode === 'edit' && !isTextField(event.target)) {
      consume(event);
      this.travel(key === 'y' || event.shiftKey ? 'redo' : 'undo');
    } else this.keepKey(event);
  }
}
