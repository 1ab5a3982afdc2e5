// The "New puzzle" control and its settings.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Messages } from '../locales/en.js';
import { ask } from '../solver/client.js';
import type { Difficulty, GenerateOptions, Generated, PuzzleName, Result } from '../solver/results.js';
import { button, numbers, select, valueOf } from './controls.js';

export interface GeneratorOffer {
  sizes?: { least: number; most: number };
  yesOrNo?: boolean;
}

export function difficulties(words: Messages): [Difficulty, string][] {
  return [['easy', words.easy], ['medium', words.medium], ['hard', words.hard]];
}

/** Short enough to read out to a class. */
export function randomSeed(): number {
  return Math.floor(Math.random() * 100_000);
}

/** NaN, which the solver refuses with a message, unless the text is digits. */
export function readSeed(text: string): number {
  return /^\s*\d+\s*$/.test(text) ? Number(text) : Number.NaN;
}

export class Generator {
  private size = 0;
  private difficulty: Difficulty = 'easy';
  private answer: GenerateOptions['answer'] | '' = '';
  private seed = '';
  private job?: AbortController;

  constructor(
    private readonly puzzle: PuzzleName,
    private readonly made: (result: Result<Generated>) => void,
  ) {}

  cancel(): void {
    this.job?.abort();
  }

  renderButton(words: Messages): TemplateResult {
    return button(words.newPuzzle, () => this.generate(`${randomSeed()}`));
  }

  renderSettings(words: Messages, { sizes, yesOrNo }: GeneratorOffer): TemplateResult {
    const set = (settings: object): unknown => Object.assign(this, settings);
    return html`<details><summary>${words.newPuzzleSettings}</summary><div class="row">
      ${select(words.difficulty, this.difficulty, difficulties(words), (difficulty) => set({ difficulty }))}
      ${sizes ? select(words.gridSize, this.size, [[0, words.usual], ...numbers(sizes.least, sizes.most)], (size) => set({ size })) : nothing}
      ${yesOrNo ? select(words.answer, this.answer ?? '', [['', words.either], ['yes', words.yes], ['no', words.no]], (answer) => set({ answer })) : nothing}
      <label class="field">${words.seed}<input inputmode="numeric" .value=${live(this.seed)} @input=${(event: Event) => set({ seed: valueOf(event) })}></label>
      ${button(words.useSeed, () => this.generate(this.seed || `${randomSeed()}`))}</div></details>`;
  }

  private async generate(seed: string): Promise<void> {
    this.cancel();
    this.job = new AbortController();
    this.seed = seed;
    const options = { seed: readSeed(seed), size: this.size || undefined, difficulty: this.difficulty, answer: this.answer || undefined };
    this.made(await ask('generate', [this.puzzle, options], { signal: this.job.signal }));
  }
}
