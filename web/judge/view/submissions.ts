// The last submission for each task and language of one judge, so that a look at another loses no result.
import { contestLanguage } from '../../locales/index.js';
import { throttled } from '../../ui/throttled.js';
import { TASK_POINTS } from '../grading/score.js';
import { Submission, type Submitted, type VerdictDetail } from '../grading/submission.js';
import { noteAttempt, notePoints } from '../state/task-work.js';
import { builtInTask } from '../tasks/built-in.js';
import type { Workspace } from './workspace.js';

export class Submissions {
  private readonly byKey = new Map<string, Submission>();

  constructor(
    private readonly workspace: Workspace,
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
    const now = this.submitted(submitted.ownInput);
    return (['code', 'ownInput', 'task'] as const).some((field) => submitted[field] !== now[field]);
  }

  async start(ownInput?: string): Promise<VerdictDetail> {
    const { stored, pastes, failed, code } = this.workspace;
    const seed = crypto.getRandomValues(new Uint32Array(1))[0] as number;
    const submitted = { ...this.submitted(ownInput), seed, kept: failed.inputsFor(code) };
    const [note, draw] = [pastes ? undefined : this.recorder(), throttled(this.changed)];
    const submission: Submission = new Submission(submitted, () => {
      note?.(submission);
      draw();
    });
    // The new run takes the place of an earlier one of the same program.
    if (ownInput === undefined && this.shown?.submitted.code === code) this.shown.stop(true);
    this.stop();
    this.byKey.set(this.key, submission);
    this.changed();
    if (!pastes) stored.keep(code, 'judged');
    return submission.run().finally(this.changed);
  }

  stop(): void {
    for (const submission of this.byKey.values()) submission.stop();
    this.changed();
  }

  /** Keeps what a run finds as soon as it is known, and for this task, whichever is open by then. */
  private recorder(): (submission: Submission) => void {
    const { stored, failed, taskStore, language, code } = this.workspace;
    let noted: number | undefined;
    return ({ score, own, refutingInput }) => {
      if (refutingInput) failed.keep(refutingInput, code, score?.failure?.test);
      const isRefutedTick = own && refutingInput && taskStore.work.program?.code === code;
      const points = isRefutedTick
        ? Math.min(taskStore.work.points ?? TASK_POINTS, TASK_POINTS - 1)
        : score?.points;
      if (points === undefined || points === noted) return;
      if (noted === undefined && !own) noteAttempt(taskStore);
      noted = points;
      if (points === TASK_POINTS) stored.keep(code, 'accepted');
      notePoints(taskStore, { language, code }, points);
    };
  }

  private get key(): string {
    const { pastes, puzzle, task, key } = this.workspace;
    return pastes ? `${puzzle} ${task}` : key;
  }

  /** What a press would submit. */
  private submitted(ownInput?: string): Omit<Submitted, 'seed'> {
    const { workspace } = this;
    const { language, sizeOrder, code, pastes, pasted, choice } = workspace;
    const task = builtInTask(workspace, {
      heightFirst: sizeOrder === 'height-first',
      lang: contestLanguage(choice.words),
    });
    return pastes
      ? { task, language: 'output', code: pasted.output, ownInput: pasted.input }
      : { task, language, code, ownInput };
  }
}
