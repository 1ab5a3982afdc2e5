// The Share dialog: a link, two snippets and a picture of the board.
import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { type Picture, paint, paletteOf } from '../../board/pen.js';
import type { Messages } from '../../locales/en.js';
import type { PuzzleName } from '../../solver/results.js';
import { button, checkbox, type Markup } from '../../ui/controls.js';
import { copy, download } from '../../ui/transfer.js';
import type { View } from '../state/link.js';

export interface Shared {
  puzzle: PuzzleName;
  text: string;
  /** The text is one game of a longer file. */
  oneOfMany: boolean;
  view: View;
  link(exercise: boolean): string;
  picture(exercise: boolean): Picture;
  /** The address of the hosted page, if the panel was given one. */
  site?: string;
}

/** Only while a classic script is first run does the document say where it came from. */
const SCRIPT = document.currentScript?.getAttribute('src')
  ? (document.currentScript as HTMLScriptElement).src
  : undefined;
const PICTURE_PIXELS = 1200;

function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function resolve(address: string, base: string | undefined): URL | undefined {
  try {
    return new URL(address, base);
  } catch {
    return undefined;
  }
}

export class Share {
  private open = false;
  private exercise = false;
  private readonly = false;
  private notice = '';

  constructor(private readonly host: ReactiveControllerHost & { renderRoot: ParentNode }) {}

  private get dialog(): HTMLDialogElement | null {
    return this.host.renderRoot.querySelector('dialog');
  }

  async show(exercise: boolean): Promise<void> {
    this.set({ open: true, exercise, notice: '' });
    await this.host.updateComplete;
    this.dialog?.showModal();
  }

  render(words: Messages, shared: () => Shared): Markup {
    if (!this.open) return nothing;
    const { puzzle, link, picture, site, oneOfMany, ...content } = shared();
    const page = site ? resolve(site, document.baseURI) : resolve('index.html', SCRIPT);
    const script = resolve('triptych.js', page?.href)?.href;
    const address = (query: string): string =>
      `${page?.href.replace(/[?#].*/, '')}${query}#${puzzle}=${link(this.exercise)}`;
    const frame = address(`?panel=${puzzle}&lang=${words.code}${this.readonly ? '&readonly' : ''}`);
    const isLocal = !page || /^(|localhost|127\.0\.0\.1)$/.test(page.hostname);

    return html`<dialog aria-labelledby="share-title" @close=${() => this.set({ open: false })}>
      <header><h2 id="share-title">${words.share}</h2>${button(words.close, () => this.dialog?.close(), { icon: 'close' })}</header>
      <div class="row">${checkbox(words.asExercise, this.exercise, (exercise) => this.set({ exercise }))}
        ${checkbox(words.readOnly, this.readonly, (readonly) => this.set({ readonly }))}</div>
      ${oneOfMany ? html`<p class="warning">${words.onlyOpenGame}</p>` : nothing}
      ${isLocal ? html`<p class="warning">${words.notHosted}</p>` : nothing}
      ${
        page
          ? [
              this.field(words, words.link, this.readonly ? frame : address('')),
              this.field(
                words,
                words.frameSnippet,
                `<iframe src="${escapeHtml(frame).replaceAll('&#38;', '&amp;')}" title="${words[puzzle].title}" width="100%" height="720" frameborder="0" allow="clipboard-write"></iframe>`,
              ),
            ]
          : nothing
      }
      ${this.field(words, words.elementSnippet, `<script src="${escapeHtml(script ?? 'triptych.js')}"></script>\n\n${this.element(words, puzzle, content)}`)}
      <div class="row">${button(words.savePicture, () => this.savePicture(puzzle, picture(this.exercise)))}<span role="status">${this.notice}</span></div></dialog>`;
  }

  private element(
    words: Messages,
    puzzle: PuzzleName,
    { text, view }: Pick<Shared, 'text' | 'view'>,
  ): string {
    const shown =
      this.exercise || view.mode === 'edit' ? {} : { view: view.mode, choice: view.choice, step: view.step };
    const attributes = Object.entries({
      lang: words.code,
      ...shown,
      exercise: this.exercise,
      readonly: this.readonly,
    })
      .filter(([, value]) => value)
      .map(([name, value]) => (value === true ? ` ${name}` : ` ${name}="${escapeHtml(`${value}`)}"`));
    // In Markdown, a blank line would end the element.
    return `<triptych-${puzzle}${attributes.join('')}>\n${escapeHtml(text.trim().replace(/\n\s*\n/g, '\n'))}\n</triptych-${puzzle}>`;
  }

  private field(words: Messages, label: string, value: string): TemplateResult {
    const copyIt = async (): Promise<void> =>
      this.set({ notice: this.dialog && (await copy(value, this.dialog)) ? words.copied : words.copyFailed });
    return html`<div class="snippet" role="group" aria-label=${label}><label>${label}<textarea readonly rows="3" aria-label=${label} .value=${value}></textarea></label>${button(words.copy, copyIt)}</div>`;
  }

  private savePicture(puzzle: PuzzleName, picture: Picture): void {
    const canvas = document.createElement('canvas');
    if (this.dialog)
      paint(
        canvas,
        picture,
        PICTURE_PIXELS * Math.min(1, picture.width / picture.height),
        paletteOf(this.dialog),
      );
    canvas.toBlob((png) => png && download(`${puzzle}.png`, png));
  }

  private set(state: object): void {
    Object.assign(this, state);
    this.host.requestUpdate();
  }
}
