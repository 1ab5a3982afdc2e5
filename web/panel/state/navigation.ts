// Where the user has got to in the views of one puzzle. A new puzzle gets a new one.
import type { ReactiveControllerHost } from 'lit';
import { ask } from '../../solver/client.js';
import type { Player } from '../layout/player.js';
import type { Context } from '../puzzle.js';
import type { Mode, View } from './link.js';

type Host = ReactiveControllerHost & { view?: Mode; choice: string };

export class Exploration {
  readonly notes: Context<unknown>['notes'] = {};

  private readonly left: Partial<Record<Mode, View>> = {};
  private jobs = new AbortController();
  private proposals: Promise<void> = Promise.resolve();

  constructor(
    private readonly host: Host,
    private readonly player: Player,
    private readonly current: () => View,
  ) {}

  /** Aborts at the next choice, and when the puzzle changes. */
  get signal(): AbortSignal {
    return this.jobs.signal;
  }

  readonly note: Context<unknown>['note'] = (name, value) => {
    this.notes[name] = value;
    this.host.requestUpdate();
  };

  readonly choose: Context<unknown>['choose'] = (choice, view = this.current().mode) => {
    this.left[this.current().mode] = this.current();
    this.dropJobs();
    this.player.go(0);
    Object.assign(this.host, { choice, view });
  };

  readonly propose: Context<unknown>['propose'] = (operation, next) => {
    const { signal } = this;
    this.proposals = this.proposals.then(async () => {
      const [choice, args] = next(this.current().choice);
      if ((await ask(operation, args, { signal, rank: 'verdict' })).ok) this.host.choice = choice;
    });
  };

  /** Opens a view as it was left, so that a look at the proof does not end a game. */
  resume(mode: Mode): void {
    if (mode === this.current().mode) return;
    const { choice = '', step = 0 } = this.left[mode] ?? {};
    this.choose(choice, mode);
    this.player.go(step);
  }

  dropJobs(): void {
    this.jobs.abort();
    this.jobs = new AbortController();
    this.proposals = Promise.resolve();
  }
}
