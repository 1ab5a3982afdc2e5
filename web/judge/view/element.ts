// <triptych-judge>: a task, an editor, and what running the code finds. docs/judge.md describes it.

import { html, nothing, type PropertyValues, type TemplateResult, unsafeCSS } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { watchLanguage, wordsFor } from '../../locales/index.js';
import { HostScheme } from '../../panel/host-scheme.js';
import { namesIn } from '../../panel/parts.js';
import howStyles from '../../panel/styles/how.css?inline';
import themeStyles from '../../panel/styles/theme.css?inline';
import { isSupported, unsupportedElement } from '../../panel/support.js';
import type { PuzzleName } from '../../solver/results.js';
import controlStyles from '../../ui/controls.css?inline';
import { define } from '../../ui/define.js';
import { ignoreDoublePresses } from '../../ui/double-press.js';
import { inView } from '../../ui/in-view.js';
import { consume, isNativelyHandled } from '../../ui/keys.js';
import { askToPersist, watchStorage } from '../../ui/storage.js';
import { GuardedElement } from '../../ui/translators.js';
import type { CodeEditor } from '../editor/element.js';
import { hasEditor, loadEditor } from '../editor/loader.js';
import { readSource } from '../editor/source-file.js';
import { judgeFolder } from '../folder.js';
import type { Submission, VerdictDetail } from '../grading/submission.js';
import type { Language } from '../languages.js';
import { LANGUAGE_IDS } from '../languages.js';
import { textsIn } from '../locales/index.js';
import { Submissions } from '../state/submissions.js';
import type { Owner, Workspace } from '../state/workspace.js';
import { renderOpenStepper } from '../stepper/offer.js';
import { type CourseTask, smallTask, taskTexts } from '../tasks/course.js';
import { taskOf } from '../tasks/index.js';
import type { Task } from '../tasks/task.js';
import { Attributes, type SizeOrder } from './attributes.js';
import { renderEditorPane, renderWithoutEditor, replaceCode } from './editor-pane.js';
import guideStyles from './guide.css?inline';
import { hasLesson, renderLesson, renderModel } from './guide.js';
import { HostedWork } from './hosted-work.js';
import styles from './judge.css?inline';
import type { JudgeContext, View } from './judge-context.js';
import { type JudgePart, USUAL_PARTS } from './parts.js';
import { renderReport } from './report.js';
import type { NextStep } from './report-context.js';
import { renderShare } from './share.js';
import statementStyles from './statement.css?inline';

/** In pixels, as in judge.css. */
const TWO_COLUMNS = 800;

export class JudgeElement extends GuardedElement {
  static override styles = [themeStyles, controlStyles, howStyles, statementStyles, styles, guideStyles].map(
    unsafeCSS,
  );

  @property() puzzle?: PuzzleName;
  /** Without it, the contest problem. */
  @property() task?: CourseTask;
  /** A teacher's own task, as Share writes it. It takes the place of those two. */
  @property({ attribute: 'own-task' }) ownTask?: string;
  /** Keeps How closed until the task is solved or given up. */
  @property({ type: Boolean }) exercise = false;
  /** Those of `JUDGE_PARTS` to show, between spaces. */
  @property() parts?: string;
  /** For the stepper as a figure: the step at which it opens, and its input in place of the sample. */
  @property({ type: Number }) step?: number;
  @property() input?: string;
  /** Without these two, the student chooses. */
  @property() language?: Language;
  @property({ attribute: 'size-order' }) sizeOrder?: SizeOrder;
  @property() override lang = '';
  @property() theme?: 'light' | 'dark' | 'auto';
  /** These three are for Triptych's own page. */
  @property({ attribute: false }) owner?: Owner;
  /** Keeps How closed even when this task is over, for the sake of another. */
  @property({ attribute: false }) withholdsHow = false;
  @property({ attribute: false }) next?: NextStep;

  @state() private view: View = {};
  @state() private sample = '';
  @query('triptych-code') private editor?: CodeEditor;

  private readonly written: Attributes = new Attributes(this, () => this.hosted.store());
  private readonly hosted = new HostedWork(this.written);
  private readonly submissions = new Submissions(
    () => this.context,
    () => this.requestUpdate(),
  );
  private readonly scheme = new HostScheme(this);
  private sampled?: Task;

