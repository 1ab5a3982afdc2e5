// <triptych-exhibit>: one board, or one program with its failure, over the whole window for a projector.
import { html, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { property, query } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import type { Failure } from '../../judge/grading/marking.js';
import { textsIn } from '../../judge/locales/index.js';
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
  code?: string;
}

export class Exhibit extends GuardedElement {
  static override styles = [themeStyles, controlStyles, howStyles, guideStyles, styles].map(unsafeCSS);

  @property({ attribute: false }) words!: Messages;
  @property({ attribute: false }) exhibited!: Exhibited;
  @property({ attribute: false }) close!: () => void;
  @query('dialog') private dialog!: HTMLDialogElement;

  private readonly scheme = new HostScheme(this);

  protected override firstUpdated(): void {
    this.dialog.showModal();
  }

  protected override render(): TemplateResult {
    const { words, exhibited } = this;
    const { title, code, failure } = exhibited;
    const listing = html`
      <div class="code" role="group" tabindex="0" aria-label=${textsIn(words).code}>
        ${renderProgram({ program: code ?? '', current: failure?.problem?.line })}
      </div>`;
    return html`
      <dialog class="panel ${this.scheme.dark ? 'dark' : ''}" aria-labelledby="title" @close=${this.close}>
        <header>
          <h2 id="title">${title}</h2>
          ${button(words.close, () => this.dialog.close(), { icon: 'close' })}
        </header>
        <div class="parts">
          ${code === undefined ? nothing : listing}
          <div class="findings">${failure && this.renderAnswers(failure)}${this.renderBoard()}</div>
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
    const { words, exhibited } = this;
    const { puzzle, task, failure, input = failure?.input } = exhibited;
    if (!input) return nothing;
    const theme = this.scheme.dark ? 'dark' : 'light';
    const otherwise = (): Markup =>
      html`${guard([input], () => proofPanel({ puzzle, input, theme, view: 'why' }))}`;
    if (!task || !smallTask(task)) return otherwise();
    const word = firstWrongWord(failure?.expected ?? '', failure?.output ?? '');
    return renderIllustration({ puzzle, task, words, input, word, otherwise });
  }
}

define('triptych-exhibit', Exhibit);
