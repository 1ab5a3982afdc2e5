// <triptych-judge>: a task, an editor, and what running the code finds. docs/judge.md describes it.
import { html, type PropertyValues, type TemplateResult, unsafeCSS } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { watchLanguage, wordsFor } from '../../locales/index.js';
import { HostScheme } from '../../panel/host-scheme.js';
import { NAMES } from '../../panel/registry.js';
import howStyles from '../../panel/styles/how.css?inline';
import themeStyles from '../../panel/styles/theme.css?inline';
import { isSupported, unsupportedElement } from '../../panel/support.js';
import type { PuzzleName } from '../../solver/results.js';
import controlStyles from '../../ui/controls.css?inline';
import { define } from '../../ui/define.js';
import { ignoreDoublePresses } from '../../ui/double-press.js';
import { inView } from '../../ui/in-view.js';
import { consume, isNativelyHandled } from '../../ui/keys.js';
import { GuardedElement } from '../../ui/translators.js';
import type { CodeEditor } from '../editor/element.js';
import { hasEditor, loadEditor } from '../editor/loader.js';
import { readSource } from '../editor/source-file.js';
import type { Language } from '../languages.js';
import { LANGUAGE_IDS } from '../languages.js';
import { textsIn } from '../locales/index.js';
import { type CourseTask, smallTask, tasksOf, taskTexts } from '../tasks/course.js';
import { renderCoding, replaceCode } from './editor-pane.js';
import guideStyles from './guide.css?inline';
import { renderHelp, renderLesson } from './guide.js';
import styles from './judge.css?inline';
import type { JudgeContext, View } from './judge-context.js';
import { renderReport } from './report.js';
import type { NextStep } from './report-context.js';
import { mayBeMangled } from './starter.js';
import statementStyles from './statement.css?inline';
import '../stepper/element.js';
import type { Submission, VerdictDetail } from '../grading/submission.js';
import type { TaskStore } from '../state/task-work.js';
import { offerSteps } from '../stepper/offer.js';
import { Submissions } from './submissions.js';
import { SIZE_ORDERS, type SizeOrder, Workspace } from './workspace.js';

export class JudgeElement extends GuardedElement {
  static override styles = [themeStyles, controlStyles, howStyles, statementStyles, styles, guideStyles].map(
    unsafeCSS,
  );

  @property() puzzle?: PuzzleName;
  /** Without it, the contest problem. */
  @property() task?: CourseTask;
  /** Keeps How closed until the task is solved or given up. */
  @property({ type: Boolean }) exercise = false;
  /** Without these two, the student chooses. */
  @property() language?: Language;
  @property({ attribute: 'size-order' }) sizeOrder?: SizeOrder;
  @property() override lang = '';
  @property() theme?: 'light' | 'dark' | 'auto';
  /** These two are for Triptych's own page. */
  @property({ attribute: false }) taskStore?: TaskStore;
  @property({ attribute: false }) next?: NextStep;

  @state() private view: View = {};
  @query('triptych-code') private editor?: CodeEditor;

  readonly workspace: Workspace = new Workspace(this);
  private readonly submissions = new Submissions(this.workspace, () => this.requestUpdate());
  private readonly scheme = new HostScheme(this);
  private connection?: AbortController;

  /** The code. */
  get value(): string {
    return this.workspace.code;
  }

  set value(code: string) {
    this.workspace.replace(String(code ?? ''));
  }

  /** Runs all the tests. Rejects if the run is stopped before its verdict, or the language cannot be had. */
  async run(): Promise<VerdictDetail> {
    if (this.workspace.pastes) this.workspace.choose('language', this.workspace.language);
    if (this.isConnected) await this.updateComplete;
    const detail = await this.submissions.start();
    await this.updateComplete;
    this.dispatchEvent(new CustomEvent('verdict', { detail, bubbles: true, composed: true }));
    return detail;
  }

  override connectedCallback(): void {
    this.dataset.lmSuppressShortcuts = 'true';
    super.connectedCallback();
    this.connection = new AbortController();
    watchLanguage(() => this.requestUpdate(), this.connection.signal);
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.connection?.abort();
    this.submissions.stop();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const introduces = Boolean(this.taskStore || smallTask(this.workspace.task));
    if (!this.hasUpdated || changed.has('task') || changed.has('puzzle'))
      this.change({ introduces, givingUp: undefined, notice: undefined });
    if (hasEditor() || this.view.editorScript || this.workspace.pastes) return;
    this.change({ editorScript: 'loading' });
    void loadEditor().then(() => this.change({ editorScript: 'settled' }));
  }

