// The last submission for each task and language of one judge, so that a look at another loses no result.
import { contestLanguage } from '../../locales/index.js';
import { judgeFolder } from '../folder.js';
import { Submission, type Submitted, type VerdictDetail } from '../grading/submission.js';
import { noteRun } from '../state/task-work.js';
import { meetsGoal, smallTask } from '../tasks/course.js';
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
    return (['source', 'ownInput', 'heightFirst'] as const).some((field) => submitted[field] !== now[field]);
  }

  async start(ownInput?: string): Promise<VerdictDetail> {
    const { stored, pastes, taskStore, task, language, code } = this.workspace;
    const submission = new Submission(this.submitted(ownInput), this.changed);
    this.stop();
    this.byKey.set(this.key, submission);
    this.changed();
    if (!pastes) stored.keep(code, 'judged');
    const detail = await submission.run(judgeFolder ?? '').catch((stopped: unknown) => {
      // The large tests are no part of this goal, so a student need not wait for them.
      if (task === 'whole' && submission.examination?.solvedSoFar)
        noteRun(taskStore, { language, code }, true);
      throw stopped;
    });
    if (submission.submitted.ownInput !== undefined) return detail;
    if (detail.verdict === 'accepted') stored.keep(code, 'accepted');
    noteRun(taskStore, { language, code }, meetsGoal(task, detail));
    this.changed();
    return detail;
  }

  stop(): void {
    for (const submission of this.byKey.values()) submission.stop();
  }

  private get key(): string {
    const { pastes, puzzle, task, key } = this.workspace;
    return pastes ? `${puzzle} ${task}` : key;
  }

  /** What a press would submit. */
  private submitted(ownInput?: string): Submitted {
    const { puzzle, task, language, sizeOrder, code, pastes, pasted, choice } = this.workspace;
    const heightFirst = sizeOrder === 'height-first';
    const settings = { puzzle, task: smallTask(task), heightFirst, lang: contestLanguage(choice.words) };
    return pastes
      ? { ...settings, language: 'output', source: pasted.output, ownInput: pasted.input }
      : { ...settings, language, source: code, ownInput };
  }
}
