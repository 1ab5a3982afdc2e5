// <triptych-mark>: one mark over the whole window, with its program, its failure, and the teacher's own
// word.
import { html, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { type Failure, simplerFailures } from '../../judge/grading/marking.js';
import { textsIn as judgeTextsIn } from '../../judge/locales/index.js';
import '../../judge/stepper/element.js';
import type { Request } from '../../judge/stepper/record.js';
import type { Task } from '../../judge/tasks/task.js';
import { box } from '../../judge/view/evidence.js';
import guideStyles from '../../judge/view/guide.css?inline';
import { firstWrongWord, renderIllustration } from '../../judge/view/illustration.js';
import judgeStyles from '../../judge/view/judge.css?inline';
import { proofPanel } from '../../judge/view/proof.js';
import { prose } from '../../judge/view/prose.js';
import { renderTests } from '../../judge/view/test-list.js';
import { grammarOf } from '../../locales/grammar.js';
import { HostScheme } from '../../panel/host-scheme.js';
import { renderProgram } from '../../panel/how/program.js';
import howStyles from '../../panel/styles/how.css?inline';
import themeStyles from '../../panel/styles/theme.css?inline';
import { NEVER_STOPPED } from '../../solver/client.js';
import { awaited } from '../../ui/awaited.js';
import controlStyles from '../../ui/controls.css?inline';
import { button, type Markup, numberField, scrollBox, stepButton, textArea } from '../../ui/controls.js';
import { define } from '../../ui/define.js';
import { consume, isTextField } from '../../ui/keys.js';
import { showModal } from '../../ui/modal.js';
import { GuardedElement } from '../../ui/translators.js';
import { textsIn } from '../locales/index.js';
import { inputOf } from '../sets/deal.js';
import { isTask } from '../sets/set.js';
import { taskForMarking } from '../tasks/copies.js';
import type { Cell } from './cells.js';
import styles from './mark-dialog.css?inline';
import { renderChanged } from './questions.js';
import type { Row } from './rows.js';
import { sentenceFor } from './table.js';
import { shownName, type TableContext } from './view.js';
import { findingOf, headingOf } from './wording.js';

const taskOf = ({ column, program }: Cell): Task | undefined =>
  column.task && taskForMarking(column.task, program);

export class MarkDialog extends GuardedElement {
  static override styles = [themeStyles, controlStyles, howStyles, judgeStyles, guideStyles, styles].map(
    unsafeCSS,
  );

  @property({ attribute: false }) context!: TableContext;
  @query('dialog') private dialog!: HTMLDialogElement;

  /** For the marking's failure: the simplest input so far on which the program fails too. */
  @state() private search?: { from?: Failure; simplest?: Failure; isDone?: boolean };
  @state() private stepping?: Request;

  private readonly scheme = new HostScheme(this);
  private job = new AbortController();

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.job.abort();
  }

  protected override willUpdate(): void {
    const { cell } = this.opened;
    if (cell && (!this.search || cell.mark?.failure !== this.search.from)) void this.shrink(cell);
  }

  protected override firstUpdated(): void {
    showModal(this.dialog);
  }

  protected override render(): TemplateResult {
    const { words, change } = this.context;
    const { row, cell } = this.opened;
    const closeStepper = (): void => {
      this.stepping = undefined;
    };
    const stepper = html`
      <triptych-stepper .words=${words} .request=${this.stepping} .close=${closeStepper}></triptych-stepper>`;
    return html`
      <dialog class="panel ${this.scheme.dark ? 'dark' : ''}" aria-labelledby="title"
        @close=${() => change({ opened: undefined })} @keydown=${this.onKey}
      >
        ${row && cell && this.renderMark(row, cell)}
        ${this.stepping && stepper}
      </dialog>`;
  }

  private get opened(): { row?: Row; cell?: Cell } {
    const { rows, view } = this.context;
    const row = rows.find(({ keys }) => keys.includes(view.opened?.student ?? ''));
    return { row, cell: row?.cells.find(({ column }) => column.id === view.opened?.exercise) };
  }

  /** The row that is so many further on, if there is one. */
  private neighbour(by: number): Row | undefined {
    const { rows, view } = this.context;
    return view.opened?.common ? undefined : rows[rows.indexOf(this.opened.row as Row) + by];
  }

  private move(by: number): void {
    const { view, change } = this.context;
    const [student] = this.neighbour(by)?.keys ?? [];
    if (student && view.opened) change({ opened: { ...view.opened, student } });
  }

  private readonly onKey = (event: KeyboardEvent): void => {
    const [target] = event.composedPath();
    const arrows = isTextField(target ?? null) ? {} : { ArrowLeft: -1, ArrowRight: 1 };
    const by = ({ PageUp: -1, PageDown: 1, ...arrows } as Record<string, number>)[event.key];
    if (!by || this.stepping || event.defaultPrevented) return;
    consume(event);
    this.move(by);
  };

  private async shrink(cell: Cell): Promise<void> {
    this.job.abort();
    this.job = new AbortController();
    const [{ signal }, task, from] = [this.job, taskOf(cell), cell.mark?.failure];
    this.search = { from, simplest: from };
    try {
      if (task && cell.program && from)
        for await (const simplest of simplerFailures(task, cell.program, from, signal))
          this.search = { from, simplest };
    } catch {
      // The failure that the marking found is still there to be shown.
    }
    if (!signal.aborted) this.search = { ...this.search, isDone: true };
  }

  private renderMark(row: Row, cell: Cell): Markup {
    const { words, view } = this.context;
    const say = textsIn(words).marks;
    const { common } = view.opened ?? {};
    const heading = headingOf(words, cell.column, row.cells.indexOf(cell));
    const title = common
      ? prose(sentenceFor(words, common))
      : html`<bdi translate="no">${shownName(this.context, row)}</bdi>`;
    const steps = html`
      ${stepButton(say.previous, 'left', () => this.move(-1), !this.neighbour(-1))}
      ${stepButton(say.next, 'right', () => this.move(1), !this.neighbour(1))}`;
    const failure = this.search?.simplest;
    const program = renderProgram({ program: cell.program?.code ?? '', current: failure?.problem?.line });
    const listing = scrollBox('code', judgeTextsIn(words).code, program);
    return html`
      <header>
        <h2 id="title">${title} · ${heading}</h2>
        ${common ? nothing : steps}
        ${button(words.close, () => this.dialog.close(), { icon: 'close' })}
      </header>
      ${common ? nothing : this.renderDecision(row, cell)}
      <div class="parts">
        ${cell.program && !common ? keyed(cell.program, listing) : nothing}
        <div class="findings">
          ${cell.mark?.tests.length && !common ? renderTests(words, cell.mark.tests) : nothing}
          ${failure && this.renderAnswers(failure)}
          ${common ? nothing : this.renderStepping(cell, failure)}
          ${this.renderBoard(cell, failure)}
        </div>
      </div>`;
  }

  private renderDecision(row: Row, cell: Cell): TemplateResult {
    const { words, markbook, view } = this.context;
    const say = textsIn(words).marks;
    const { column, decision, earned, told } = cell;
    const setPoints = (points?: number): void => markbook.decide(row, column.id, { points });
    const setComment = (comment: string): void => markbook.decide(row, column.id, { comment });
    const { number } = grammarOf(words.code);
    const judged =
      column.task && earned !== undefined && say.byJudge(`${number(earned)}/${number(column.worth)}`);
    const wrong = told?.wrong?.map((answer) => say.answers[answer] ?? answer).join(', ');
    const facts = [judged, findingOf(words, cell), wrong && say.wrongAnswers(wrong)];
    const refusal = say.pointsRange(number(column.worth));
    const options = { most: column.worth, refusal, placeholder: earned, key: `${view.opened?.student}` };
    const { path } = row.files.find(({ file }) => file.id === cell.file)?.file ?? {};
    return html`
      <div class="decision">
        <div>
          ${numberField(say.points, decision?.points, setPoints, options)}
          <p>${prose(facts.filter(Boolean).join(' · '))}</p>
          ${view.hidesNames ? nothing : html`<p class="hint" translate="no">${path}</p>`}
          <div class="row">${renderChanged(this.context, row, cell)}</div>
        </div>
        ${textArea(say.comment, decision?.comment ?? '', setComment, 2)}
      </div>`;
  }

  private renderStepping(cell: Cell, failure?: Failure): Markup {
    const [task, { program }] = [taskOf(cell), cell];
    if (!task || !program) return nothing;
    const step = async (): Promise<void> => {
      const input = failure?.input || (await task.sample()).input;
      this.stepping = {
        puzzle: task.puzzle,
        language: program.language,
        code: program.code,
        input,
        fails: failure?.verdict === 'run-error',
      };
    };
    return html`<p>${button(textsIn(this.context.words).marks.step, step)}</p>`;
  }

  private renderAnswers({ input, expected, output, problem }: Failure): Markup {
    const say = judgeTextsIn(this.context.words);
    const answers = html`
      <div class="answers">
        ${box(say.rightOutput, expected)}${box(say.printed, output.trim() || html`<i>${say.noOutput}</i>`)}
      </div>`;
    return [problem?.text ? box(say.message, problem.text) : nothing, input ? answers : nothing];
  }

  private renderBoard(cell: Cell, failure?: Failure): unknown {
    const { words } = this.context;
    const [task, item] = [taskOf(cell), cell.told?.item];
    const theme = this.scheme.dark ? 'dark' : 'light';
    if (item && !isTask(item))
      return awaited([item], async () =>
        proofPanel({ puzzle: item.puzzle, input: await inputOf(item, NEVER_STOPPED), theme, view: 'why' }),
      );
    if (!task || !failure?.input) return nothing;
    if (!this.search?.isDone) return html`<p>${judgeTextsIn(words).shrinking}</p>`;
    const { input, expected, output } = failure;
    const otherwise = (): Markup => html`${proofPanel({ puzzle: task.puzzle, input, theme, view: 'why' })}`;
    if (!task.sketches) return awaited([failure], async () => otherwise());
    return renderIllustration({ task, words, input, word: firstWrongWord(expected, output), otherwise });
  }
}

define('triptych-mark', MarkDialog);
