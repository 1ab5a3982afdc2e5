// The Share dialog: a link and two snippets, for the whole panel or for a figure.
import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { declaredLanguages } from '../../locales/index.js';
import { button, checkbox, type Markup, tab } from '../../ui/controls.js';
import { showModal } from '../../ui/modal.js';
import { listingLanguage } from '../how/listing.js';
import { elementSnippet, frameSnippet, isLocal, pageAddress, plainLink, type Shared } from '../snippets.js';
import type { Exercise } from '../state/link.js';
import { FigureMaker } from './figure-maker.js';
import type { Frame } from './frame.js';
import { copyAt, renderNotice } from './notice.js';
import { snippetBox } from './snippet.js';

const NOTICE_AREAS = ['link', 'frameSnippet', 'elementSnippet'] as const;

type Settings = { open?: boolean; exercise?: Exercise; readonly?: boolean; makesFigure?: boolean };

function renderSnippet(frame: Frame, area: (typeof NOTICE_AREAS)[number], value: string): TemplateResult {
  const copy = (): unknown => copyAt(frame, area, value);
  return snippetBox(frame.words, frame.words[area], value, copy, renderNotice(frame, area));
}

export class Share {
  private open = false;
  private exercise: Exercise = false;
  private readonly = false;
  private makesFigure = false;
  /** Kept while the dialog is open. */
  private maker?: FigureMaker;

  constructor(private readonly host: ReactiveControllerHost & HTMLElement & { site?: string }) {}

  private get dialog(): HTMLDialogElement | null | undefined {
    return this.host.shadowRoot?.querySelector('dialog');
  }

  async show(frame: Frame): Promise<void> {
    frame.state.navigation.pause();
    frame.state.navigation.peek(undefined);
    this.maker = undefined;
    this.set(frame, { open: true, exercise: frame.state.secret && frame.state.exercise });
    await this.host.updateComplete;
    if (this.dialog) showModal(this.dialog);
  }

  render(frame: Frame): Markup {
    if (!this.open) return nothing;
    const { state, words } = frame;
    const refusal = html`<p class="warning">${words.nothingToShare}</p>`;
    return html`
      <dialog
        aria-labelledby="share-title"
        class=${this.makesFigure ? 'wide' : nothing}
        @close=${() => this.set(frame, { open: false })}
      >
        <header>
          <h2 id="share-title">${words.share}</h2>
          ${button(words.close, () => this.dialog?.close(), { icon: 'close' })}
        </header>
        ${state.session.error ? refusal : this.renderContent(frame)}
      </dialog>`;
  }

  private renderContent(frame: Frame): TemplateResult {
    const { state, words } = frame;
    const kind = (label: string, makesFigure: boolean): Markup =>
      tab(label, makesFigure === this.makesFigure, () => this.set(frame, { makesFigure }));
    if (this.makesFigure) this.maker ??= new FigureMaker(frame, () => this.set(frame, {}));
    const maker = this.makesFigure ? this.maker : undefined;
    // A figure is no exercise, so its link would show the answer.
    const snippets = maker && state.secret ? nothing : this.renderSnippets(frame, this.shared(frame, maker));
    return html`
      <div class="row kinds">${kind(words.figure.whole, false)}${kind(words.figure.name, true)}</div>
      ${maker ? maker.render(frame, snippets) : [this.renderOptions(frame), snippets]}`;
  }

  private renderOptions(frame: Frame): TemplateResult {
    const { state, words } = frame;
    const askEvidence = (asked: boolean): void => this.set(frame, { exercise: asked ? 'evidence' : true });
    // A plain link to an unsolved exercise would show its answer.
    const asExercise = state.secret
      ? html`<span>${words.asExercise}</span>`
      : checkbox(words.asExercise, this.exercise !== false, (exercise) => this.set(frame, { exercise }));
    return html`
      <div class="row">
        ${asExercise}
        ${this.exercise ? checkbox(words.withEvidence, this.exercise === 'evidence', askEvidence) : nothing}
        ${checkbox(words.readOnly, this.readonly, (readonly) => this.set(frame, { readonly }))}
      </div>
      ${state.page.controls?.renderSharing?.(frame)}`;
  }

  private renderSnippets(frame: Frame, shared: Shared): TemplateResult {
    const { state, words } = frame;
    const page = pageAddress(this.host.site);
    const element = state.page.scriptless
      ? html`<p class="hint">${words.noScript}</p>`
      : renderSnippet(frame, 'elementSnippet', elementSnippet(page, shared));
    return html`
      ${state.session.file ? html`<p class="warning">${words.onlyOpenGame}</p>` : nothing}
      ${isLocal(page) ? html`<p class="warning">${words.notHosted}</p>` : nothing}
      ${page && renderSnippet(frame, 'link', plainLink(page, shared))}
      ${page && renderSnippet(frame, 'frameSnippet', frameSnippet(page, shared))}
      ${element}`;
  }

  private shared(frame: Frame, maker: FigureMaker | undefined): Shared {
    const { state, words } = frame;
    const { highlight, labels, lines, wording } = state.host;
    const isInCpp = frame.mode === 'how' && listingLanguage({ panel: state.navigation }) === 'cpp';
    const language = state.language ?? (isInCpp && 'cpp');
    const exercise = !maker && this.exercise;
    const looks = maker?.attributes(frame) ?? { highlight, labels, language, lines };
    return {
      puzzle: state.puzzle.format.name,
      title: state.puzzle.textsIn(words).title,
      link: state.link(exercise),
      elementLink: state.link(exercise, false),
      lang: words.code,
      langDeclared: declaredLanguages(this.host).length > 0,
      exercise,
      options: { readonly: Boolean(maker) || this.readonly, ...looks, wording },
      frameHeight: maker?.height,
    };
  }

  private set({ state }: Frame, settings: Settings): void {
    Object.assign(this, settings);
    for (const area of NOTICE_AREAS) state.notices.clear(area);
    this.host.requestUpdate();
  }
}
