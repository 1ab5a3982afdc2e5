// <triptych-task-editor>: a teacher writes a task, and sees beside it what the student will. Every change is
// stored at once.
import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { hasEditor, loadEditor } from '../../judge/editor/loader.js';
import '../../judge/view/element.js';
import { JUDGE_PARTS } from '../../judge/view/parts.js';
import { button, type Markup } from '../../ui/controls.js';
import { define } from '../../ui/define.js';
import { inView } from '../../ui/in-view.js';
import { Section } from '../../ui/section.js';
import { hasUnsaved, watchStorage } from '../../ui/storage.js';
import { download } from '../../ui/transfer.js';
import { textsIn } from '../locales/index.js';
import { forStudents, hasTests, makeTests } from './copies.js';
import { type EditorContext, renderForm } from './form.js';
import { ModelFault } from './model.js';
import { isOwnTaskKey, keepOwnTask, type OwnTask, ownTaskWithId, textsOf, versionOf } from './own-task.js';
import { renderPreview, renderState } from './preview.js';
import { nameOfFolder, writeTaskZip } from './task-zip.js';

/** The model is run when the typing has paused for this long. */
const PAUSE_MS = 800;

export class TaskEditor extends Section {
  @property({ attribute: false }) taskId = '';
  @property({ attribute: false }) isInHomework = false;
  @property({ attribute: false }) close!: (use: boolean) => void;
  @property({ attribute: false }) deleteTask!: () => void;

  /** Why the present model has given no tests. */
  @state() private fault?: unknown;
  @state() private isTrying = false;
  @state() private isDrawing = false;

  private checked?: string;
  private timer?: ReturnType<typeof setTimeout>;
  private readonly opening = {};

  override connectedCallback(): void {
    super.connectedCallback();
    watchStorage((key) => isOwnTaskKey(key) && this.requestUpdate(), this.connection.signal);
    if (!hasEditor()) void loadEditor().then(() => this.requestUpdate());
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.timer);
    this.restart();
    this.checked = undefined;
  }

  protected override willUpdate(): void {
    const task = ownTaskWithId(this.taskId);
    if (!task || versionOf(task) === this.checked || !this.isConnected) return;
    this.checked = versionOf(task);
    this.fault = undefined;
    const signal = this.restart();
    const check = (): unknown =>
      makeTests(task, signal).catch((fault) => {
        if (!signal.aborted) this.fault = fault;
      });
    clearTimeout(this.timer);
    if (!hasTests(task)) this.timer = setTimeout(check, this.hasUpdated ? PAUSE_MS : 0);
  }

  protected override render(): Markup {
    const { words, fault, isDrawing } = this;
    const [task, say] = [ownTaskWithId(this.taskId), textsIn(words).tasks];
    if (!task) return nothing;
    const context: EditorContext = {
      ...{ words, task, fault, isDrawing },
      change: (changes) => void keepOwnTask({ ...(ownTaskWithId(task.id) ?? task), ...changes }),
      wrongLine: fault instanceof ModelFault ? fault.problem?.line : undefined,
      draw: (on) => {
        this.isDrawing = on;
      },
    };
    return html`
      <div class="card task-editor">
        <div class="row" ${inView(this.opening)}>
          ${button(say.back, () => this.close(false), { icon: 'left' })}
          <h2>${say.heading}</h2>
          <span class=${hasUnsaved() ? 'warning' : 'hint'}>${hasUnsaved() ? say.unsaved : say.kept}</span>
        </div>
        <div class="writing">${renderForm(context, [renderState(context), this.renderButtons(task)])}</div>
        <div class="preview">${renderPreview(context)}</div>
        ${this.isTrying && hasTests(task) ? this.renderJudge(task) : nothing}
      </div>`;
  }

  private renderButtons(task: OwnTask): TemplateResult {
    const { words, isTrying } = this;
    const { tasks: say, sets, homework } = textsIn(words);
    const { title, statement } = textsOf(task, words);
    const disabled = !hasTests(task) || !title.trim() || !statement.trim();
    const save = async (): Promise<void> =>
      download(`${nameOfFolder(task, words)}.zip`, await writeTaskZip({ tasks: [task] }, words));
    const toggle = (): void => {
      this.isTrying = !isTrying;
    };
    const label = this.isInHomework ? say.done : homework.add;
    return html`
      <div class="row">
        ${button(label, () => this.close(true), { primary: true, disabled })}
        ${button(isTrying ? say.stopTrying : sets.tryIt, toggle, { disabled })}
        ${button(say.saveZip, save)}
        ${button(say.delete, this.deleteTask)}
      </div>`;
  }

  private renderJudge(task: OwnTask): unknown {
    const { copy } = forStudents(task, this.words);
    const owner = { student: 'teacher', scope: 'preview' };
    const judge = html`
      <triptych-judge parts=${JUDGE_PARTS.join(' ')} .ownTask=${copy} .owner=${owner} ${inView(task.table)}
      ></triptych-judge>`;
    return keyed(task.id, judge);
  }
}

define('triptych-task-editor', TaskEditor);
