// Exercise mode: the student answers first, with hints on request, and sees the proof afterwards.
import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Messages } from '../../locales/en.js';
import { button, enteredIn } from '../../ui/controls.js';
import type { Question } from '../puzzle.js';

export interface AttemptDetail {
  /** A count in digits, or `yes`, `no`, `impossible`, `invalid` or `unfinished`. */
  answer: string;
  correct: boolean;
  /** From 1. */
  attempt: number;
  hints: number;
}

export interface ExerciseListener {
  attempted(detail: AttemptDetail): void;
  revealed(): void;
}

/** The state of one exercise. A new puzzle gets a new one. */
export class Exercise {
  outcome?: 'solved' | 'shown';
  private verdict = '';
  private count = '';
  private attempts = 0;
  private hints = 0;
  private feedback?: 'wrong' | 'incomplete';

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly listener: ExerciseListener,
  ) {}

  render(words: Messages, question: Question): TemplateResult {
    const counts = question.countWith === true || question.countWith === this.verdict;
    const hints = this.hints ? question.hints() : undefined;
    const change = (update: () => void): void => {
      update();
      this.host.requestUpdate();
    };
    const check = (): void =>
      change(() => this.check(counts ? this.count.trim() : this.verdict, counts, question.right));
    const feedback = {
      wrong: words.wrong(this.attempts),
      incomplete: counts ? words.enterCount : words.chooseVerdict,
    };

    // Not a form: a sandboxed frame would block its submit event.
    return html`<fieldset class="exercise" @keydown=${(event: KeyboardEvent) => event.key === 'Enter' && event.target instanceof HTMLInputElement && check()}>
      <legend>${question.prompt}</legend>
      <div class="row">${question.verdicts.map(
        ([name, label]) => html`<label class="field"><input type="radio" name="verdict"
        .checked=${live(name === this.verdict)} @change=${() =>
          change(() => {
            this.verdict = name;
          })}>${label}</label>`,
      )}
        ${
          counts
            ? html`<label class="field">${words.yourCount}<input inputmode="numeric" autocomplete="off" .value=${live(this.count)}
          @input=${(event: Event) => {
            this.count = enteredIn(event);
          }}></label>`
            : nothing
        }</div>
      <div class="row">${button(words.check, check, { primary: true })}
        ${button(words.hint, () => change(() => this.hints++), { disabled: hints !== undefined && this.hints >= hints.length })}
        ${button(words.showAnswer, () => change(() => this.reveal('shown')))}</div>
      <div role="status">${hints?.slice(0, this.hints).map((hint) => html`<p class="hint">${hint}</p>`)}
        <p class="warning">${this.feedback && feedback[this.feedback]}</p></div></fieldset>`;
  }

  private check(given: string, isCount: boolean, right: string): void {
    const digits = given.replace(/\s/g, '');
    if (isCount ? !/^\d{1,9}$/.test(digits) : !given) {
      this.feedback = 'incomplete';
      return;
    }
    const answer = isCount ? `${Number(digits)}` : given;
    this.feedback = 'wrong';
    this.listener.attempted({
      answer,
      correct: answer === right,
      attempt: ++this.attempts,
      hints: this.hints,
    });
    if (answer === right) this.reveal('solved');
  }

  private reveal(outcome: 'solved' | 'shown'): void {
    this.outcome = outcome;
    this.listener.revealed();
  }
}
