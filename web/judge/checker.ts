// <triptych-checker>: compares a student's output with the right one, and opens the puzzle on which
// they first differ.
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { contestLanguage } from '../locales/index.js';
import { explain, pointAt, renderWarnings } from '../panel/layout/diagnostics.js';
import { NAMES, PUZZLES } from '../panel/registry.js';
import type { Reply } from '../solver/api.js';
import { ask } from '../solver/client.js';
import { facts } from '../solver/facts.js';
import type { Diagnostic, Difference, Place, PuzzleName } from '../solver/results.js';
import { button, type Markup } from '../ui/controls.js';
import { define } from '../ui/define.js';
import { inView } from '../ui/in-view.js';
import { Section } from '../ui/section.js';
import { textBox } from '../ui/text-box.js';
import { differsOnlyInSpaces, SPACES } from './difference.js';
import { textsIn } from './locales/index.js';

/** What has been entered in the checker. */
export interface Submission {
  puzzle: PuzzleName;
  input: string;
  output: string;
}

export const NO_SUBMISSION: Submission = { puzzle: NAMES[0] as PuzzleName, input: '', output: '' };

export class Checker extends Section {
  /** The page's history entry owns it. */
  @property({ attribute: false }) submission = NO_SUBMISSION;
  @property({ attribute: false }) change!: (submission: Submission) => void;
  @property({ attribute: false }) open!: (puzzle: PuzzleName, input: string, game: number) => void;
  /** The address of the site's judge/ folder. An offline file may know of none. */
  @property({ attribute: false }) folder?: string;

  @state() private result?: Reply<'check'>;
  /** The puzzle that the input belongs to, if it is not the chosen one. */
  @state() private lookalike?: PuzzleName;
  /** Only while a check runs. */
  @state() private progress?: number;

  /** The next submission is to be checked as soon as it comes. */
  private checksNext = false;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('submission')) return;
    this.forget();
    if (this.checksNext) void this.check();
    this.checksNext = false;
  }

  protected override render(): TemplateResult {
    const { words, result, submission } = this;
    const say = textsIn(words);
    const wrongLine =
      result?.ok && result.difference ? { line: result.difference.line, column: 1 } : undefined;
    const running = [
      html`<progress aria-label=${words.solving} value=${this.progress ?? 0}></progress>`,
      button(words.cancel, () => this.forget()),
    ];

    return html`
      <div class="card">
        <h2>${say.comparing}</h2>
        <p>${say.intro}</p>
        <div class="samples">
          ${this.renderField('input', words.contestInput, result?.ok ? undefined : result?.error)}
          ${this.renderField('output', say.output, wrongLine)}
        </div>
        <div class="row">
          ${button(say.compare, () => this.check(), { primary: true })}
          ${this.progress === undefined ? nothing : running}
        </div>
        <div role="status" class="verdict" ${inView(result)}>
          ${this.renderLookalike()}
          ${this.renderResult()}
        </div>
        <p class="hint">${say.stress} <code>triptych stress ${submission.puzzle} -- ./your-program</code></p>
        ${this.renderDownloads()}
      </div>`;
  }

  private renderDownloads(): Markup {
    if (this.folder === undefined) return nothing;
    const say = textsIn(this.words);
    const start = `${this.folder}${this.submission.puzzle}`;
    const turned = html`<a href="${start}-tests-height-first.zip" download>${say.turnedTests}</a>`;
    return html`
      <p class="row">
        <a href="${start}-tests.zip" download>${say.tests}</a>
        ${facts.puzzles[this.submission.puzzle].eitherSizeOrder ? turned : nothing}
        <a href="${start}-problem.zip" download>${say.problem}</a>
      </p>`;
  }

  private renderField(name: 'input' | 'output', label: string, mistake: Place | undefined): TemplateResult {
    const { words, submission } = this;
    const change = (text: string): void => this.change({ ...submission, [name]: text });
    return html`
      <div>
        <span aria-hidden="true">${label}</span>
        ${textBox({ words, label, text: submission[name], rows: 12, change, mistake, follow: mistake })}
      </div>`;
  }

  private renderLookalike(): Markup {
    const { words, lookalike: puzzle } = this;
    if (!puzzle) return nothing;
    const { title } = PUZZLES[puzzle].textsIn(words);
    const switchTo = (): void => {
      this.checksNext = true;
      this.change({ ...this.submission, puzzle });
    };
    return html`
      <div class="row">
        <p class="warning">${words.looksLike(title)}</p>
        ${button(textsIn(words).switchTo(title), switchTo)}
      </div>`;
  }

  private renderResult(): Markup {
    const { result, words } = this;
    if (!result) return nothing;
    if (!result.ok) return this.renderRefusal(result.error);
    const verdict = result.difference
      ? this.renderDifference(result.difference)
      : html`<p class="agrees">${textsIn(words).agrees}</p>`;
    return [verdict, renderWarnings(words, result.warnings)];
  }

  private renderRefusal(error: Diagnostic): TemplateResult {
    const { words } = this;
    const toMistake = (): unknown => this.querySelector('triptych-text-box')?.show(error);
    return html`
      <div class="error">
        <p>${words.contestInput}. ${explain(words, error)}</p>
        ${pointAt(this.submission.input, error)}
        <div class="row">${error.line ? button(words.toMistake, toMistake) : nothing}</div>
      </div>`;
  }

  private renderDifference(difference: Difference): TemplateResult {
    const { line, game, expected, found } = difference;
    const { words } = this;
    const { puzzle, input } = this.submission;
    const say = textsIn(words);
    const onlySpaces = differsOnlyInSpaces(difference);
    const shown = (text: string | null): Markup =>
      text
        ? html`<samp translate="no">${onlySpaces ? text.replace(SPACES, '␣') : text}</samp>`
        : html`<i>${text === null ? say.nothing : say.blank}</i>`;
    return html`
      <div class="error">
        <p>${say.differs(line)} ${PUZZLES[puzzle].verdictName ? `${words.game(game + 1)}.` : ''}</p>
        <p>${say.expected}: ${shown(expected)}</p>
        <p>${say.found}: ${shown(found)}</p>
        ${onlySpaces ? html`<p>${say.spacesDiffer}</p>` : nothing}
      </div>
      ${button(say.open, () => this.open(puzzle, input, game))}`;
  }

  private forget(): void {
    this.restart();
    this.result = this.progress = this.lookalike = undefined;
  }

  private async check(): Promise<void> {
    const { puzzle, input, output } = this.submission;
    const signal = this.restart();
    const onProgress = (progress: number): void => {
      this.progress = progress;
    };
    const [result, recognised] = await Promise.all([
      ask('check', [puzzle, input, output, { lang: contestLanguage(this.words) }], { signal, onProgress }),
      ask('recognise', [input], { signal }),
    ]);
    this.result = result;
    this.lookalike = (recognised.ok && recognised.puzzle !== puzzle && recognised.puzzle) || undefined;
    this.progress = undefined;
  }
}

define('triptych-checker', Checker);
