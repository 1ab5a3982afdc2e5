// <triptych-stepper>: a program, line by line, with How's player, listing and stack.
import { html, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import type { Messages } from '../../locales/en.js';
import { type Listing, renderProgram } from '../../panel/how/program.js';
import { renderPlayer } from '../../panel/layout/player.js';
import { revealNamed } from '../../panel/layout/stage.js';
import howStyles from '../../panel/styles/how.css?inline';
import playerStyles from '../../panel/styles/player.css?inline';
import controlStyles from '../../ui/controls.css?inline';
import { button, checkbox, type Markup, scrollBox } from '../../ui/controls.js';
import { define } from '../../ui/define.js';
import { consume, isPlain } from '../../ui/keys.js';
import { showModal } from '../../ui/modal.js';
import { GuardedElement } from '../../ui/translators.js';
import { textsIn } from '../locales/index.js';
import { type Captioned, renderCaption, renderWaiting } from './caption.js';
import { renderData } from './data-view.js';
import type { Recorded, Request } from './record.js';
import type { Call } from './recording.js';
import styles from './stepper.css?inline';
import { Stepping } from './stepping.js';

/** A board with more rows or columns than this starts out large. */
const SMALL_BOARD = 12;

export class Stepper extends GuardedElement {
  static override styles = [controlStyles, playerStyles, howStyles, styles].map(unsafeCSS);

  @property({ attribute: false }) words!: Messages;
  @property({ attribute: false }) request!: Request;
  /** With it, the stepper fills the window. Without it, it is a figure in a lesson. */
  @property({ attribute: false }) close?: () => void;
  @property({ attribute: false }) firstStep = 0;

  @state() private opened: string[] = [];
  @state() private largeBoard?: boolean;
  @query('dialog') private dialog?: HTMLDialogElement;
  @query('.stepper') private grid!: HTMLElement;

  private readonly stepping = new Stepping(this);
  private revealed?: Call;

  /** A language is a large download, so a figure waits until the reader comes to it. */
  private readonly inSight = new IntersectionObserver((entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    this.inSight.disconnect();
    if (!this.stepping.recorded) void this.stepping.start(this.request, this.firstStep);
  });

  override connectedCallback(): void {
    super.connectedCallback();
    void this.updateComplete.then(() => this.inSight.observe(this.grid));
  }

  protected override firstUpdated(): void {
    if (this.dialog) showModal(this.dialog);
  }

  /** Only when the step changes, so that the student can scroll in between. */
  protected override updated(): void {
    const { call } = this;
    if (call !== this.revealed || !call) requestAnimationFrame(() => revealNamed(this.grid));
    this.revealed = call;
  }

  protected override render(): TemplateResult {
    const { words, call, close } = this;
    const { recorded } = this.stepping;
    const say = textsIn(words).stepper;
    const sides = recorded?.grids.flatMap(({ width, height }) => [width, height]) ?? [];
    const isLarge = this.largeBoard ?? sides.some((side) => side > SMALL_BOARD);
    const enlarge = (wanted: boolean): void => {
      this.largeBoard = wanted;
      this.revealed = undefined;
    };
    const content = html`
      <div class="stepper" ?data-large=${isLarge} @keydown=${this.onKey}>
        <header>
          ${close ? html`<h2>${say.title}</h2>` : nothing}
          ${call && sides.length ? checkbox(say.largeBoard, isLarge, enlarge) : nothing}
          ${close ? button(words.close, () => this.dialog?.close(), { icon: 'close' }) : nothing}
        </header>
        ${recorded && call ? this.renderSteps(recorded, call) : this.renderWaiting()}
      </div>`;
    return close
      ? html`<dialog aria-label=${say.title} @close=${close} @keydown=${this.onKey}>${content}</dialog>`
      : html`<figure>${content}</figure>`;
  }

  private get call(): Call | undefined {
    const { steps = [] } = this.stepping.recorded?.recording ?? {};
    return steps.length ? steps[this.stepping.step] : undefined;
  }

  private get captioned(): Captioned {
    return { words: this.words, language: this.request.language, stepping: this.stepping };
  }

  private renderListing(listing: Pick<Listing, 'current' | 'choose'>): Markup {
    const { code: program, language } = this.request;
    return scrollBox('listing', textsIn(this.words).code, renderProgram({ program, language, ...listing }));
  }

  private renderWaiting(): Markup {
    const { waiting } = this.stepping;
    const current = 'problem' in waiting ? waiting.problem.line : undefined;
    return html`
      <div class="waiting">
        <p role="status">${renderWaiting(this.captioned)}</p>
        ${this.renderListing({ current })}
      </div>`;
  }

  private renderSteps(recorded: Recorded, call: Call): TemplateResult {
    const { words, request, stepping, opened } = this;
    const { navigation, step, last, drawn } = stepping;
    const { steps } = recorded.recording;
    const say = textsIn(words).stepper;
    const choose = { label: say.toLine, line: (line: number) => stepping.toLine(line) };
    const draw = (names: string[], wanted: boolean): void => stepping.draw(names, wanted);
    const open = (names: string[], wanted: boolean): void => {
      this.opened = [...opened.filter((name) => !names.includes(name)), ...(wanted ? names : [])];
    };
    const before = steps[step - 1];
    const error = steps.findIndex(({ event }) => event === 'index' || event === 'error');
    return html`
      ${this.renderListing({ current: call.line, choose })}
      ${renderData({ ...recorded, words, request, step: call, before, drawn, draw, opened, open })}
      ${this.renderOutput(recorded, call)}
      <p class="caption" aria-live=${navigation.playing ? 'off' : 'polite'}>
        ${renderCaption(this.captioned, recorded, call)}
      </p>
      <div class="bar">
        ${renderPlayer({ navigation, words, step, last })}
        ${button(say.over, () => stepping.over(), { repeats: true, disabled: step === last })}
        ${stepping.opening ? button(words.restart, () => stepping.restart()) : nothing}
        ${error < 0 ? nothing : button(say.toError, () => navigation.go(error))}
      </div>`;
  }

  private renderOutput({ output, recording }: Recorded, call: Call): TemplateResult {
    const label = textsIn(this.words).stepper.output;
    const bytes = new TextEncoder().encode(output);
    const isOver = call === recording.steps.at(-1) && recording.cut === undefined;
    const text = new TextDecoder().decode(isOver ? bytes : bytes.subarray(0, call.printed));
    return html`
      <div class="printed">
        <h3>${label}</h3>
        <pre tabindex="0" role="group" aria-label=${label} translate="no"><span>${text}</span></pre>
      </div>`;
  }

  private onKey(event: KeyboardEvent): void {
    const by = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    event.stopPropagation();
    if (!by || !isPlain(event) || (event.target as Element).matches('[type=range], select')) return;
    consume(event);
    this.stepping.navigation.move(by);
  }
}

define('triptych-stepper', Stepper);
