// <triptych-exhibit>: one board, or one program with its failure, over the whole window for a projector.
import { html, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { type Failure, simplerFailures } from '../../judge/grading/marking.js';
import type { Source } from '../../judge/languages.js';
import { textsIn } from '../../judge/locales/index.js';
import { builtInTask } from '../../judge/tasks/built-in.js';
import { type CourseTask, smallTask } from '../../judge/tasks/course.js';
import { box } from '../../judge/view/evidence.js';
import guideStyles from '../../judge/view/guide.css?inline';
import { firstWrongWord, renderIllustration } from '../../judge/view/illustration.js';
import { proofPanel } from '../../judge/view/proof.js';
import type { Messages } from '../../locales/en.js';
import { HostScheme } from '../../panel/host-scheme.js';
import { renderProgram } from '../../panel/how/program.js';
import howStyles from '../../panel/styles/how.css?inline';
import themeStyles from '../../panel/styles/theme.css?inline';
import type { PuzzleName } from '../../solver/results.js';
import controlStyles from '../../ui/controls.css?inline';
import { button, type Markup } from '../../ui/controls.js';
import { define } from '../../ui/define.js';
import { GuardedElement } from '../../ui/translators.js';
import styles from './exhibit.css?inline';

export interface Exhibited {
  title: Markup;
  puzzle: PuzzleName;
  /** None for a board that was solved by hand. */
  task?: CourseTask;
  input?: string;
  failure?: Failure;
  program?: Source;
  showsCode?: boolean;
}

export class Exhibit extends GuardedElement {
  static override styles = [themeStyles, controlStyles, howStyles, guideStyles, styles].map(unsafeCSS);

  @property({ attribute: false }) words!: Messages;
  @property({ attribute: false }) exhibited!: Exhibited;
  @property({ attribute: false }) close!: () => void;
  @query('dialog') private dialog!: HTMLDialogElement;

  /** The simplest input so far on which the program fails too. */
  @state() private simpler?: Failure;
  @state() private shrinking = true;

  private readonly scheme = new HostScheme(this);
  private readonly job = new AbortController();

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.job.abort();
  }

  protected override async firstUpdated(): Promise<void> {
    this.dialog.showModal();
    // If that fails, the failure that the marking found is still there to be shown.
    await this.shrink().catch(() => undefined);
    this.shrinking = false;
  }

  private async shrink(): Promise<void> {
    const { puzzle, task, program, failure } = this.exhibited;
    if (!task || !program || !failure) return;
    for await (this.simpler of simplerFailures(
      builtInTask({ puzzle, task }, program),
      program,
      failure,
      this.job.signal,
    ));
  }

  private get failure(): Failure | undefined {
    return this.simpler ?? this.exhibited.failure;
  }

  protected override render(): TemplateResult {
    const { words, exhibited, failure } = this;
    const { title, program, showsCode } = exhibited;
    const board = this.shrinking ? html`<p>${textsIn(words).shrinking}</p>` : this.renderBoard();
    const listing = html`
      <div class="code" role="group" tabindex="0" aria-label=${textsIn(words).code}>
        ${renderProgram({ program: program?.code ?? '', current: failure?.problem?.line })}
      </div>`;
    return html`
      <dialog class="panel ${this.scheme.dark ? 'dark' : ''}" aria-labelledby="title" @close=${this.close}>
        <header>
          <h2 id="title">${title}</h2>
          ${button(words.close, () => this.dialog.close(), { icon: 'close' })}
        </header>
        <div class="parts">
          ${showsCode ? listing : nothing}
          <div class="findings">${failure && this.renderAnswers(failure)}${board}</div>
        </div>
      </dialog>`;
  }

  private renderAnswers({ input, expected, output, problem }: Failure): Markup {
    const say = textsIn(this.words);
    const answers = html`
      <div class="answers">
        ${box(say.rightOutput, expected)}${box(say.printed, output.trim() || html`<i>${say.noOutput}</i>`)}
      </div>`;
    return [problem?.text ? box(say.message, problem.text) : nothing, input ? answers : nothing];
  }

  private renderBoard(): unknown {
    const { words, exhibited, failure } = this;
    const { puzzle, task, input = failure?.input } = exhibited;
    if (!input) return nothing;
    const theme = this.scheme.dark ? 'dark' : 'light';
    const otherwise = (): Markup =>
      html`${guard([input], () => proofPanel({ puzzle, input, theme, view: 'why' }))}`;
    if (!task || !smallTask(task)) return otherwise();
    const word = firstWrongWord(failure?.expected ?? '', failure?.output ?? '');
    return renderIllustration({ task: builtInTask({ puzzle, task }), words, input, word, otherwise });
  }
}

define('triptych-exhibit', Exhibit);
