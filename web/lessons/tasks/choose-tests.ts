// Chooses the tests of a teacher's task: small inputs, on which the model gives varied answers.
import { commonestCount } from '../../judge/grading/score.js';
import { inputOf } from '../../judge/tasks/own.js';
import type { StudentsCopy } from '../../judge/tasks/students-copy.js';
import { type Model, ModelFault } from './model.js';
import type { OwnTask } from './own-task.js';

export interface Drawn {
  /** A seed, or a board of the teacher's. */
  test: number | string;
  input: string;
  answer: string;
}

/** With half as many, a slip that shows on few boards may well pass. */
const CHOSEN = 40;
/** So that a wrong program fails on an input that is easy to follow. */
const SMALLEST = 4;
const DRAWS = 80;
/** While one answer has more than half of the tests, more are drawn, up to this many. */
const MOST_DRAWS = 300;

const bySize = (one: Drawn, other: Drawn): number => one.input.length - other.input.length;

export const commonestShare = (answers: string[]): number => commonestCount(answers) / answers.length;

/** The first of each answer, then the second of each, and so on. */
function inTurns(drawn: Drawn[]): Drawn[] {
  const counts = new Map<string, number>();
  const turns = drawn.map((each) => {
    counts.set(each.answer, (counts.get(each.answer) ?? 0) + 1);
    return { each, turn: counts.get(each.answer) ?? 0 };
  });
  return turns.sort((one, other) => one.turn - other.turn).map(({ each }) => each);
}

function choiceOf(drawn: Drawn[]): Drawn[] {
  const smallest = inTurns([...drawn].sort(bySize).slice(0, 2 * SMALLEST)).slice(0, SMALLEST);
  const others = inTurns([...smallest, ...drawn.filter((each) => !smallest.includes(each))]);
  return [...new Set([...smallest, ...others])].slice(0, CHOSEN).sort(bySize);
}

/** From the seeds that begin at `first`, and none of the `taken` inputs. The smallest come first. */
export async function variedTests(
  task: OwnTask,
  model: Model,
  first: number,
  taken: string[],
): Promise<Drawn[]> {
  const [drawn, seen]: [Drawn[], Set<string>] = [[], new Set(taken)];
  const isVaried = (): boolean =>
    drawn.length >= CHOSEN && commonestShare(choiceOf(drawn).map(({ answer }) => answer)) <= 1 / 2;
  for (let draw = 0; draw < MOST_DRAWS && (draw < DRAWS || !isVaried()); draw++) {
    const input = await inputOf(task, first + draw);
    if (!seen.has(input)) drawn.push({ test: first + draw, input, answer: await model(input) });
    seen.add(input);
  }
  return choiceOf(drawn);
}

/** The students' tests, with the sample first. Rejects with a `ModelFault`. */
export async function tableOf(task: OwnTask, model: Model): Promise<StudentsCopy['tests']> {
  const boards: Drawn[] = [];
  for (const input of task.boards) boards.push({ test: input, input, answer: await model(input) });
  const varied = await variedTests(task, model, 0, task.boards);
  for (const { input, answer } of [...boards, ...varied])
    if ((await model(input)) !== answer) throw new ModelFault('unsteady', input);
  // The very smallest inputs have little to show, and most of them the same answer.
  const telling = varied.slice(varied.length / 3).find(({ answer }) => answer !== varied[0]?.answer);
  const sample = boards[0] ?? telling ?? varied[0];
  return [...new Set([sample ?? [], ...boards, ...varied].flat())].map(({ test, answer }) => [test, answer]);
}
