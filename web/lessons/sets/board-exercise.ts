// A set's board: a panel that is tied to this student's record of it.
import { stateOf } from '../../panel/element.js';
import type { PuzzleName } from '../../solver/results.js';
import { textsIn } from '../locales/index.js';
import type { Dealt } from './deal.js';
import type { BoardWork } from './progress.js';
import { type ExerciseSet, isSeeded, writeItem } from './set.js';
import type { SetWork } from './set-work.js';

export type AnyPanel = HTMLElementTagNameMap[`triptych-${PuzzleName}`];

const PARTS = 'tabs board player answer details';

export class BoardExercise {
  readonly panel: AnyPanel;

  /** The stored work, and the panel's, when they were last the same. */
  private agreed: { stored: string; shown: string };

  constructor(
    private readonly work: SetWork,
    private readonly exercise: Dealt,
    private readonly set: ExerciseSet,
    answered: () => void,
  ) {
    this.panel = document.createElement(`triptych-${exercise.item.puzzle}`);
    Object.assign(this.panel, {
      exercise: true,
      readonly: true,
      evidence: set.evidence,
      value: exercise.input,
    });
    const state = stateOf(this.panel);
    state.openWork(this.stored);
    if (work.owner.strict) state.page.beforeGivingUp = (words) => textsIn(words).sets.beforeGivingUp;
    this.agreed = { stored: JSON.stringify(this.stored), shown: JSON.stringify(state.work.saved) };
    const hostUpdated = (): void => {
      const { saved } = state.work;
      if (JSON.stringify(saved) === this.agreed.shown || !this.shows(exercise)) return;
      const isAnswered = saved.outcome && !this.stored.outcome;
      this.keep(saved);
      this.agreed = { stored: JSON.stringify(this.stored), shown: JSON.stringify(saved) };
      if (isAnswered) answered();
    };
    this.panel.addController({ hostUpdated });
    // The board can be focused once it is solved. Do not take the focus from a drop-down list in use.
    const focus = (): unknown => document.activeElement?.matches('select') || state.focusBoard();
    this.panel.addEventListener('solve', focus, { once: true });
  }

  /** False too if another tab has changed the work since. */
  shows(exercise?: Dealt): boolean {
    return exercise === this.exercise && JSON.stringify(this.stored) === this.agreed.stored;
  }

  update(theme: AnyPanel['theme'], withholdsPrograms: boolean): void {
    stateOf(this.panel).page.withholdsPrograms = withholdsPrograms;
    // Hide the rules once the exercise is over, to make room for the proof.
    Object.assign(this.panel, { theme, parts: this.stored.outcome ? PARTS : `rules ${PARTS}` });
  }

  /** Takes back a give-up, but not the attempts and the hints. */
  reopen(): void {
    const { attempts, hints } = this.stored;
    this.keep({ attempts, hints });
  }

  private get stored(): BoardWork {
    return this.work.progress?.boards[this.exercise.id] ?? {};
  }

  private keep(saved: BoardWork): void {
    const { id, item } = this.exercise;
    this.work.keepBoards({
      [id]: { ...saved, item: this.set.variants && isSeeded(item) ? writeItem(item) : undefined },
    });
  }
}
