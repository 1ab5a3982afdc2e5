// Lets a render ask the solver for what it wants to show. A job runs for as long as renders keep
// asking for it, so whatever an edit makes stale is cancelled without any bookkeeping.
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Arguments, Operation, Reply } from '../../solver/api.js';
import { ask } from '../../solver/client.js';

interface Query {
  key: string;
  subject: string;
  job: AbortController;
  reply?: unknown;
  running: boolean;
  wanted: boolean;
}

export class Queries implements ReactiveController {
  private readonly queries = new Map<Operation, Query>();

  constructor(
    private readonly host: ReactiveControllerHost & { isConnected: boolean },
    /** What the queries are about. A reply never outlives its subject. */
    private readonly subject: () => string,
  ) {
    host.addController(this);
  }

  get busy(): boolean {
    return [...this.queries.values()].some(({ running }) => running);
  }

  /** This render has been given a reply to an earlier question. */
  get stale(): boolean {
    return [...this.queries.values()].some(({ wanted, running, reply }) => wanted && running && reply);
  }

  /** Until the reply comes: the previous one about the same subject, so that the view does not blink. */
  get<Name extends Operation>(operation: Name, ...args: Arguments<Name>): Reply<Name> | undefined {
    return this.ask(JSON.stringify(args), this.subject(), operation, args);
  }

  /** For a question too long to compare at every render. It is asked again when `edition` changes. */
  about<Name extends Operation>(
    edition: number,
    operation: Name,
    ...args: Arguments<Name>
  ): Reply<Name> | undefined {
    return this.ask(`${edition}`, `${edition}`, operation, args);
  }

  private ask<Name extends Operation>(
    key: string,
    subject: string,
    operation: Name,
    args: Arguments<Name>,
  ): Reply<Name> | undefined {
    if (!this.host.isConnected) return undefined;
    let query = this.queries.get(operation);
    if (query?.key !== key) {
      query?.job.abort();
      const reply = query?.subject === subject ? query.reply : undefined;
      const started: Query = { key, subject, job: new AbortController(), reply, running: true, wanted: true };
      void ask(operation, args, { signal: started.job.signal }).then((result) => {
        Object.assign(started, { reply: result, running: false });
        this.host.requestUpdate();
      });
      this.queries.set(operation, started);
      query = started;
    }
    query.wanted = true;
    return query.reply as Reply<Name> | undefined;
  }

  hostUpdated(): void {
    for (const [operation, query] of this.queries) {
      if (!query.wanted) {
        query.job.abort();
        this.queries.delete(operation);
      }
      query.wanted = false;
    }
  }

  hostDisconnected(): void {
    for (const { job } of this.queries.values()) job.abort();
    this.queries.clear();
  }
}
