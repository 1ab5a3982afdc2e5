// A game on the board, in the puzzle's own notation: the moves so far, their undo history, and the solutions
// found in all tries.
import type { ReactiveControllerHost } from 'lit';
import type { Arguments, Operation, Reply } from '../../solver/api.js';
import { type AskOptions, ask } from '../../solver/client.js';
import { History } from './history.js';

/** Where the moves so far are kept. */
export interface Holder {
  get(): string;
  set(moves: string): void;
}

/** Gives the solutions that these moves end on. */
export type Referee = (moves: string, how: AskOptions) => Promise<string[]>;

export class Moves {
  /** The solutions found, in order. Restarting the game keeps them. */
  found: string[] = [];

  private readonly history = new History<{ text: string }>();
  /** The new solution that the current moves have found, if any. */
  private fresh?: string;
  private jobs = new AbortController();
  /** The last of the changes that wait for their turn. */
  private queue?: Promise<void>;
  private openReviews = 0;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly holder: Holder,
    private readonly referee: Referee,
  ) {}

  get now(): string {
    return this.holder.get();
  }

  get canUndo(): boolean {
    return this.history.canUndo;
  }

  /** True while the solver may still add a move or a solution. */
  get busy(): boolean {
    return this.queue !== undefined || this.openReviews > 0;
  }

  /** False if earlier moves had already found this solution. */
  isNew(solution: string): boolean {
    return solution === this.fresh || !this.found.includes(solution);
  }

  /** Changes with the same `gesture` are taken back together. */
  go(moves: string, gesture?: unknown): void {
    this.inTurn(() => this.record(moves, gesture));
  }

  /** Makes a move if the solver accepts it. Moves are checked in order, so fast input is never lost. */
  propose<Name extends Operation>(
    operation: Name,
    next: (moves: string) => [moves: string, args: Arguments<Name>],
    accepts: (reply: Reply<Name>) => boolean = ({ ok }) => ok,
  ): void {
    const { how } = this;
    this.enqueue(async () => {
      const before = this.now;
      const [moves, args] = next(before);
      if (!accepts(await ask(operation, args, how))) return;
      const solutions = await this.referee(moves, how);
      // The host page may have opened another game meanwhile.
      if (this.now === before) this.record(moves);
      this.keep(solutions, moves);
    });
  }

  /** Undo or redo. A game opened from a link has no history, so Undo goes to `earlier`. */
  travel(direction: 'undo' | 'redo', earlier?: string): void {
    this.inTurn(() => {
      const moves = this.history[direction]()?.text ?? (direction === 'undo' ? earlier : undefined);
      this.fresh = undefined;
      if (moves !== undefined) this.holder.set(moves);
    });
  }

  /** Restores saved solutions. The saved moves most likely led to the last one, so it counts as new. */
  restore(found: string[]): void {
    this.found = found;
    this.fresh = found.at(-1);
    void this.review();
  }

  /** Keeps what the current moves have found. For moves that were not proposed, such as a link's. */
  async review(): Promise<void> {
    const { now, how } = this;
    if (!now) return;
    this.openReviews++;
    const solutions = await this.referee(now, how);
    if (how.signal.aborted) return;
    this.openReviews--;
    this.keep(solutions, now);
    this.host.requestUpdate();
  }

  /** Drops what still waits for the solver, when another puzzle takes the board. */
  stop(): void {
    this.jobs.abort();
    this.jobs = new AbortController();
    this.queue = undefined;
    this.openReviews = 0;
  }

  private get how(): AskOptions {
    return { signal: this.jobs.signal, rank: 'verdict' };
  }

  /** Makes a change at once, unless proposed moves are still ahead of it. */
  private inTurn(change: () => void): void {
    const run = (): void => {
      change();
      void this.review();
    };
    if (this.queue) this.enqueue(run);
    else run();
  }

  private enqueue(job: () => Promise<void> | void): void {
    const queue = (this.queue ?? Promise.resolve()).then(job).then(() => {
      if (this.queue === queue) this.queue = undefined;
      this.host.requestUpdate();
    });
    this.queue = queue;
  }

  private keep(solutions: string[], moves: string): void {
    for (const solution of solutions.filter((each) => !this.found.includes(each))) {
      this.found = [...this.found, solution];
      if (moves === this.now) this.fresh = solution;
    }
  }

  private record(moves: string, gesture?: unknown): void {
    if (moves === this.now) return;
    this.history.record({ text: this.now }, { text: moves }, gesture);
    this.fresh = undefined;
    this.holder.set(moves);
  }
}
