// <triptych-test-board>: a panel in which a teacher draws a board, to add it to a task's tests.
import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { type InputRules, inputOf } from '../../judge/tasks/own.js';
import { type Diagnostic, SolverError } from '../../solver/results.js';
import { button } from '../../ui/controls.js';
import { define } from '../../ui/define.js';
import { inView } from '../../ui/in-view.js';
import { Section } from '../../ui/section.js';
import { textsIn } from '../locales/index.js';

export class TestBoard extends Section {
  @property({ attribute: false }) rules!: InputRules;
  @property({ attribute: false }) add!: (input: string) => void;
  @property({ attribute: false }) cancel!: () => void;

  @state() private refusal?: Diagnostic;
  private panel?: HTMLElement & { value: string };

  protected override render(): TemplateResult {
    const { words, rules, refusal } = this;
    const tag = `triptych-${rules.puzzle}` as const;
    if (this.panel?.localName !== tag)
      this.panel = Object.assign(document.createElement(tag), { parts: 'board tools text' });
    return html`
      ${this.panel}
      ${refusal ? html`<p class="warning" role="alert">${words.diagnostic(refusal)}</p>` : nothing}
      <div class="row" ${inView(this.panel)}>
        ${button(textsIn(words).tasks.addAsTest, () => this.take(), { primary: true })}
        ${button(words.close, this.cancel)}
      </div>`;
  }

  private async take(): Promise<void> {
    try {
      this.add(await inputOf(this.rules, this.panel?.value ?? ''));
    } catch (error) {
      if (!(error instanceof SolverError)) throw error;
      this.refusal = error.diagnostic;
    }
  }
}

define('triptych-test-board', TestBoard);
