// The "New puzzle" control and its settings. The page adds it to its panels: dist/triptych.js leaves
// the generators out.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Messages } from '../locales/en.js';
import type { PageMessages } from '../page/locales/en.js';
import { textsIn } from '../page/locales/index.js';
import { PUZZLES } from '../page/puzzles.js';
import type { Source, SourceHost } from '../panel/puzzle.js';
import { ask } from '../solver/client.js';
import type { Difficulty, PuzzleName } from '../solver/results.js';
import { button, enteredIn, numbers, select } from '../ui/controls.js';

export function difficulties(page: PageMessages): [Difficulty, string][] {
  return [
    ['easy', page.easy],
    ['medium', page.medium],
    ['hard', page.hard],
  ];
}

/** Short enough to read out to a class. */
export function randomSeed(): string {
  return `${Math.floor(Math.random() * 100_000)}`;
}

/** Text that is not digits is passed on as it is, for the solver to quote in its refusal. */
export function readSeed(text: string): number {
  return /^\s*\d+\s*$/.test(text) ? Number(text) : (text as unknown as number);
}

export class Generator implements Source {
  /** 0 is the generator's own default. */
  private size = 0;
  private difficulty: Difficulty = 'easy';
  private answer: 'yes' | 'no' | '' = '';
  private seed = '';

  constructor(private readonly puzzle: PuzzleName) {}

  renderButton(words: Messages, host: SourceHost): TemplateResult {
    return button(textsIn(words).page.newPuzzle, () => this.generate(randomSeed(), host));
  }

  renderSettings(words: Messages, host: SourceHost): TemplateResult {
    const { page } = textsIn(words);
    const {
      editor: { sizes },
      yesOrNo,
    } = PUZZLES[this.puzzle];
    const set = (settings: object): unknown => Object.assign(this, settings);
    const sides =
      sizes && numbers(sizes.least, sizes.most).map(([side]): [number, string] => [side, `${side}×${side}`]);
    return html`<details><summary>${page.newPuzzleSettings}</summary><div class="row">
      ${select(page.difficulty, this.difficulty, difficulties(page), (difficulty) => set({ difficulty }))}
      ${sides ? select(page.gridSize, this.size, [[0, page.usual], ...sides], (size) => set({ size })) : nothing}
      ${
        yesOrNo && !host.exercise
          ? select(
              page.answer,
              this.answer,
              [
                ['', page.either],
                ['yes', words.yes],
                ['no', words.no],
              ],
              (answer) => set({ answer }),
            )
          : nothing
      }
      <label class="field">${page.seed}<input inputmode="numeric" .value=${live(this.seed)} @input=${(event: Event) => set({ seed: enteredIn(event) })}></label>
      ${button(page.useSeed, () => this.generate(this.seed || randomSeed(), host))}</div></details>`;
  }

  private async generate(seed: string, host: SourceHost): Promise<void> {
    this.seed = seed;
    const answer = (!host.exercise && this.answer) || undefined;
    const options = {
      seed: readSeed(seed),
      size: this.size || undefined,
      difficulty: this.difficulty,
      answer,
    };
    host.receive(await ask('generate', [this.puzzle, options], { signal: host.begin() }));
  }
}
