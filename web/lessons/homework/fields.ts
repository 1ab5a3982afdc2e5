// A homework's settings: how its boards are made, and what it is called.
import { html, nothing, type TemplateResult } from 'lit';
import type { Messages } from '../../locales/en.js';
import { NAMES, PUZZLES } from '../../panel/registry.js';
import { button, checkbox, type Markup, numbers, select, textArea, textField } from '../../ui/controls.js';
import { randomSeed, selectDifficulty } from '../generator.js';
import { textsIn } from '../locales/index.js';
import type { Order } from '../sets/deal.js';
import { MOST_CHARACTERS } from '../sets/fields.js';
import { MOST_OF_EACH, type Settings, sizeOf } from './settings.js';

/** `additions` are the buttons for the boards that the teacher has drawn. */
export function renderBoardChoice(
  words: Messages,
  settings: Settings,
  order: (changes: Partial<Order>) => void,
  additions: Markup,
): TemplateResult {
  const texts = textsIn(words);
  const say = texts.homework;
  const choices = NAMES.map((name) => {
    const include = (wanted: boolean): void =>
      order({ puzzles: NAMES.filter((each) => (each === name ? wanted : settings.puzzles.includes(each))) });
    return checkbox(PUZZLES[name].textsIn(words).title, settings.puzzles.includes(name), include);
  });
  return html`
    <div class="row">
      ${choices}
      ${select(say.count, settings.count, numbers(1, MOST_OF_EACH), (count) => order({ count }))}
      ${selectDifficulty(words, settings.difficulty, (difficulty) => order({ difficulty }))}
      ${button(say.others, () => order({ seed: randomSeed() }))}
    </div>
    <p class="notice hint" role="status">${settings.ordered ? nothing : say.ownList(sizeOf(settings))}</p>
    <details class="rare">
      <summary>${say.moreBoards}</summary>
      <div class="row" role="group" aria-labelledby="current-board">
        <span id="current-board">${say.addCurrent}</span>
        ${additions}
      </div>
      <div class="row seed">
        ${textField(texts.seed, settings.seed, (seed) => order({ seed }), { most: 20 })}
        <span class="hint">${texts.aboutSeed}</span>
      </div>
    </details>`;
}

export function renderNaming(
  words: Messages,
  settings: Settings,
  set: (changes: Partial<Settings>) => void,
): TemplateResult {
  const say = textsIn(words).homework;
  const { title, instructions = '', evidence, variants, statements, names } = settings;
  return html`
    <div class="row">
      ${textField(say.heading, title, (typed) => set({ title: typed }), { most: MOST_CHARACTERS })}
    </div>
    ${textArea(say.instructions, instructions, (typed) => set({ instructions: typed }), 1)}
    <details class="rare">
      <summary>${say.moreSettings}</summary>
      <div class="row">
        ${checkbox(say.withEvidence, evidence, (wanted) => set({ evidence: wanted }))}
        ${checkbox(say.withVariants, variants, (wanted) => set({ variants: wanted }))}
        ${checkbox(say.withStatements, statements, (wanted) => set({ statements: wanted }))}
      </div>
      ${variants ? textArea(say.names, names, (typed) => set({ names: typed }), 3) : nothing}
    </details>`;
}
