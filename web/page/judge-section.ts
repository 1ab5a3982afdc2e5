// <triptych-judge-section>: the judge, whose script is fetched only now, above the checker of outputs.
import { html, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import '../judge/checker.js';
import type { Submission } from '../judge/checker.js';
import { textsIn } from '../judge/locales/index.js';
import { renderStatement } from '../lessons/statements.js';
import { NAMES, PUZZLES } from '../panel/registry.js';
import type { PuzzleName } from '../solver/results.js';
import { button, type Markup, select } from '../ui/controls.js';
import { define } from '../ui/define.js';
import { Section } from '../ui/section.js';
import { HOME } from './offline.js';

export class JudgeSection extends Section {
  /** The page's history entry owns it. */
  @property({ attribute: false }) submission!: Submission;
  @property({ attribute: false }) theme?: string;
  @property({ attribute: false }) change!: (submission: Submission) => void;
  @property({ attribute: false }) open!: (puzzle: PuzzleName, input: string, game: number) => void;

  @state() private missing = HOME === undefined;

  protected override firstUpdated(): void {
    this.load();
  }

  protected override render(): TemplateResult {
    const { words, submission } = this;
    const say = textsIn(words);
    const titles = NAMES.map((name) => [name, PUZZLES[name].textsIn(words).title] as const);
    const choose = (puzzle: PuzzleName): void => this.change({ ...submission, puzzle });
    return html`
      <div class="judging">
        <div class="row">
          <h2>${say.heading}</h2>
          ${select(say.puzzle, submission.puzzle, titles, choose, false)}
        </div>
        ${this.renderJudge()}
        <triptych-checker
          .words=${words}
          .submission=${submission}
          .change=${this.change}
          .open=${this.open}
          .folder=${HOME && new URL('judge/', HOME).href}
        ></triptych-checker>
      </div>`;
  }

  private renderJudge(): Markup {
    const { words, submission, theme } = this;
    const say = textsIn(words);
    if (!this.missing)
      return html`<triptych-judge puzzle=${submission.puzzle} theme=${theme}></triptych-judge>`;
    return html`
      <div class="card">
        <p class="warning" role="alert">${HOME ? say.noScript : say.noSite}</p>
        <div class="row">${HOME && button(say.retry, () => this.load())}</div>
        <details>
          <summary>${say.statement}</summary>
          ${renderStatement(submission.puzzle, words)}
        </details>
      </div>`;
  }

  private load(): void {
    if (HOME === undefined || customElements.get('triptych-judge')) return;
    this.missing = false;
    const source = import.meta.env.DEV
      ? { src: 'web/judge-element.ts', type: 'module' }
      : { src: new URL('triptych-judge.js', HOME).href };
    // Some hosts answer a missing file with a page of their own, which loads but defines nothing.
    const settled = (): void => {
      this.missing = !customElements.get('triptych-judge');
    };
    document.head.append(
      Object.assign(document.createElement('script'), source, { onload: settled, onerror: settled }),
    );
  }
}

define('triptych-judge-section', JudgeSection);
