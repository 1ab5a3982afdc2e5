// A set's task: a judge that works on this student's record of it.
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { textsIn as judgeTextsIn } from '../../judge/locales/index.js';
import type { Owner } from '../../judge/state/workspace.js';
import { type Assigned, taskTexts } from '../../judge/tasks/course.js';
import '../../judge/view/element.js';
import type { NextStep } from '../../judge/view/report-context.js';
import type { Messages } from '../../locales/en.js';
import { textsIn } from '../locales/index.js';
import type { Mark } from './hand-in.js';
import { isTask } from './set.js';

interface Place {
  words: Messages;
  theme?: string;
  owner: Owner;
  marks: Mark[];
  at: number;
  goTo(at: number): void;
}

/** How has whole solutions, so homework withholds it while any of the puzzle's tasks is open. */
export const hasOpenTask = (marks: Mark[], puzzle: string): boolean =>
  marks.some(({ item, outcome }) => item && isTask(item) && item.puzzle === puzzle && !outcome);

/** The first open exercise after this one, or else the hand-in page. */
function nextStep({ words, marks, at, goTo }: Place): NextStep {
  const open = marks.findIndex(({ outcome }, index) => index > at && !outcome);
  const following = marks[open]?.item;
  const label =
    following && isTask(following)
      ? judgeTextsIn(words).nextTask(taskTexts(following, words).title)
      : textsIn(words).sets[following ? 'next' : 'handInPage'];
  return { label, go: () => goTo(following ? open : marks.length) };
}

export function renderTaskExercise({ puzzle, task, copy }: Assigned, place: Place): unknown {
  const { theme, owner, marks, at } = place;
  // In the course any task may be skipped, so only the last one counts.
  const withholdsHow = owner.strict ? hasOpenTask(marks, puzzle) : !marks.at(-1)?.outcome;
  const judge = html`
    <triptych-judge exercise puzzle=${puzzle} task=${copy ? nothing : task} .ownTask=${copy}
      .theme=${theme} .owner=${owner} .withholdsHow=${withholdsHow} .next=${nextStep(place)}
    ></triptych-judge>`;
  return keyed(`${owner.student} ${owner.scope} ${puzzle} ${at}`, judge);
}