  /** The code. */
  get value(): string {
    return this.hosted.code;
  }

  /** As a reactive property, it takes over a value that was set before the script had loaded. */
  @property({ attribute: false })
  set value(code: string) {
    this.hosted.setCode(String(code ?? ''));
  }

  /** All that the student has done here, for a host to keep. */
  get work(): string {
    return this.hosted.saved.work;
  }

  @property({ attribute: false })
  set work(work: string) {
    this.hosted.setWork(work);
  }

  get solved(): boolean {
    return this.hosted.saved.solved;
  }

  get workspace(): Workspace {
    return this.written.workspace;
  }

  /** Runs all the tests. Rejects if the run is stopped before its verdict, or the language cannot be had. */
  async run(): Promise<VerdictDetail> {
    if (this.workspace.pastes) this.workspace.chooseLanguage(this.workspace.language);
    if (this.isConnected) await this.updateComplete;
    this.hosted.store();
    const detail = await this.submissions.start();
    if (detail.solved && this.owner) askToPersist();
    await this.updateComplete;
    this.tell('verdict', detail);
    return detail;
  }

  override connectedCallback(): void {
    this.dataset.lmSuppressShortcuts = 'true';
    super.connectedCallback();
    watchLanguage(() => this.requestUpdate(), this.connection.signal);
    for (const type of ['beforeprint', 'afterprint'])
      addEventListener(type, () => this.change({ isPrinted: type === 'beforeprint' }), this.connection);
    for (const type of ['online', 'offline'])
      addEventListener(type, () => this.requestUpdate(), this.connection);
    watchStorage((key, inThisTab) => {
      // A lesson may have many judges, and typing in one is no news to the others.
      const isOthers = inThisTab && key?.startsWith('triptych.task.') && key !== this.workspace.store.key;
      if (!isOthers) this.requestUpdate();
    }, this.connection.signal);
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.submissions.stop();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!this.hasUpdated || changed.has('task') || changed.has('puzzle') || changed.has('ownTask'))
      this.change({ introduces: this.introduces, givingUp: undefined, notice: undefined });
    void this.loadSample(taskOf(this.workspace));
    if (hasEditor() || this.view.editorScript || this.context.pastes || !this.shows('editor')) return;
    this.change({ editorScript: 'loading' });
    void loadEditor().then(() => this.change({ editorScript: 'settled' }));
  }

  protected override firstUpdated(): void {
    ignoreDoublePresses(this);
  }

  protected override updated(): void {
    if (this.hosted.takeNews()) this.tell('work', this.hosted.saved);
  }

  protected override render(): TemplateResult {
    const { context } = this;
    const { shown } = this.submissions;
    return html`
      <div class="strut" @transitionend=${this.scheme.changed}></div>
      <div class="container">
        <div
          class="panel judge ${this.look}"
          ?data-two-columns=${this.shows('editor') && (shown !== undefined || hasLesson(context))}
          lang=${context.words.code}
          @keydown=${(event: KeyboardEvent) => isNativelyHandled(event) && event.stopPropagation()}
          @dragover=${this.onDrag}
          @drop=${this.onDrag}
        >
          <div class="lesson">${renderLesson(context)}</div>
          <div class="work">
            <div class="error" role="alert">${this.written.faults.map((fault) => html`<p>${fault}</p>`)}</div>
            ${(this.shows('editor') ? renderEditorPane : renderWithoutEditor)(context)}
          </div>
          <section class="report" aria-label=${textsIn(context.words).result} ?hidden=${!shown}
            ${inView(this.view.reportRequest)}
          >
            ${shown && this.renderReport(shown)}
          </section>
          <div class="helping">${renderModel(context)}${renderOpenStepper(context)}</div>
          ${this.view.shares ? renderShare(context) : nothing}
        </div>
      </div>`;
  }

  private get context(): JudgeContext {
    const { workspace, sample, submissions, view } = this;
    return {
      words: wordsFor(this),
      workspace,
      shows: (part) => this.shows(part),
      pastes: !judgeFolder || workspace.pastes,
      mayShare: this.owner !== undefined && !this.owner.strict,
      sample,
      figure: { step: Math.trunc(this.step || 0), input: this.input },
      submissions,
      view,
      editor: () => this.editor,
      change: (changes) => this.change(changes),
      run: (ownInput) => this.press(ownInput),
      open: (file) => void this.open(file),
    };
  }

  private shows(part: JudgePart): boolean {
    if (this.parts) return namesIn(this.parts).includes(part);
    // A student who has taken a hint keeps it.
    const isBegun = part === 'hints' && this.workspace.standing.hints > 0;
    return (
      this.owner !== undefined ||
      this.ownTask !== undefined ||
      isBegun ||
      USUAL_PARTS.some((usual) => usual === part)
    );
  }

  /** In one column, a contest's long statement would push the editor out of sight. */
  private get introduces(): boolean {
    const isRead = smallTask(this.workspace.task) || (this.exercise && this.owner) || !this.shows('editor');
    return Boolean(isRead) || (this.owner ? innerWidth : this.clientWidth) >= TWO_COLUMNS;
  }

  private tell(type: string, detail: object): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  private async loadSample(task: Task): Promise<void> {
    if (task === this.sampled) return;
    this.sampled = task;
    const { input } = await task.sample();
    if (task === this.sampled) this.sample = input;
  }

  private change(changes: View): void {
    this.view = { ...this.view, ...changes };
  }

  /** Paper is light, whatever the page is. */
  private get look(): string {
    if (this.view.isPrinted) return `printing ${this.scheme.hasDarkColours ? 'dark-host' : ''}`;
    return this.dark ? 'dark' : '';
  }

  private get dark(): boolean {
    return this.theme === 'dark' || (this.theme !== 'light' && this.scheme.dark);
  }

  private renderReport(submission: Submission): TemplateResult {
    const { workspace } = this;
    const tryInput = async (input: string): Promise<void> => {
      workspace.store.replaceInput(input);
      this.change({ triesOwn: true });
      await this.updateComplete;
      await this.renderRoot.querySelector('triptych-text-box')?.show({ line: 1, column: 1 });
    };
    const turnSizes = (): void => {
      workspace.chooseOrder(!submission.submitted.task.heightFirst);
      this.press();
    };
    const runAs = (language: Language): void => {
      workspace.open({ language, code: submission.submitted.code });
      this.press();
    };
    const { puzzle, task } = workspace;
    const words = wordsFor(this);
    return renderReport({
      words,
      submission,
      // The task `fast` has its idea beside the editor.
      speedIdea:
        task === 'whole' && this.shows('idea')
          ? taskTexts({ puzzle, task: 'fast' }, words).idea?.text
          : undefined,
      outdated: this.submissions.isOutdated(submission),
      scrollRequest: this.view.reportRequest?.outcome,
      withholdsHow: this.withholdsHow || (this.exercise && !workspace.standing.outcome),
      next: this.next,
      tryInput: this.shows('input') ? tryInput : undefined,
      theme: this.dark ? 'dark' : 'light',
      showLine: (line) => this.editor?.showLine(line),
      runAs: this.language ? undefined : runAs,
      turnSizes: this.sizeOrder || this.owner?.strict ? undefined : turnSizes,
    });
  }

  /** The report says why a run has no verdict. */
  private press(ownInput?: string): void {
    const showReport = (): void => this.change({ reportRequest: { outcome: {} } });
    const { value } = this;
    // A student who has gone on typing is left in peace.
    const ended = (): unknown =>
      this.value === value && !this.submissions.shown?.score?.solved && showReport();
    showReport();
    (ownInput === undefined ? this.run() : this.submissions.start(ownInput)).then(ended, ended);
  }

  private async open(file: File): Promise<void> {
    const { workspace } = this;
    const read = await readSource(file, this.language ? [workspace.language] : LANGUAGE_IDS);
    if (typeof read === 'function') return this.change({ notice: (words) => `${file.name}: ${read(words)}` });
    if (read.language !== workspace.language) workspace.chooseLanguage(read.language);
    // The editor must first hold that language's code, so that Undo can bring it back.
    await this.updateComplete;
    await this.editor?.updateComplete;
    replaceCode(this.context, read.code);
  }

  private onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    consume(event);
    const [file, another] = event.dataTransfer.files;
    if (another) this.change({ notice: (words) => words.oneFile });
    else if (file && event.type === 'drop') void this.open(file);
  }
}

define('triptych-judge', isSupported() ? JudgeElement : unsupportedElement());

declare global {
  interface HTMLElementTagNameMap {
    'triptych-judge': JudgeElement;
  }
}
