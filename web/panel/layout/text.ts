// The contest text of a panel: typing it, opening it, and copying and saving it and its output.
import { html, nothing, type TemplateResult } from 'lit';
import { facts } from '../../solver/facts.js';
import { button, fileButton, type Markup } from '../../ui/controls.js';
import { textBox } from '../../ui/text-box.js';
import { download, textFile } from '../../ui/transfer.js';
import { renderWarnings } from './diagnostics.js';
import type { Frame } from './frame.js';
import { renderMistake } from './mistake.js';
import { copyAt, renderNotice } from './notice.js';

const PREVIEWED = 4000;

/** The other views need the header's room. */
const hasWayIn = ({ state, mode }: Frame): boolean =>
  mode === 'edit' && state.editable && state.shows('text');

/** Buttons for the header, since the text itself is folded away below the first screen. */
export function renderWayIn(frame: Frame): Markup {
  if (!hasWayIn(frame)) return nothing;
  const { state, words } = frame;
  const toText = (): void => {
    const fold = state.host.shadowRoot?.querySelector('details.text');
    fold?.setAttribute('open', '');
    fold?.scrollIntoView({ block: 'nearest' });
    fold?.querySelector('textarea')?.focus();
  };
  return [
    button(words.contestText, toText, { icon: 'text' }),
    fileButton(words.openFile, (file) => state.intake.open(file), false, 'open'),
  ];
}

function renderInputButtons(frame: Frame): TemplateResult {
  const { state, words } = frame;
  const { text, origin } = state.session.draft;
  const name = origin?.name ?? `${facts.puzzles[state.puzzle.format.name].fileName}.in`;
  const open = (file: File): unknown => state.intake.open(file, 'input');
  return html`
    <div class="row">
      ${state.editable && !hasWayIn(frame) ? fileButton(words.openFile, open) : nothing}
      ${button(words.copyInput, () => copyAt(frame, 'input', text))}
      ${button(words.saveInput, () => download(name, textFile(text)))}
    </div>
    ${renderNotice(frame, 'input')}`;
}

/** Rendered even without an output, so that the layout does not jump while the solver works. */
function renderOutput(frame: Frame, output: string | undefined): Markup {
  const { state, words } = frame;
  const { file, draft } = state.session;
  const { fileName } = facts.puzzles[state.puzzle.format.name];
  const name = `${draft.origin?.name.replace(/\.\w+$/, '') ?? fileName}.out`;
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
      ${state.fileIsSecret || frame.mode === 'play' ? nothing : renderOutput(frame, judged?.output)}
    </details>`;
}
