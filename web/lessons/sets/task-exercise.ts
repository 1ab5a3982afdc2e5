// A set's task: a judge that is tied to the student's progress.
import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { type Assigned, smallTask, taskTexts } from '../../judge/tasks/course.js';
import '../../judge/view/element.js';
import type { VerdictDetail } from '../../judge/grading/submission.js';
import { textsIn as judgeTextsIn } from '../../judge/locales/index.js';
import type { TaskStore } from '../../judge/state/task-work.js';
import type { NextStep } from '../../judge/view/report-context.js';
import type { Messages } from '../../locales/en.js';
import { textsIn } from '../locales/index.js';
import type { Progress } from './progress.js';
import { type Item, isTask } from './set.js';
import type { ExerciseWork } from './work.js';

interface Place {
  words: Messages;
  theme?: string;
  items: Item[];
  at: number;
  isPractice: boolean;
  progress(): Progress;
  keepWork(at: number, work: ExerciseWork): void;
  goTo(at: number): void;
  judged(): void;
}

/** How has whole solutions, so homework withholds it while any of the puzzle's tasks is open. */
export const hasOpenTask = (items: Item[], { works }: Progress, puzzle: string): boolean =>
  items.some((item, index) => isTask(item) && item.puzzle === puzzle && !works[index]?.outcome);

function taskStoreOf({ puzzle }: Assigned, { items, at, isPractice, progress, keepWork }: Place): TaskStore {
  const { set, id, dealtBy } = progress();
  return {
    get work(): ExerciseWork {
      return progress().works[at] ?? {};
    },
    save: (work) => keepWork(at, work),
    // Whoever began Practice without a name shares their code with the Judge section.
    owner: isPractice && !dealtBy ? undefined : `${set}-${id}`,
    strict: !isPractice,
    // In Practice any task may be skipped, so only the last one counts.
    withholdsHow: isPractice ? !progress().works.at(-1)?.outcome : hasOpenTask(items, progress(), puzzle),
  };
}

/** The other exercises that a program has met, by passing every test of this one. */
function alsoSolved(items: Item[], at: number): number[] {
  const isContest = (item?: Item): boolean =>
    item !== undefined && isTask(item) && !smallTask(item.task) && item.puzzle === items[at]?.puzzle;
  return isContest(items[at])
    ? [...items.keys()].filter((index) => index !== at && isContest(items[index]))
    : [];
}

/** The first open exercise after this one, or else the summary. */
function nextStep({ words, items, at, progress, goTo }: Place): NextStep {
  const open = progress().works.findIndex(({ outcome }, index) => index > at && !outcome);
  const following = items[open];
  const label =
    following && isTask(following)
      ? judgeTextsIn(words).nextTask(taskTexts(following, words).title)
      : textsIn(words).sets[following ? 'next' : 'summary'];
  return { label, go: () => goTo(following ? open : items.length) };
}

export function renderTaskExercise(assigned: Assigned, place: Place): unknown {
  const { theme, items, at, progress, keepWork } = place;
  const taskStore = taskStoreOf(assigned, place);
  const judged = ({ detail }: CustomEvent<VerdictDetail>): void => {
    const { outcome, program } = taskStore.work;
    place.judged();
    if (detail.verdict !== 'accepted' || outcome !== 'solved') return;
    for (const index of alsoSolved(items, at).filter((other) => !progress().works[other]?.outcome))
      keepWork(index, { ...progress().works[index], outcome, program });
  };
  const judge = html`
    <triptych-judge exercise puzzle=${assigned.puzzle} task=${assigned.task} .theme=${theme}
      .taskStore=${taskStore} .next=${nextStep(place)} @verdict=${judged}
    ></triptych-judge>`;
  return keyed(`${progress().id} ${at}`, judge);
}
