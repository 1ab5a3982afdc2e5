// The contest text of a panel: typing it, opening and saving it, and the games of a long file.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Messages } from '../../locales/en.js';
import { button, enteredIn, type Markup } from '../../ui/controls.js';
import { gallery } from '../../ui/gallery.js';
import { copy, download } from '../../ui/transfer.js';
import type { Format } from '../state/format.js';
import type { Answered, Session } from '../state/session.js';
import { explain, pointAt } from './diagnostics.js';

export interface TextViewOptions {
  words: Messages;
  format: Format;
  session: Session<Answered>;
  editable: boolean;
  /** Nothing may give the answer away. */
  secret: boolean;
  type(text: string): void;
  open(file: File): void;
  openGame(game: number): void;
  say(notice: string): void;
  root(): Element;
}

/** A text area with more than this makes the whole page sluggish. */
const MOST_EDITED = 100_000;
const PREVIEWED = 4000;
const MOST_WARNINGS = 3;

function preview(text: string): string {
  return text.length > PREVIEWED ? `${text.slice(0, PREVIEWED)}…` : text;
}

function transferButtons(
  { words, root, say }: TextViewOptions,
  text: string,
  fileName: string,
  labels: [copy: string, save: string],
): Markup {
  return [
    button(labels[0], async () => say((await copy(text, root())) ? words.copied : words.copyFailed)),
    button(labels[1], () => download(fileName, new Blob([text], { type: 'text/plain' }))),
  ];
}

export function renderError({ words, session }: TextViewOptions): Markup {
  const { error, draft, grid } = session;
  if (!error) return nothing;
  if (error.code === 'solver-failed') return html`<p>${words.cannotLoad}</p><p>${error.found}</p>`;
  return html`<p>${explain(words, error)}</p>${pointAt(draft.text, error)}${grid ? html`<p>${words.lastGoodBoard}</p>` : nothing}`;
}

/** While it is open, the error stands under the text area instead of under the panel. */
export function renderText(options: TextViewOptions, error: Markup): TemplateResult {
  const { words, session, format, editable, secret } = options;
  const { text } = session.draft;
  const long = text.length > MOST_EDITED;
  const { file, answer } = session;
  const judged = secret ? undefined : file ? file.result : answer;
  const warnings = judged?.warnings ?? [];
  const picker = (): HTMLInputElement | null => options.root().querySelector('[type=file]');
  const picked = (): void => {
    const input = picker();
    if (input?.files?.[0]) options.open(input.files[0]);
    // So that choosing the same file again is noticed.
    if (input) input.value = '';
  };
  // A paste that would make the field too long is taken whole, without the browser laying it out.
  const pasted = (event: ClipboardEvent): void => {
    const clip = event.clipboardData?.getData('text') ?? '';
    if (!editable || (!long && clip.length <= MOST_EDITED)) return;
    event.preventDefault();
    const { selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
    options.type(long ? clip : text.slice(0, selectionStart) + clip + text.slice(selectionEnd));
  };

  return html`<details class="text"><summary>${words.contestText}${warnings.length ? html` <small>${words.warnings(warnings.length)}</small>` : nothing}</summary>
    <textarea aria-label=${words.contestInput} rows=${format.name === 'tictactoe' ? 2 : 9} wrap="off" spellcheck="false" autocapitalize="off"
      aria-invalid=${session.error !== undefined} aria-describedby="error" ?readonly=${!editable || long}
      .value=${live(long ? preview(text) : text.replace(/\r\n?/g, '\n'))} @input=${(event: Event) => options.type(enteredIn(event))} @paste=${pasted}></textarea>
    <div id="error" class="error" role="alert">${error}</div>
    ${long ? html`<p class="hint">${words.longText}</p>` : nothing}
    ${warnings.slice(0, MOST_WARNINGS).map((warning) => html`<p class="warning">${explain(words, warning)}</p>`)}
    <div class="row">${editable ? [button(words.openFile, () => picker()?.click()), html`<input type="file" hidden @change=${picked}>`] : nothing}
      ${transferButtons(options, text, `${format.fileName}.in`, [words.copyInput, words.saveInput])}</div>
    ${judged && file ? html`<pre tabindex="0" role="group" aria-label=${words.contestOutput}>${preview(judged.output)}</pre>` : nothing}
    ${judged ? html`<div class="row">${transferButtons(options, judged.output, `${format.fileName}.out`, [words.copyOutput, words.saveOutput])}</div>` : nothing}
  </details>`;
}

export function renderGames({ words, session, secret, openGame }: TextViewOptions): Markup {
  const { file } = session;
  if (!file) return nothing;
  const verdicts = secret ? '' : (file.result?.verdicts ?? '');
  const names: Record<string, string> = { y: words.yes, n: words.no, i: words.impossible };
  const status = {
    running: [
      html`<progress aria-label=${words.solving} value=${file.progress}></progress>`,
      button(words.cancel, () => session.cancelFile()),
    ],
    cancelled: [
      html`<span>${words.cancelled}</span>`,
      button(words.solveAll, () => session.judgeFile(file.games)),
    ],
    done: nothing,
  } as const;
  return html`<section class="games"><div class="row"><strong>${words.gamesInFile(file.games)}</strong>${status[file.state]}</div>
    ${gallery('games', {
      label: words.gamesInFile(file.games),
      count: file.games,
      size: [84, 48],
      selected: session.draft.game,
      pick: openGame,
      tile(index) {
        const verdict = names[verdicts.charAt(index)] ?? '';
        return {
          label: `${words.game(index + 1)} ${verdict}`,
          content: html`<small>#${index + 1}</small> <b data-verdict=${verdicts.charAt(index)}>${verdict}</b>`,
        };
      },
    })}</section>`;
}
