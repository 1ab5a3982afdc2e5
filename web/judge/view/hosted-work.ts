// The code and the work, as a lesson's script reads and sets them. It may do so before the judge knows its
// place on the page, and so where they are stored.
import { parseJson } from '../../ui/storage.js';
import { NO_WORK, standingOf, type TaskWork, TaskWorkSchema } from '../state/task-work.js';
import type { Attributes } from './attributes.js';

export class HostedWork {
  private early: { code?: string; work?: TaskWork } = {};
  /** The time of the work that the host knows of. */
  private told?: number;

  constructor(private readonly attributes: Attributes) {}

  get code(): string {
    return this.early.code ?? this.attributes.workspace.code;
  }

  get saved(): { work: string; solved: boolean } {
    const work = this.early.work ?? this.attributes.workspace.store.work;
    return { work: JSON.stringify(work), solved: standingOf(work).outcome === 'solved' };
  }

  setCode(code: string): void {
    this.early.code = code;
    if (this.attributes.settled) this.store();
  }

  setWork(text: string): void {
    const work = text ? parseJson(TaskWorkSchema, text) : NO_WORK;
    if (!work) throw new TypeError('This is not the work of a judge');
    this.early = { work };
    if (this.attributes.settled) this.store();
  }

  store(): void {
    const [{ code, work }, { workspace }] = [this.early, this.attributes];
    this.early = {};
    if (work) workspace.store.restore(work);
    if (work || this.told === undefined) this.told = workspace.store.work.time;
    if (code !== undefined) this.attributes.workspace.edit(code);
  }

  /** True once for each change that the host has not made itself. */
  takeNews(): boolean {
    const [before, { time }] = [this.told, this.attributes.workspace.store.work];
    if (before !== undefined) this.told = time;
    return before !== undefined && before !== time;
  }
}
