// The last submission for each task and language of one judge, so that a look at another loses no result.
// What a run finds is stored as soon as it is known, and for its own task, whichever is open by then.
import { contestLanguage } from '../../locales/index.js';
import { throttled } from '../../ui/throttled.js';
import { score, TASK_POINTS } from '../grading/score.js';
import { Submission, type Submitted, type VerdictDetail } from '../grading/submission.js';
import { taskOf } from '../tasks/index.js';
import type { TaskStore } from './task-store.js';
import { isSameCode, type Program } from './task-work.js';
import type { Workspace } from './workspace.js';

type Result = Pick<Program, 'points' | 'fast'>;

function resultKeeperFor(workspace: Workspace): (submission: Submission) => void {
  const [{ store, twin, task }, written] = [workspace, workspace.written()];
  const noted = new Map<TaskStore, string>();
  const note = (target: TaskStore, result: Result): void => {
    if (result.points === undefined || noted.get(target) === JSON.stringify(result)) return;
    if (target === store && !noted.has(store)) store.noteAttempt();
    noted.set(target, JSON.stringify(result));
    target.noteRun(written, result);
  };
  const pointsIn = ({ work }: TaskStore): number | undefined =>
    work.versions.find((version) => isSameCode(written, version))?.points;
  return ({ score: own, entries, refutingInput }) => {
    const fast = own?.verdict && own.verdict === 'accepted';
    if (own) note(store, { points: own.points, fast });
    const twins =
      twin && entries.length ? score({ needsSpeed: task === 'whole' }, entries).points : undefined;
    // The other task hears only of a program that solves it, or that it has heard of before.
    if (twin && (twins === TASK_POINTS || pointsIn(twin) !== undefined)) note(twin, { points: twins, fast });
    if (!refutingInput) return;
    for (const each of twin ? [store, twin] : [store]) {
      each.noteFailure(written.code, refutingInput, own?.failure?.test);
      if (!own && pointsIn(each) === TASK_POINTS)
        each.noteRun(written, { points: TASK_POINTS - 1, fast: false });
    }
  };
}

/** What a press would submit. */
function submittedBy(workspace: Workspace, pastes: boolean, ownInput?: string): Omit<Submitted, 'seed'> {
  const { language, heightFirst, code, store, words } = workspace;
  const task = taskOf(workspace, { heightFirst, lang: contestLanguage(words) });
  const { input = '', output = '' } = store.work.pasted ?? {};
  return pastes
    ? { task, language: 'output', code: output, ownInput: input }
    : { task, language, code, ownInput };
}

export class Submissions {
  private readonly byKey = new Map<string, Submission>();

  /** `open` gives what the judge shows now. */
  constructor(
    private readonly open: () => { workspace: Workspace; pastes: boolean },
    private readonly changed: () => void,
  ) {}

  get shown(): Submission | undefined {
    return this.byKey.get(this.key);
  }

  /** A run goes on while another task or language is shown. */
  get running(): boolean {
    return [...this.byKey.values()].some(({ running }) => running);
  }

  isOutdated({ submitted }: Submission): boolean {
    const { workspace, pastes } = this.open();
    const now = submittedBy(workspace, pastes, submitted.ownInput);
    return (['code', 'ownInput', 'task'] as const).some((field) => submitted[field] !== now[field]);
  }

  async start(ownInput?: string): Promise<VerdictDetail> {
    const { workspace, pastes } = this.open();
    const { store, code } = workspace;
    const seed = crypto.getRandomValues(new Uint32Array(1))[0] as number;
    const submitted = {
      ...submittedBy(workspace, pastes, ownInput),
      seed,
      kept: store.failedInputsFor(code),
    };
    const [note, draw] = [pastes ? undefined : resultKeeperFor(workspace), throttled(this.changed)];
    const submission: Submission = new Submission(submitted, () => {
      note?.(submission);
      draw();
    });
    if (submitted.ownInput === undefined) {
      // The new run takes the place of an earlier one of the same program.
      if (this.shown?.submitted.code === code) this.shown.stop(true);
      if (store.draftIn(workspace.language) === undefined) workspace.edit(code);
      store.noteRun(workspace.written());
    }
    this.stop();
    this.byKey.set(this.key, submission);
    return submission.run().finally(this.changed);
  }

  stop(): void {
    for (const submission of this.byKey.values()) submission.stop();
    this.changed();
  }

  private get key(): string {
    const { workspace, pastes } = this.open();
    return pastes ? workspace.store.key : workspace.key;
  }
}