  protected override firstUpdated(): void {
    ignoreDoublePresses(this);
  }

  protected override render(): TemplateResult {
    const { context } = this;
    const { shown } = this.submissions;
    return html`
      <div class="strut" @transitionend=${this.scheme.changed}></div>
      <div class="container">
        <div
          class="panel judge ${this.dark ? 'dark' : ''}"
          lang=${context.words.code}
          @keydown=${(event: KeyboardEvent) => isNativelyHandled(event) && event.stopPropagation()}
          @dragover=${this.onDrag}
          @drop=${this.onDrag}
        >
          <div class="lesson">${renderLesson(context)}</div>
          <div class="work">
            <div class="error" role="alert">${this.faults().map((fault) => html`<p>${fault}</p>`)}</div>
            ${renderCoding(context)}
          </div>
          <section class="report" aria-label=${textsIn(context.words).result} ?hidden=${!shown}
            ${inView(this.view.reportRequest)}
          >
            ${shown && this.renderReport(shown)}
          </section>
          <div class="helping">${renderHelp(context)}${this.renderStepper()}</div>
        </div>
      </div>`;
  }

  private get context(): JudgeContext {
    const { workspace, submissions, view } = this;
    return {
      words: wordsFor(this),
      workspace,
      submissions,
      view,
      fixed: { language: Boolean(this.language), sizeOrder: Boolean(this.sizeOrder) },
      editor: () => this.editor,
      change: (changes) => this.change(changes),
      run: (ownInput) => this.press(ownInput),
      open: (file) => void this.open(file),
    };
  }

  private change(changes: View): void {
    this.view = { ...this.view, ...changes };
  }

  private get dark(): boolean {
    return this.theme === 'dark' || (this.theme !== 'light' && this.scheme.dark);
  }

  /** The lesson's own mistakes. */
  private faults(): string[] {
    const say = textsIn(wordsFor(this));
    const attributes: [string, string | undefined, readonly string[]][] = [
      ['puzzle', this.puzzle, NAMES],
      ['task', this.task, tasksOf(this.workspace.puzzle)],
      ['language', this.language, LANGUAGE_IDS],
      ['size-order', this.sizeOrder, SIZE_ORDERS],
    ];
    return attributes
      .filter(([, value, known]) => value && !known.includes(value))
      .map(([name, value, known]) => say.badAttribute(`${name}="${value}"`, known.join(', ')))
      .concat(mayBeMangled(this) ? say.mangled : []);
  }

  private renderStepper(): TemplateResult | undefined {
    const { stepping } = this.view;
    const close = (): void => this.change({ stepping: undefined });
    if (!stepping) return undefined;
    return html`
      <triptych-stepper .words=${wordsFor(this)} .request=${stepping} .close=${close}></triptych-stepper>`;
  }

  private renderReport(submission: Submission): TemplateResult {
    const { workspace, taskStore } = this;
    const tryInput = async (input: string): Promise<void> => {
      workspace.ownInput = input;
      this.change({ triesOwn: true });
      await this.updateComplete;
      await this.renderRoot.querySelector('triptych-text-box')?.show({ line: 1, column: 1 });
    };
    const turnSizes = (): void => {
      workspace.choose('size-order', submission.submitted.task.heightFirst ? 'width-first' : 'height-first');
      this.press();
    };
    const { puzzle, task } = workspace;
    const words = wordsFor(this);
    return renderReport({
      words,
      submission,
      // The task `fast` has its idea beside the editor.
      speedIdea: task === 'whole' ? taskTexts({ puzzle, task: 'fast' }, words).idea.text : undefined,
      outdated: this.submissions.isOutdated(submission),
      scrollRequest: this.view.reportRequest?.outcome,
      withholdsHow: taskStore?.withholdsHow || (this.exercise && !workspace.taskStore.work.outcome),
      next: this.next,
      offerSteps: (input, fails) => offerSteps(this.context, input, fails),
      tryInput,
      theme: this.dark ? 'dark' : 'light',
      showLine: (line) => this.editor?.showLine(line),
      turnSizes: this.sizeOrder || taskStore ? undefined : turnSizes,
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
    if (read.language !== workspace.language) workspace.choose('language', read.language);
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
