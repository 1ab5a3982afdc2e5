// Lays a panel out: a header, the stage with the board, and the side with the answer.
import { html, type PropertyValues, type TemplateResult, unsafeCSS } from 'lit';
import { property } from 'lit/decorators.js';
import boardStyles from '../../board/board.css?inline';
import controlStyles from '../../ui/controls.css?inline';
import { consume, isNativelyHandled, isTextField } from '../../ui/keys.js';
import { PanelElement } from '../element.js';
import type { Answered } from '../state/session.js';
import layoutStyles from '../styles/layout.css?inline';
import themeStyles from '../styles/theme.css?inline';
import viewStyles from '../styles/views.css?inline';
import { type Frame, frameOf } from './frame.js';
import { renderHeader } from './header.js';
import { Share } from './share.js';
import { renderSide } from './side.js';
import type { Supplier } from './sources.js';
import { renderStage } from './stage.js';

export class Panel<Answer extends Answered> extends PanelElement<Answer> {
  static override styles = [unsafeCSS(themeStyles + controlStyles + boardStyles + layoutStyles + viewStyles)];

  /** Set by the full page. Not part of the public interface. */
  @property({ attribute: false }) supplier?: Supplier;

  private readonly share = new Share(this);
  private frame?: Frame;

  /** The height at which nothing would have to shrink or scroll. */
  get preferredHeight(): number {
    const root = this.renderRoot?.querySelector<HTMLElement>('.panel');
    root?.classList.add('unbounded');
    const height = root?.offsetHeight ?? 0;
    root?.classList.remove('unbounded');
    return height;
  }

  /** Shows the proof for one game of this input, and takes the focus there. */
  async explain(input: string, game = 0): Promise<void> {
    this.state.leaveExercise();
    this.state.session.setText(input, { game });
    this.state.navigation.choose('', 'why');
    await this.updateComplete;
    this.focusBoard();
  }

  protected override render(): TemplateResult {
    const { state, words } = this;
    const { puzzle, session, queries, intake } = state;
    // The layout gives a puzzle only the answers that it has made itself.
    const frame = frameOf(state as unknown as Frame['state'], words);
    const content = html`
      ${renderHeader(frame, () => this.share.show(frame))}
      <div class="body">
        ${renderStage(frame)}
        ${renderSide(frame, this.supplier)}
      </div>
      ${this.share.render(frame)}`;
    this.frame = frame;

    return html`
      <div
        class="panel ${frame.mode} ${this.dark ? 'dark' : ''}"
        role="group"
        aria-label=${puzzle.textsIn(words).title}
        lang=${words.code}
        data-busy=${session.solving !== undefined || queries.busy}
        @keydown=${this.onKey}
        @keyup=${this.keepKey}
        @keypress=${this.keepKey}
        @paste=${intake.onPaste}
        @dragover=${intake.onDrag}
        @drop=${intake.onDrag}
      >${content}</div>`;
  }

  /** If the control that has the focus goes away, the keyboard carries on from the board. */
  protected override update(changed: PropertyValues): void {
    const focused = this.shadowRoot?.activeElement;
    super.update(changed);
    if (focused) queueMicrotask(() => focused.isConnected || this.focusBoard());
    this.announceView(this.frame?.pending ?? true);
  }

  private focusBoard(): void {
    this.renderRoot.querySelector<HTMLElement>('[role=grid]')?.focus({ preventScroll: true });
  }

  private keepKey(event: KeyboardEvent): void {
    if (isNativelyHandled(event)) event.stopPropagation();
  }

  private onKey(event: KeyboardEvent): void {
    const key = event.key?.toLowerCase();
    const travels = (event.ctrlKey || event.metaKey) && (key === 'z' || key === 'y');
    const inDialog = (event.target as Element).closest('dialog');
    if (
      travels &&
      this.state.editable &&
      this.frame?.mode === 'edit' &&
      !isTextField(event.target) &&
      !inDialog
    ) {
      consume(event);
      this.state.session.travel(key === 'y' || event.shiftKey ? 'redo' : 'undo');
    } else this.keepKey(event);
  }
}
