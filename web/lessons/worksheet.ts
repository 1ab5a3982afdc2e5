// <triptych-worksheet>: settings, and a black-and-white sheet to print with its answer key.
import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { NAMES, PUZZLES } from '../page/puzzles.js';
import { fleetPicture } from '../ships/draw.js';
import type { Layout } from '../ships/results.js';
import { ask } from '../solver/client.js';
import type { Diagnostic, PuzzleName } from '../solver/results.js';
import { button, checkbox, enteredIn, figure, type Markup, numbers, select } from '../ui/controls.js';
import { define } from '../ui/define.js';
import { Section } from '../ui/section.js';
import { difficulties, readSeed } from './generator.js';
import { type Exercise, makeExercises, NotMade } from './sheet.js';
import { MOST_OF_EACH, readSettings, type Settings, writeSettings } from './sheet-settings.js';
import { renderStatement } from './statements.js';

interface Sheet {
  parts: { name: PuzzleName; exercises: Exercise[] }[];
  shapes: Layout[];
}

export class Worksheet extends Section {
  @state() private settings!: Settings;
  @state() private sheet?: Sheet;
  @state() private error?: Diagnostic;

  protected override willUpdate(changed: Map<PropertyKey, unknown>): void {
    this.settings ??= readSettings(this.address.fragment);
    if (!changed.has('settings')) return;
    writeSettings(this.address.fragment, this.settings);
    this.address.save();
    void this.make();
  }

  protected override render(): TemplateResult {
    const { words, page } = this.texts;
    const say = page.worksheet;
    const { settings, sheet, error } = this;
    const set = (changes: Partial<Settings>): void => {
      this.settings = { ...settings, ...changes };
    };
    const include = (name: PuzzleName, wanted: boolean): void =>
      set({ puzzles: NAMES.filter((each) => (each === name ? wanted : settings.puzzles.includes(each))) });
    const total = settings.puzzles.length * settings.count;
    const status = error
      ? words.diagnostic(error)
      : !total
        ? say.chooseOne
        : sheet
          ? say.ready(total)
          : words.working;

    return html`<div class="card"><h2>${say.title}</h2><p>${say.intro}</p>
      <div class="row">${NAMES.map((name) => checkbox(words[name].title, settings.puzzles.includes(name), (wanted) => include(name, wanted)))}</div>
      <div class="row">${select(say.count, settings.count, numbers(1, MOST_OF_EACH), (count) => set({ count }))}
        ${select(page.difficulty, settings.difficulty, difficulties(page), (difficulty) => set({ difficulty }))}
        <label class="field">${page.seed}<input inputmode="numeric" .value=${settings.seed} @input=${(event: Event) => set({ seed: enteredIn(event) })}></label>
        ${checkbox(say.withStatements, settings.statements, (statements) => set({ statements }))}</div>
      <div class="row">${button(say.print, () => window.print(), { primary: true, disabled: !sheet || !total })}
        <span role="status" class=${error || !total ? 'warning' : 'hint'}>${status}</span></div></div>
      ${sheet && total ? this.renderSheet(sheet) : nothing}`;
  }

  private async make(): Promise<void> {
    const how = { signal: this.restart() };
    const { puzzles, count, difficulty, seed } = this.settings;
    this.sheet = this.error = undefined;
    try {
      const parts = await Promise.all(
        puzzles.map(async (name) => ({
          name,
          exercises: await makeExercises(name, count, readSeed(seed), difficulty, how),
        })),
      );
      const fleet = await ask('shipShapes', [], how);
      this.sheet = { parts, shapes: fleet.ok ? fleet.shapes : [] };
    } catch (error) {
      if (!(error instanceof NotMade)) throw error;
      this.error = error.diagnostic;
    }
  }

  private renderSheet({ parts, shapes }: Sheet): Markup {
    const { words, page } = this.texts;
    const say = page.worksheet;
    const { seed, difficulty, count, statements } = this.settings;
    const stamp = html`<p class="stamp">Triptych · ${page.seed} ${seed} · ${page[difficulty]}</p>`;
    const numberOf = (part: number, index: number): number => part * count + index + 1;

    const questions = parts.map(
      ({ name, exercises }, part) => html`<section class=${name}>
      <div class="lead"><h2>${words[name].title}</h2><p>${words[name].rules} ${say.legends[name]}</p>
        ${name === 'ships' ? html`<div class="shapes" role="img" aria-label=${words.ships.shapes}>${figure(fleetPicture(shapes))}</div>` : nothing}</div>
      <div class="questions">${exercises.map(
        ({ grid }, index) => html`<div class="question"><b>${numberOf(part, index)}.</b>
        <div role="img" aria-label=${PUZZLES[name].format.write(grid)}>${figure(PUZZLES[name].scene(grid, words))}</div>
        <p class="blank">${page.answer}:</p></div>`,
      )}</div></section>`,
    );
    const answers = parts.map(
      ({ name, exercises }, part) =>
        html`<section class=${name}><h3>${words[name].title}</h3>${exercises.map(
          ({ answer, proof }, index) =>
            html`<div class="entry"><p><b>${numberOf(part, index)}.</b> ${answer(this.texts)}</p><div class="row">${proof.map(figure)}</div></div>`,
        )}</section>`,
    );

    return [
      statements
        ? html`<div class="paper">${parts.map(({ name }) => renderStatement(name, this.texts))}</div>`
        : nothing,
      html`<div class="paper"><div class="heading"><p class="blank">${say.student}:</p>${stamp}</div>${questions}</div>`,
      html`<div class="paper key"><div class="heading"><h2>${say.key}</h2>${stamp}</div>${answers}</div>`,
    ];
  }
}

define('triptych-worksheet', Worksheet);
