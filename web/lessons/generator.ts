// The "New puzzle" control and its settings. Only the page adds it to its panels: in a lesson, the
// puzzle is the teacher's choice.
import { html, nothing, type TemplateResult } from 'lit';
import type { Messages } from '../locales/en.js';
import { explain } from '../panel/layout/diagnostics.js';
import { renderNotice } from '../panel/layout/notice.js';
import type { PageControls, PanelView } from '../panel/state/panel-state.js';
import { ask } from '../solver/client.js';
import { facts } from '../solver/facts.js';
import type { Difficulty, PuzzleName } from '../solver/results.js';
import { button, type Markup, numbers, select, textField } from '../ui/controls.js';
import { textsIn } from './locales/index.js';
import { DIFFICULTIES } from './sets/set.js';

const NOTICE_AREAS = ['new-puzzle', 'seed'] as const;

export function selectDifficulty(
  words: Messages,
  value: Difficulty,
  choose: (difficulty: Difficulty) => unknown,
): TemplateResult {
  const say = textsIn(words);
  const options = DIFFICULTIES.map((difficulty) => [difficulty, say[difficulty]] as const);
  return select(say.difficulty, value, options, choose);
}

/** Short enough to read out to a class. */
export function randomSeed(): string {
  return `${Math.floor(Math.random() * 100_000)}`;
}

/** Text that is not digits is passed on as it is, for the solver to quote in its refusal. */
function readSeed(text: string): number {
  return /^\s*\d+\s*$/.test(text) ? Number(text) : (text as unknown as number);
}

interface Settings {
  /** 0 is the generator's own default. */
  size: number;
  difficulty: Difficulty;
  answer: 'yes' | 'no' | '';
  seed: string;
}

export class Generator implements PageControls {
  private settings: Settings = { size: 0, difficulty: 'easy', answer: '', seed: '' };

  constructor(protected readonly puzzle: PuzzleName) {}

  renderButton(view: PanelView): TemplateResult {
    return button(textsIn(view.words).newPuzzle, () => this.generate(view, randomSeed(), 'new-puzzle'));
  }

  renderSettings(view: PanelView): TemplateResult {
    const say = textsIn(view.words);
    const { difficulty, seed } = this.settings;
    const enter = (entered: string): void => this.set(view, { seed: entered });
    const fromSeed = (): unknown => this.generate(view, this.settings.seed || randomSeed(), 'seed');
    return html`
      ${renderNotice(view, 'new-puzzle')}
      <details>
        <summary>${say.newPuzzleSettings}</summary>
        <div class="row">
          ${selectDifficulty(view.words, difficulty, (chosen) => this.set(view, { difficulty: chosen }))}
          ${this.renderSizes(view)}
          ${this.renderAnswers(view)}
          ${textField(say.seed, seed, enter, { digits: true, submit: fromSeed })}
          ${button(say.useSeed, fromSeed)}
        </div>
        <p class="hint">${say.aboutSeed}</p>
        ${renderNotice(view, 'seed')}
      </details>`;
  }

  /** The sizes at which a puzzle of this difficulty can be generated. */
  private get sizes(): number[] {
    const { sizes, leastNewSize } = facts.puzzles[this.puzzle];
    if (!sizes || !leastNewSize) return [];
    return numbers(leastNewSize[this.settings.difficulty], sizes.most).map(([size]) => size);
  }

  private renderSizes(view: PanelView): Markup {
    const say = textsIn(view.words);
    const sizes = this.sizes.map((size) => [size, `${size}×${size}`] as const);
    const choose = (size: number): void => this.set(view, { size });
    return sizes.length
      ? select(say.gridSize, this.settings.size, [[0, say.usual], ...sizes], choose)
      : nothing;
  }

  private renderAnswers(view: PanelView): Markup {
    const { words, state } = view;
    const say = textsIn(words);
    if (!facts.puzzles[this.puzzle].yesOrNo || state.isExercise) return nothing;
    const answers = [
      ['', say.either],
      ['yes', words.yes],
      ['no', words.no],
    ] as const;
    return select(say.answer, this.settings.answer, answers, (answer) => this.set(view, { answer }));
  }

  private set({ state }: PanelView, changes: Partial<Settings>): void {
    this.settings = { ...this.settings, ...changes };
    if (this.settings.size) this.settings.size = Math.max(this.settings.size, this.sizes[0] ?? 0);
    for (const area of NOTICE_AREAS) state.notices.clear(area);
    state.host.requestUpdate();
  }

  private async generate(view: PanelView, seed: string, area: (typeof NOTICE_AREAS)[number]): Promise<void> {
    const { navigation, session, notices, isExercise } = view.state;
    this.set(view, { seed });
    const { size, difficulty, answer } = this.settings;
    const options = {
      seed: readSeed(seed),
      size: size || undefined,
      difficulty,
      answer: (!isExercise && answer) || undefined,
    };
    navigation.dropJobs();
    const made = await ask('generate', [this.puzzle, options], { signal: navigation.signal });
    if (made.ok) {
      session.setText(made.input);
      view.state.scrollToBoard();
    } else notices.say(area, { text: (words) => explain(words, made.error) });
  }
}
