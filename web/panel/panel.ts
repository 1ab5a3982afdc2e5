// Lays a panel out, and connects its puzzle to the parts that all panels share.
import { html, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { property, state } from 'lit/decorators.js';
import { MOST_BYTES, tooLarge } from '../solver/arguments.js';
import { ask } from '../solver/client.js';
import './board.js';
import { button, type Markup, select } from './controls.js';
import { explain } from './diagnostics.js';
import { Editing } from './editing.js';
import { PanelElement } from './element.js';
import { Exercise } from './exercise.js';
import type { Grid } from './grid.js';
import { consume, isNativelyHandled, isTextField } from './keys.js';
import { MODES, type Mode } from './link.js';
import { Player } from './player.js';
import type { Context, Presentation, Puzzle, Source, SourceHost } from './puzzle.js';
import { Queries } from './queries.js';
import type { Answered } from './session.js';
import { Share, type Shared } from './share.js';
import controlStyles from './styles/controls.css?inline';
import layoutStyles from './styles/layout.css?inline';
import themeStyles from './styles/theme.css?inline';
import viewStyles from './styles/views.css?inline';
import { renderError, renderGames, renderText, type TextViewOptions } from './text-view.js';

const NOTICE_MS = 6000;
/** Typing with pauses shorter than this is one step in the history. */
const TYPING_PAUSE_MS = 1000;

export class Panel<Answer extends Answered> extends PanelElement<Answer> {
  static override styles = unsafeCSS(themeStyles + controlStyles + layoutStyles + viewStyles);

  /** Set by the full page. Not part of the public interface. */
  @property({ attribute: false }) source?: Source;

  @state() private notice = '';
  @state() private notes: Context<Answer>['notes'] = {};

  private readonly queries = new Queries(this, () => this.session.boardText);
  private readonly player = new Player(this);
  private readonly share = new Share(this);
  private readonly editing: Editing;
  private attempt = this.newExercise();
  /** Aborted when the puzzle changes: whatever was asked about the old one. */
  private jobs = new AbortController();
  private proposals: Promise<void> = Promise.resolve();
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
    await this.showProof();
  }

  override connectedCallback(): void {
    // JupyterLab looks for this on the element that has the focus, before any listener of ours runs.
    this.dataset.lmSuppressShortcuts = 'true';
    super.connectedCallback();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.dropJobs();
    clearTimeout(this.noticeTimer);
  }

  protected override puzzleChanged(): void {
    super.puzzleChanged();
    this.dropJobs();
    this.player.pause();
    this.attempt = this.newExercise();
    this.notes = {};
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
    const answer = this.renderAnswer(context);
    const legend = this.shows('rules') ? puzzle.legend?.(this.queries, words) : nothing;
    const error = this.linkProblem ? html`<p>${words.badLink[this.linkProblem]}</p>` : renderError(text);
    const title = words[name].title;

    return html`<div class="panel ${name} ${mode} ${this.dark ? 'dark' : ''}" role="group" aria-label=${title} lang=${words.code}
      data-busy=${session.solving !== undefined || this.queries.busy}
      @keydown=${this.onKey} @keyup=${this.keepKey} @keypress=${this.keepKey} @paste=${this.onPaste} @dragover=${this.onDrag} @drop=${this.onDrag}>
      <header>${this.shows('title') ? html`<h2>${title}</h2>` : nothing}
        ${this.shows('share') && shown ? button(words.share, () => this.share.show(secret), { icon: 'share' }) : nothing}</header>
      ${this.shows('rules') ? html`<div class="rules"><p>${words[name].rules}</p>${legend}</div>` : nothing}
      <div class="body"><div class="stage">${shown ? this.renderStage(mode, shown) : session.error ? nothing : html`<p class="hint">${words.loading}</p>`}</div>
      <div class="side">${shown && mode !== 'edit' && this.shows('player') ? this.renderCaption(shown) : nothing}${answer}
        ${this.shows('details') && shown?.details ? html`<section class="details">${shown.details}</section>` : nothing}
        ${this.shows('answer') ? renderGames(text) : nothing}${this.renderSources(mode)}
        ${this.shows('text') ? renderText(text) : nothing}<div id="error" class="error" role="alert">${error}</div></div></div>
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
    if (!shown)
      return {
        scene: scene(),
        caption: words.working,
        controls: html`<progress aria-label=${words.working}></progress>`,
      };
    if (!('error' in shown)) return shown;
    return {
      scene: scene(),
      caption: words.diagnostic(shown.error),
      controls: this.choice ? button(words.restart, () => this.choose('')) : nothing,
    };
  }

  private renderStage(mode: Mode, { scene, steps, controls, handlers = {}, follow }: Presentation): Markup {
    const { words } = this;
    const { history } = this.session;
    const tabs = MODES.map(
      (each) =>
        html`<button type="button" aria-pressed=${each === mode} @click=${() => each === mode || this.choose('', each)}>${
          each === 'edit' && !this.editable ? words.board : words.modes[each]
        }</button>`,
    );
    const travel =
      this.editable && this.shows('tools')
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

  private renderCaption({ caption, inset, steps }: Presentation): TemplateResult {
    // Speech cannot keep up with a fast replay; the step on which it stops is announced.
    const tooFast = this.player.playing && (steps?.pace ?? 0) < 1000;
    return html`<div class="caption">${inset}<p aria-live=${tooFast ? 'off' : 'polite'}>${caption}</p></div>`;
  }

  private renderAnswer(context: Context<Answer> | undefined): Markup {
    const { words, attempt } = this;
    if (this.secret) return context ? attempt.render(words, this.puzzle.question(context)) : nothing;
    if (!this.shows('answer') || !this.session.grid) return nothing;
    const summary = context && this.puzzle.summary(context);
    return html`<section class="answer" tabindex="-1" data-tone=${summary?.tone ?? 'plain'}><div role="status">
      ${this.isExercise && attempt.outcome === 'solved' ? html`<p class="right">${words.right}</p>` : nothing}
      <p class="headline">${summary?.headline ?? (this.session.error ? '' : words.solving)}</p><p class="detail">${summary?.detail}</p></div>
      <p class="output"><span>${words.contestOutput}</span><samp>${context?.answer.output.trim()}</samp></p></section>`;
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
        this.dropJobs();
        return this.jobs.signal;
      },
      receive: (made) => (made.ok ? this.setText(made.input) : this.say(explain(words, made.error))),
    };
    const leave = (): unknown => Object.assign(this, { linkedExercise: false });

    return html`<div class="row">${editable && grid && mode === 'edit' && this.shows('tools') ? this.editing.renderShape(words, grid) : nothing}</div>
      <div class="row sources">${offers && editable ? select(words.examples, current, [[-1, `${words.examples}…`], ...examples], load, false) : nothing}
        ${offers ? this.source?.renderButton(words, host) : nothing}
        ${offers && this.linkedExercise && !this.secret ? button(words.leaveExercise, leave) : nothing}</div>
      ${offers ? this.source?.renderSettings(words, host) : nothing}`;
  }

  private context(): Context<Answer> | undefined {
    const { grid, answer, boardText } = this.session;
    if (!grid || !answer) return undefined;
    const { words, editable, queries, player, notes } = this;
    return {
      ...this.currentView,
      ...{ words, grid, answer, editable, queries, player, notes, text: boardText },
      note: (name, value) => {
        this.notes = { ...this.notes, [name]: value };
      },
      choose: (choice, mode) => this.choose(choice, mode),
      setText: (text) => this.setText(text),
      propose: (operation, next) => {
        const { signal } = this.jobs;
        this.proposals = this.proposals.then(async () => {
          const [choice, args] = next(this.currentView.choice);
          if ((await ask(operation, args, { signal, rank: 'verdict' })).ok) this.choice = choice;
        });
      },
    };
  }

  private textOptions(): TextViewOptions {
    return {
      words: this.words,
      format: this.puzzle.format,
      session: this.session,
      editable: this.editable,
      secret: this.secret,
      root: () => this.root as Element,
      say: (notice) => this.say(notice),
      open: (file) => void this.open(file),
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
      view: this.currentView,
      site: this.site,
      link: (exercise) => this.writeLink(exercise),
      picture: (exercise) => (exercise ? this.puzzle.scene(this.session.grid as Grid, this.words) : scene),
    };
  }

  private newExercise(): Exercise {
    return new Exercise(this, {
      attempted: (detail) => void this.emit('attempt', { ...detail, input: this.value }),
      revealed: () => void this.showProof(),
    });
  }

  /** The control that led here has just gone, so the focus needs a new place. */
  private async showProof(): Promise<void> {
    this.choose('', 'why');
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>('.answer')?.focus({ preventScroll: true });
  }

  private choose(choice: string, view = this.mode): void {
    this.dropJobs();
    this.player.go(0);
    Object.assign(this, { choice, view });
  }

  private dropJobs(): void {
    this.jobs.abort();
    this.jobs = new AbortController();
    this.proposals = Promise.resolve();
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

  private async open(file: File): Promise<void> {
    const { signal } = this.jobs;
    const bytes = file.size > MOST_BYTES ? null : await file.arrayBuffer().catch(() => undefined);
    if (bytes === undefined) return this.say(this.words.unreadableFile);
    const decoded = bytes ? await ask('decode', [bytes], { signal, rank: 'verdict' }) : tooLarge();
    if (decoded.ok) this.setText(decoded.text);
    else this.say(this.words.diagnostic(decoded.error));
  }

  private keepKey(event: KeyboardEvent): void {
    if (isNativelyHandled(event)) event.stopPropagation();
  }

  private onKey(event: KeyboardEvent): void {
    const key = event.key?.toLowerCase();
    const travels = (event.ctrlKey || event.metaKey) && (key === 'z' || key === 'y');
    if (travels && this.editable && !isTextField(event.target)) {
      consume(event);
      this.travel(key === 'y' || event.shiftKey ? 'redo' : 'undo');
    } else this.keepKey(event);
  }

  private onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text');
    if (!text || !this.editable || isTextField(event.target)) return;
    consume(event);
    this.setText(text);
  }

  private onDrag(event: DragEvent): void {
    const data = event.dataTransfer;
    if (!data || !this.editable || (isTextField(event.target) && !data.types.includes('Files'))) return;
    consume(event);
    if (event.type !== 'drop') return;
    if (data.files[0]) void this.open(data.files[0]);
    else if (data.getData('text')) this.setText(data.getData('text'));
  }
}
