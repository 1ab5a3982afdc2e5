// The contest text of a panel: typing it, opening it, and copying and saving it and its output.
import { html, nothing, type TemplateResult } from 'lit';
import { button, type Markup } from '../../ui/controls.js';
import { textBox } from '../../ui/text-box.js';
import { download, textFile } from '../../ui/transfer.js';
import { renderWarnings } from './diagnostics.js';
import type { Frame } from './frame.js';
import { renderMistake } from './mistake.js';
import { copyAt, renderNotice } from './notice.js';

const PREVIEWED = 4000;

function renderOpen({ state: { host, intake }, words }: Frame): TemplateResult {
  const picked = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    if (input.files?.[0]) void intake.open(input.files[0], 'input');
    // So that choosing the same file again is noticed.
    input.value = '';
  };
  return html`
    ${button(words.openFile, () => host.shadowRoot?.querySelector<HTMLElement>('[type=file]')?.click())}
    <input type="file" hidden @change=${picked}>`;
}

function renderInputButtons(frame: Frame): TemplateResult {
  const { state, words } = frame;
  const { text, origin } = state.session.draft;
  const name = origin?.name ?? `${state.puzzle.format.fileName}.in`;
  return html`
    <div class="row">
      ${state.editable ? renderOpen(frame) : nothing}
      ${button(words.copyInput, () => copyAt(frame, 'input', text))}
      ${button(words.saveInput, () => download(name, textFile(text, origin)))}
    </div>
    ${renderNotice(frame, 'input')}`;
}

/** Without an output, it keeps its place, so that nothing jumps while the answer is worked out. */
function renderOutput(frame: Frame, output: string | undefined): Markup {
  const { state, words } = frame;
  const { file, draft } = state.session;
  const name = `${draft.origin?.name.replace(/\.\w+$/, '') ?? state.puzzle.format.fileName}.out`;
  const [text, disabled] = [output ?? '', output === undefined];
  const preview = text.length > PREVIEWED ? `${text.slice(0, PREVIEWED)}…` : text;
  const shown = html`
    <pre tabindex="0" role="group" translate="no" aria-label=${words.contestOutput}>${preview}</pre>`;
  return html`
    ${file ? shown : nothing}
    <div class="row">
      ${button(words.copyOutput, () => copyAt(frame, 'output', text), { disabled })}
      ${button(words.saveOutput, () => download(name, textFile(text)), { disabled })}
    </div>
    ${renderNotice(frame, 'output')}`;
}

export function renderText(frame: Frame): TemplateResult {
  const { state, words } = frame;
  const { session } = state;
  const { error } = session;
  const judged = state.fileIsSecret ? undefined : session.judged;
  const warnings = judged?.warnings ?? [];
  const mistake = error?.line ? error : undefined;
  const box = textBox({
    words,
    label: words.contestInput,
    text: session.draft.text,
    rows: state.puzzle.format.textRows,
    change: state.editable ? (text, line) => state.type(text, line) : undefined,
    mistake,
    follow: mistake ?? (session.file && session.gameStart),
  });
  return html`
    <details class="text">
      <summary>
        ${words.contestText}
        ${warnings.length ? html`<small>${words.warnings(warnings.length)}</small>` : nothing}
      </summary>
      ${box}
      ${renderMistake(frame, 'text')}
      ${renderWarnings(words, warnings)}
      ${renderInputButtons(frame)}
      ${state.fileIsSecret ? nothing : renderOutput(frame, judged?.output)}
    </details>`;
}
