// The student's side of a judge: the editor with its buttons, or the boxes for a pasted output.
import { html, nothing, type TemplateResult } from 'lit';
import { PUZZLES } from '../../panel/registry.js';
import { facts } from '../../solver/facts.js';
import { awaited } from '../../ui/awaited.js';
import { button, fileButton, type Markup, type Options, select, stepButton } from '../../ui/controls.js';
import { inView } from '../../ui/in-view.js';
import { hasUnsaved } from '../../ui/storage.js';
import { textBox } from '../../ui/text-box.js';
import { download, textFile } from '../../ui/transfer.js';
import type { CodeOptions } from '../editor/element.js';
import { hasEditor, isEditorAbsent, isEditorOutdated } from '../editor/loader.js';
import { judgeFolder } from '../folder.js';
import { timeLimits } from '../grading/compile.js';
import { TASK_POINTS } from '../grading/score.js';
import type { Source } from '../languages.js';
import { LANGUAGE_IDS, LANGUAGES } from '../languages.js';
import { textsIn } from '../locales/index.js';
import { isCopyOnDisk, sourceOf } from '../runtime/copy.js';
import { isOutOfReach } from '../runtime/download.js';
import { DOWNLOAD_BYTES, type Language } from '../runtime/index.js';
import { COURSE } from '../state/task-store.js';
import { isSameCode } from '../state/task-work.js';
import { offerSteps, renderStepperFigure } from '../stepper/offer.js';
import { smallTask, taskTexts } from '../tasks/course.js';
import { SIZE_ORDERS } from './attributes.js';
import { renderHintButton, renderHints } from './guide.js';
import type { JudgeContext } from './judge-context.js';
import { renderPastedOutput } from './pasted-output.js';
import { renderVersionList } from './version-list.js';

export function replaceCode({ workspace, change }: JudgeContext, code: string): void {
  const lost = ![code, workspace.starter].includes(workspace.code);
  workspace.edit(code);
  change({ notice: lost ? (words) => textsIn(words).replaced : undefined });
}

function renderLanguage({ words, workspace, pastes }: JudgeContext): TemplateResult {
  const say = textsIn(words);
  if (workspace.setting.language) return html`<b>${LANGUAGES[workspace.language].name}</b>`;
  const options: Options<Language | 'output'> = [
    ...LANGUAGE_IDS.map((id) => [id, LANGUAGES[id].name] as const),
    ...(workspace.mayPaste ? [['output', say.otherLanguage] as const] : []),
  ];
  const chosen = pastes ? 'output' : workspace.language;
  return select(say.language, chosen, options, (id) => workspace.chooseLanguage(id), false);
}

/** Where the editor's code has come from, or a better program that the student has. */
function renderOrigin({ words, workspace }: JudgeContext): Markup {
  const { puzzle, language, code, carried, standing, elsewhere, store, setting } = workspace;
  const say = textsIn(words);
  const offer = (text: string, source: Source): Markup => [
    `${text} `,
    button(say.openIt, () => workspace.open(source)),
  ];
  const isMine = (source: Source): boolean => !setting.language || source.language === language;
  const { program, points } = standing;
  if (points && !program) return say.programElsewhere;
  if (points && program && isMine(program) && !isSameCode(program, workspace))
    return offer(say.bestProgram(points, TASK_POINTS), program);
  const [inCourse] = elsewhere.filter(({ scope }) => scope === COURSE);
  if (inCourse && setting.owner.strict && store.draftIn(language) === undefined)
    return offer(say.inCourse, inCourse);
  return carried?.code === code
    ? say.carried(taskTexts({ puzzle, task: carried.task }, words).title)
    : nothing;
}

function renderFileButtons(context: JudgeContext): TemplateResult {
  const { words, workspace, mayShare, view, editor, open, change } = context;
  const { language, puzzle, task, code, starter } = workspace;
  const say = textsIn(words);
  const stem = smallTask(task) ? `${puzzle}-${task}` : facts.puzzles[puzzle].fileName;
  return html`
    <div class="row controls">
      ${renderLanguage(context)}
      ${stepButton(words.undo, 'undo', () => editor()?.travel('undo'))}
      ${stepButton(words.redo, 'redo', () => editor()?.travel('redo'))}
      ${fileButton(say.open, open)}
      ${button(say.save, () => download(`${stem}.${LANGUAGES[language].endings[0]}`, textFile(code)))}
      ${button(say.starter, () => replaceCode(context, starter), { disabled: code === starter })}
      ${mayShare ? button(words.share, () => change({ shares: true }), { icon: 'share' }) : nothing}
      ${renderVersionList(workspace, (earlier) => replaceCode(context, earlier))}
    </div>
    <p class="notice warning" role="status" ${inView(view.notice)}
    >${hasUnsaved() ? say.unsaved : (view.notice?.(words) ?? nothing)}</p>`;
}

