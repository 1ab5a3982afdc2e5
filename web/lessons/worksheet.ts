// <triptych-worksheet>: the settings of a sheet, and the sheet that they give.
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { NAMES, PUZZLES } from '../panel/registry.js';
import type { Diagnostic, PuzzleName } from '../solver/results.js';
import { button, checkbox, numberField, numbers, select } from '../ui/controls.js';
import { define } from '../ui/define.js';
import { Section } from '../ui/section.js';
import { selectDifficulty } from './generator.js';
import { textsIn } from './locales/index.js';
import { NotMade } from './paper.js';
import { renderSheet } from './printed.js';
import { makeSheet, type SheetPart } from './sheet.js';
import { MOST_OF_EACH, type Settings } from './sheet-settings.js';

export class Worksheet extends Section {
  /** The page's address owns them. */
  @property({ attribute: false, hasChanged: (now, old) => JSON.stringify(now) !== JSON.stringify(old) })
  settings!: Settings;
  @property({ attribute: false }) change!: (settings: Settings) => void;

  @state() private sheet?: SheetPart[];
  @state() private error?: Diagnostic;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('settings')) void this.make();
  }

  protected override render(): TemplateResult {
    const { words, settings, sheet, error } = this;
    const texts = textsIn(words);
    const say = texts.worksheet;
    const set = (changes: Partial<Settings>): void => this.change({ ...settings, ...changes });
    const total = settings.puzzles.length * settings.count;
    const problem = error ? words.diagnostic(error) : total ? '' : say.chooseOne;
    const ready = sheet !== undefined && !problem;

    return html`
      <div class="card">
        <h2>${say.title}</h2>
        <p>${say.intro}</p>
        <div class="row">${NAMES.map((name) => this.renderChoice(name))}</div>
        <div class="row">
          ${select(say.count, settings.count, numbers(1, MOST_OF_EACH), (count) => set({ count }))}
          ${selectDifficulty(words, settings.difficulty, (difficulty) => set({ difficulty }))}
          ${numberField(texts.seed, settings.seed, (seed) => set({ seed }))}
          ${checkbox(say.withStatements, settings.statements, (statements) => set({ statements }))}
        </div>
        <div class="row">
          ${button(say.print, () => window.print(), { primary: true, disabled: !ready })}
          <span role="status" class=${problem ? 'warning' : 'hint'}
            >${problem || (ready ? say.ready(total) : words.working)}</span>
        </div>
      </div>
      ${ready ? renderSheet(words, settings, sheet) : nothing}`;
  }

  private renderChoice(name: PuzzleName): TemplateResult {
    const { settings } = this;
    const include = (wanted: boolean): void => {
      const puzzles = NAMES.filter((each) => (each === name ? wanted : settings.puzzles.includes(each)));
      this.change({ ...settings, puzzles });
    };
    return checkbox(PUZZLES[name].textsIn(this.words).title, settings.puzzles.includes(name), include);
  }

  private async make(): Promise<void> {
    this.sheet = this.error = undefined;
    try {
      this.sheet = await makeSheet(this.settings, { signal: this.restart() });
    } catch (error) {
      if (!(error instanceof NotMade)) throw error;
      this.error = error.diagnostic;
    }
  }
}

define('triptych-worksheet', Worksheet);
