// The student's side of a judge: the editor with its buttons, or the boxes for a pasted output.
import { html, nothing, type TemplateResult } from 'lit';
import { PUZZLES } from '../../panel/registry.js';
import { facts } from '../../solver/facts.js';
import { button, fileButton, type Markup, type Options, select, stepButton } from '../../ui/controls.js';
import { inView } from '../../ui/in-view.js';
import { textBox } from '../../ui/text-box.js';
import { download, textFile } from '../../ui/transfer.js';
import type { CodeOptions } from '../editor/element.js';
import { hasEditor } from '../editor/loader.js';
import { judgeFolder } from '../folder.js';
import { timeLimits } from '../grading/compile.js';
import { LANGUAGE_IDS, LANGUAGES } from '../languages.js';
import { textsIn } from '../locales/index.js';
import { isCopyOnDisk, sourceOf } from '../runtime/copy.js';
import { DOWNLOAD_BYTES, type Language } from '../runtime/index.js';
import { offerSteps } from '../stepper/offer.js';
import { smallTask, taskTexts } from '../tasks/course.js';
import { takeHint } from './guide.js';
import type { JudgeContext } from './judge-context.js';
import { renderPastedOutput } from './pasted-output.js';
import { renderVersionList } from './version-list.js';
import { SIZE_ORDERS } from './workspace.js';

export function replaceCode({ workspace, change }: JudgeContext, code: string): void {
  const lost = ![code, workspace.starter].includes(workspace.code);
  workspace.replace(code);
  change({ notice: lost ? (words) => textsIn(words).replaced : undefined });
}

function renderLanguage({ words, workspace, fixed }: JudgeContext): TemplateResult {
  const say = textsIn(words);
  if (fixed.language) return html`<b>${LANGUAGES[workspace.language].name}</b>`;
  const options: Options<Language | 'output'> = [
    ...LANGUAGE_IDS.map((id) => [id, LANGUAGES[id].name] as const),
    ...(workspace.mayPaste ? [['output', say.otherLanguage] as const] : []),
  ];
  const chosen = workspace.pastes ? 'output' : workspace.language;
  return select(say.language, chosen, options, (id) => workspace.choose('language', id), false);
}

function renderFileButtons(context: JudgeContext): TemplateResult {
  const { words, workspace, view, editor, open } = context;
  const { language, puzzle, task, code, starter, carried } = workspace;
  const say = textsIn(words);
  const stem = smallTask(task) ? `${puzzle}-${task}` : facts.puzzles[puzzle].fileName;
  const origin =
    carried?.code === code && say.carried(taskTexts({ puzzle, task: carried.task }, words).title);
  return html`
    <div class="row">
      ${renderLanguage(context)}
      ${stepButton(words.undo, 'undo', () => editor()?.travel('undo'))}
      ${stepButton(words.redo, 'redo', () => editor()?.travel('redo'))}
      ${fileButton(say.open, open)}
      ${button(say.save, () => download(`${stem}.${LANGUAGES[language].endings[0]}`, textFile(code)))}
      ${button(say.starter, () => replaceCode(context, starter), { disabled: code === starter })}
      ${renderVersionList(words, workspace, (earlier) => replaceCode(context, earlier))}
    </div>
    <p class="notice hint" role="status">${origin || nothing}</p>
    <p class="notice warning" role="status" ${inView(view.notice)}
    >${workspace.unsaved ? say.unsaved : (view.notice?.(words) ?? nothing)}</p>`;
}

function renderMissingEditor({ words, view, change }: JudgeContext): TemplateResult {
  const say = textsIn(words);
  const retry = button(say.retry, () => change({ editorScript: undefined }));
  const cause = isCopyOnDisk() ? say.unavailable.incomplete() : say.noScript;
  const failed = html`<p class="warning" role="alert">${cause} ${retry}</p>`;
  return html`<div class="no-editor">${view.editorScript === 'settled' ? failed : nothing}</div>`;
}

function renderEditor({
  words,
  workspace,
  submissions: { shown },
  change,
  run,
}: JudgeContext): TemplateResult {
  const { key, language, code, stored } = workspace;
  const say = textsIn(words);
  const problem = shown?.compileError ?? shown?.failure?.run.problem;
  const options: CodeOptions = {
    key,
    language,
    code,
    earlier: () => stored.earlier.map((version) => version.code),
    label: say.code,
    help: say.keys,
    phrases: say.editor,
    wrongLine: shown?.submitted.code === code ? problem?.line : undefined,
    change: (...edit) => {
      workspace.edit(...edit);
      change({ notice: undefined });
    },
    run: () => run(),
  };
  return html`<triptych-code .options=${options}></triptych-code>`;
}

const renderStop = ({ words, submissions }: JudgeContext): Markup =>
  button(textsIn(words).stop, () => submissions.stop(), { disabled: !submissions.running });

function renderSizeOrder({ words, workspace, fixed }: JudgeContext): Markup {
  const say = textsIn(words);
  if (!workspace.sizeOrder || fixed.sizeOrder) return nothing;
  const orders = SIZE_ORDERS.map((order) => [order, say.orders[order]] as const);
  return select(say.sizeOrder, workspace.sizeOrder, orders, (order) => workspace.choose('size-order', order));
}

function renderRunning(context: JudgeContext): TemplateResult {
  const { words, workspace, view, change, run } = context;
  const { language, puzzle, ownInput } = workspace;
  const say = textsIn(words);
  const limit = timeLimits[language]?.milliseconds;
  const source = sourceOf(language);
  const firstRun = source ? say.inCopy[source] : say.firstRun;
  const type = (text: string): void => {
    workspace.ownInput = text;
  };
  const toggled = ({ target }: Event): void => change({ triesOwn: (target as HTMLDetailsElement).open });
  const rows = PUZZLES[puzzle].format.textRows;
  const own = [
    textBox({ words, label: say.ownInput, text: ownInput, rows, change: type }),
    button(say.runOwn, () => run(ownInput)),
  ];
  return html`
    <div class="row">
      ${button(say.runAll, () => run(), { primary: true })}
      ${renderStop(context)}
      ${button(words.hint, () => takeHint(context))}
      ${offerSteps(context, view.triesOwn ? ownInput : workspace.sample)}
      ${renderSizeOrder(context)}
    </div>
    <p class="hint limit">
      ${limit ? say.limit(limit) : firstRun(LANGUAGES[language].name, DOWNLOAD_BYTES[language])}
    </p>
    <details class="own" .open=${view.triesOwn} @toggle=${toggled}>
      <summary>${say.tryOwn}</summary>
      ${view.triesOwn ? own : nothing}
    </details>`;
}

function renderPasting(context: JudgeContext): TemplateResult {
  const { words, workspace, submissions, run } = context;
  const { shown } = submissions;
  const compared = shown && !submissions.isOutdated(shown) ? shown : undefined;
  return html`
    <div class="row">${judgeFolder && renderLanguage(context)}</div>
    ${renderPastedOutput(words, workspace, compared)}
    <div class="row">
      ${button(textsIn(words).compare, () => run(workspace.pasted.input), { primary: true })}
      ${renderStop(context)}
    </div>`;
}

export function renderCoding(context: JudgeContext): Markup {
  if (context.workspace.pastes) return renderPasting(context);
  return [
    renderFileButtons(context),
    (hasEditor() ? renderEditor : renderMissingEditor)(context),
    renderRunning(context),
  ];
}