function renderMissingEditor({ words, view, change }: JudgeContext): TemplateResult {
  const say = textsIn(words);
  const retry = button(say.retry, () => change({ editorScript: undefined }));
  const unfetched = isEditorAbsent ? say.unavailable.absent() : say.noScript;
  const cause = isCopyOnDisk() ? say.unavailable.incomplete() : unfetched;
  const message = isEditorOutdated() ? say.unavailable.outdated() : html`${cause} ${retry}`;
  const failed = html`<p class="warning" role="alert">${message}</p>`;
  return html`<div class="no-editor">${view.editorScript === 'settled' ? failed : nothing}</div>`;
}

function renderEditor({
  words,
  workspace,
  submissions: { shown },
  change,
  run,
}: JudgeContext): TemplateResult {
  const { key, language, code } = workspace;
  const say = textsIn(words);
  const problem = shown?.compileError ?? shown?.failure?.run.problem;
  const options: CodeOptions = {
    key,
    language,
    code,
    earlier: () => workspace.earlier.map((version) => version.code),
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

function renderSizeOrder({ words, workspace }: JudgeContext): Markup {
  const say = textsIn(words);
  const { heightFirst, setting } = workspace;
  if (heightFirst === undefined || setting.heightFirst !== undefined) return nothing;
  const orders = SIZE_ORDERS.map((order) => [order, say.orders[order]] as const);
  const chosen = heightFirst ? 'height-first' : 'width-first';
  return select(say.sizeOrder, chosen, orders, (order) => workspace.chooseOrder(order === 'height-first'));
}

/** Above the editor, so that nobody writes a program that cannot be run. */
function renderOffline({ words, workspace: { language } }: JudgeContext): unknown {
  const { name } = LANGUAGES[language];
  const isStarted = language in timeLimits;
  return awaited([words, language, isStarted, navigator.onLine], async () =>
    !isStarted && (await isOutOfReach(language, judgeFolder ?? ''))
      ? html`<p class="warning" role="status">${textsIn(words).offline(name)}</p>`
      : nothing,
  );
}

function renderRunning(context: JudgeContext): TemplateResult {
  const { words, workspace, sample, shows, view, change, run } = context;
  const { language, puzzle, store } = workspace;
  const [ownInput = sample, replaced] = store.work.inputs;
  const say = textsIn(words);
  const limit = timeLimits[language]?.milliseconds;
  const source = sourceOf(language);
  const firstRun = source ? say.inCopy[source] : say.firstRun;
  const toggled = ({ target }: Event): void => change({ triesOwn: (target as HTMLDetailsElement).open });
  const rows = PUZZLES[puzzle].format.textRows;
  const own = [
    textBox({ words, label: say.ownInput, text: ownInput, rows, change: (text) => store.typeInput(text) }),
    html`
      <div class="row">
        ${button(say.runOwn, () => run(ownInput))}
        ${replaced === undefined ? nothing : button(say.earlierInput, () => store.earlierInput())}
      </div>`,
  ];
  return html`
    <div class="row controls">
      ${button(say.runAll, () => run(), { primary: true })}
      ${renderStop(context)}
      ${renderHintButton(context)}
      ${offerSteps(context, view.triesOwn ? ownInput : undefined)}
      ${renderSizeOrder(context)}
    </div>
    ${renderHints(context)}
    <p class="notice hint" role="status">${renderOrigin(context)}</p>
    <p class="hint limit">
      ${limit ? say.limit(limit) : firstRun(LANGUAGES[language].name, DOWNLOAD_BYTES[language])}
    </p>
    <details class="own" ?hidden=${!shows('input')} .open=${view.triesOwn} @toggle=${toggled}>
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
      ${button(textsIn(words).compare, () => run(''), { primary: true })}
      ${renderStop(context)}
      ${renderHintButton(context)}
    </div>
    ${renderHints(context)}`;
}

export const renderWithoutEditor = (context: JudgeContext): Markup => [
  html`<div class="row">${renderHintButton(context)}</div>`,
  renderHints(context),
  renderStepperFigure(context),
];

export function renderEditorPane(context: JudgeContext): Markup {
  if (context.pastes) return renderPasting(context);
  return [
    renderFileButtons(context),
    html`${renderOffline(context)}`,
    (hasEditor() ? renderEditor : renderMissingEditor)(context),
    // The editor draws only the lines that are in its window.
    html`<pre class="on-paper" aria-hidden="true" translate="no">${context.workspace.code}</pre>`,
    renderRunning(context),
  ];
}
