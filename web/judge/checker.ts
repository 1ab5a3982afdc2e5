// <triptych-checker>: compares a student's output with the right one, and opens the puzzle on which
// they first differ.
import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { contestLanguage } from '../locales/index.js';
import type { Submission } from '../page/address.js';
import { NAMES } from '../page/puzzles.js';
import { explain, pointAt } from '../panel/layout/diagnostics.js';
import type { Reply } from '../solver/api.js';
import { ask } from '../solver/client.js';
import type { PuzzleName } from '../solver/results.js';
import { button, enteredIn, type Markup, select } from '../ui/controls.js';
import { define } from '../ui/define.js';
import { Section } from '../ui/section.js';

export class Checker extends Section {
  @property({ attribute: false }) open?: (puzzle: PuzzleName, input: string, game: number) => void;

  @state() private submission!: Submission;
  @state() private result?: Reply<'check'>;
  /** Only while a check runs. */
  @state() private progress?: number;

  protected override willUpdate(): void {
    this.submission ??= this.address.submission ?? { puzzle: 'tictactoe', input: '', output: '' };
  }

  protected override render(): TemplateResult {
    const { words, page } = this.texts;
    const say = page.checker;
    const { puzzle } = this.submission;
    const field = (
      name: 'input' | 'output',
      label: string,
    ): TemplateResult => html`<label>${label}<textarea rows="12" wrap="off" spellcheck="false"
      aria-label=${label} .value=${this.submission[name]} @input=${(event: Event) => this.edit({ [name]: enteredIn(event) })}></textarea></label>`;
    const running = [
      html`<progress aria-label=${words.solving} value=${this.progress ?? 0}></progress>`,
      button(words.cancel, () => this.edit({})),
    ];

    return html`<div class="card"><h2>${say.title}</h2><p>${say.intro}</p>
      <div class="row">${select(
        page.puzzle,
        puzzle,
        NAMES.map((name) => [name, words[name].title]),
        (chosen) => this.edit({ puzzle: chosen }),
      )}</div>
      <div class="samples">${field('input', words.contestInput)}${field('output', say.output)}</div>
      <div class="row">${button(say.compare, () => this.check(), { primary: true })}${this.progress === undefined ? nothing : running}</div>
      <div role="status" class="verdict">${this.renderResult()}</div>
      <p class="hint">${say.stress} <code>triptych stress ${puzzle} -- ./your-program</code></p></div>`;
  }

  private edit(changes: Partial<Submission>): void {
    this.restart();
    this.submission = { ...this.submission, ...changes };
    this.address.submission = this.submission;
    this.address.save();
    this.result = this.progress = undefined;
  }

  private async check(): Promise<void> {
    const { puzzle, input, output } = this.submission;
    const onProgress = (progress: number): void => {
      this.progress = progress;
    };
    this.result = await ask('check', [puzzle, input, output, { lang: contestLanguage(this.texts.words) }], {
      signal: this.restart(),
      onProgress,
    });
    this.progress = undefined;
  }

  private renderResult(): Markup {
    const { result } = this;
    const { words, page } = this.texts;
    const say = page.checker;
    const { puzzle, input } = this.submission;
    if (!result) return nothing;
    if (!result.ok)
      return html`<div class="error"><p>${words.contestInput}. ${explain(words, result.error)}</p>${pointAt(input, result.error)}</div>`;

    const { difference } = result;
    const warnings = result.warnings
      .slice(0, 3)
      .map((warning) => html`<p class="warning">${explain(words, warning)}</p>`);
    if (!difference) return [html`<p class="agrees">${say.agrees}</p>`, warnings];
    const shown = (line: string | null): Markup =>
      line ? html`<samp>${line}</samp>` : html`<i>${line === null ? say.nothing : say.blank}</i>`;
    return html`<div class="error"><p>${say.differs(difference.line)} ${puzzle === 'ships' ? `${words.game(difference.game + 1)}.` : ''}</p>
      <p>${say.expected}: ${shown(difference.expected)}</p><p>${say.found}: ${shown(difference.found)}</p></div>${warnings}
      ${button(say.open, () => this.open?.(puzzle, input, difference.game))}`;
  }
}

define('triptych-checker', Checker);
