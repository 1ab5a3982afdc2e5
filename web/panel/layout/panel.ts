// Lays out a panel: a header, the main area with the board, and the side column with the answer.
import { html, nothing, type PropertyValues, type TemplateResult, unsafeCSS } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import boardStyles from '../../board/board.css?inline';
import controlStyles from '../../ui/controls.css?inline';
import { ignoreDoublePresses } from '../../ui/double-press.js';
import { consume, isNativelyHandled } from '../../ui/keys.js';
import { isPrinting } from '../../ui/presence.js';
import { Dormancy } from '../dormancy.js';
import { PanelElement } from '../element.js';
import { FullScreen } from '../full-screen.js';
import { HostScheme } from '../host-scheme.js';
import type { Puzzle } from '../puzzle.js';
import { shortcutFor } from '../shortcuts.js';
import type { Answered } from '../state/session.js';
import figureStyles from '../styles/figure.css?inline';
import flowStyles from '../styles/flow.css?inline';
import howStyles from '../styles/how.css?inline';
import layoutStyles from '../styles/layout.css?inline';
import playerStyles from '../styles/player.css?inline';
import shareStyles from '../styles/share.css?inline';
import theatreStyles from '../styles/theatre.css?inline';
import themeStyles from '../styles/theme.css?inline';
import viewStyles from '../styles/views.css?inline';
import { renderDormant } from './dormant.js';
import type { Frame } from './frame.js';
import { renderHeader } from './header.js';
import { frameOf } from './make-frame.js';
import { NamedInView } from './named-in-view.js';
import { Share } from './share.js';
import { renderSide } from './side.js';
import { renderStage } from './stage.js';

const STYLES = [
  themeStyles,
  controlStyles,
  boardStyles,
  layoutStyles,
  playerStyles,
  viewStyles,
  theatreStyles,
  howStyles,
  flowStyles,
  figureStyles,
  shareStyles,
];

export class Panel<Answer extends Answered> extends PanelElement<Answer> {
  /** One sheet, since each further one costs time in every panel of a long lesson. */
  static override styles = [unsafeCSS(STYLES.join(''))];

  private readonly share = new Share(this);
  private readonly fullScreen = new FullScreen(this);
  private readonly scheme = new HostScheme(this);
  private readonly dormancy = new Dormancy(
    this,
    () => this.kindName(),
    () => {
      this.scheme.changed();
      if (isPrinting() || this.renderRoot.querySelector('.printing')) this.requestUpdate();
    },
  );
  private frame?: Frame;
  /** Whether the focus was last moved by a press, and not by Tab. */
  private byPointer = false;

  constructor(puzzle: Puzzle<Answer>) {
    super(puzzle);
    new NamedInView(
      this,
      () => `${this.frame?.step} ${this.choice} ${this.frame?.shown?.caption} ${this.language}`,
    );
  }

  /** The height at which nothing would have to shrink or scroll. */
  get preferredHeight(): number {
    if (this.dormancy.asleep && this.isConnected) {
      this.dormancy.wake();
      this.performUpdate();
    }
    const root = this.renderRoot?.querySelector<HTMLElement>('.panel');
    // With more room, a box scrolls back.
    const boxes = root?.querySelectorAll('.inset, .inset ul, .details, .details > *') ?? [];
    const scrolled = [...boxes].map((box) => [box, box.scrollTop] as const);
    root?.classList.add('unbounded');
    const height = root?.offsetHeight ?? 0;
    root?.classList.remove('unbounded');
    for (const [box, top] of scrolled) box.scrollTop = top;
    return height;
  }

  protected override firstUpdated(): void {
    ignoreDoublePresses(this);
  }

  protected override render(): TemplateResult {
    // The cast is safe: a puzzle only ever gets back answers that it produced itself.
    this.frame = frameOf(this.state as unknown as Frame['state'], this.words);
    this.toggleAttribute('data-figure', this.state.isFigure);
    const wake = (): void => this.dormancy.wake();
    return html`
      <div class="strut" @transitionend=${this.scheme.changed}></div>
      <div
        class="container ${this.fullScreen.on ? 'full' : ''}"
        @keydown=${{ handleEvent: (event: KeyboardEvent) => this.onShortcut(event), capture: true }}
        @pointerdown=${{ handleEvent: () => (this.byPointer = true), capture: true }}
      >
        ${this.dormancy.asleep ? renderDormant(this.frame, wake) : this.renderAwake(this.frame)}
      </div>`;
  }

  /** If the focused control is removed, the focus moves to the board. */
  protected override update(changed: PropertyValues): void {
    const focused = this.shadowRoot?.activeElement;
    super.update(changed);
    if (focused) queueMicrotask(() => focused.isConnected || this.state.focusBoard());
    this.announceView(this.frame?.pending ?? true);
  }

  private get dark(): boolean {
    const { theme } = this;
    return !isPrinting() && (theme === 'dark' || (theme !== 'light' && this.scheme.dark));
  }

  private renderAwake(frame: Frame): TemplateResult {
    const { state, words, fullScreen } = this;
    const { puzzle, session, queries, intake } = state;
    const damage = this.ownText.damage(session.draft.text);
    const share = (): unknown => this.share.show(frame);
    const loading = !session.grid && !session.error;
    const looks = {
      [frame.mode]: true,
      [frame.layout]: true,
      secret: state.secret,
      dark: this.dark,
      printing: isPrinting(),
      'dark-host': isPrinting() && this.scheme.hasDarkColours,
      loading,
    };
    return html`
      <div
        class="panel ${classMap(looks)}"
        role="group"
        aria-label=${puzzle.textsIn(words).title}
        lang=${words.code}
        data-busy=${loading || session.solving !== undefined || queries.busy || state.work.busy}
        tabindex=${fullScreen.on ? -1 : nothing}
        @keydown=${this.keepKey}
        @keyup=${this.keepKey}
        @keypress=${this.keepKey}
        @dragover=${intake.onDrag}
        @drop=${intake.onDrag}
      >
        ${renderHeader(frame, { share, fullScreen, damage })}
        <div class="body">
          ${renderStage(frame)}
          ${renderSide(frame)}
        </div>
        ${this.share.render(frame)}
      </div>`;
  }

  private kindName(): string | undefined {
    const { puzzle, session, navigation, isExercise } = this.state;
    const { text } = session.draft;
    // Only a wide, low board makes a panel shorter than the others.
    const { width = 1, height = 1 } = puzzle.format.guessSize?.(text) ?? {};
    const flatness = Math.max(1, Math.round((2 * width) / height) / 2);
    const traits = [
      this.localName,
      this.parts,
      navigation.view.mode,
      isExercise,
      this.readonly,
      this.words.code,
    ];
    return text ? `${[...traits, this.state.isFigure ? [width, height] : flatness]}` : undefined;
  }

  private keepKey(event: KeyboardEvent): void {
    if (isNativelyHandled(event)) event.stopPropagation();
  }

  /** Runs in the capture phase, before the board and the other controls get the key. */
  private onShortcut(event: KeyboardEvent): void {
    if (event.key === 'Tab') this.byPointer = false;
    const action = this.frame && shortcutFor(event, this.frame, this.fullScreen, this.byPointer);
    if (action) consume(event);
    action?.();
  }
}
