// Calls a sandboxed worker, one call at a time, and replaces it when it has failed or has to be stopped.
import { type ExchangeOptions, exchange, Overdue } from './exchange.js';
import type { Call, News } from './protocol.js';
import { type Sandboxed, startSandboxed } from './sandbox.js';
import { orAborted } from './signals.js';
import { type Run, type RunOptions, Unavailable } from './types.js';
import { tailOf } from './worker/stops.js';

type Partly = Required<Pick<Run, 'output' | 'errors' | 'steps'>> & Pick<Run, 'suspect'>;

const NOTHING_YET: Partly = { output: '', errors: '', steps: '' };

function withNews(soFar: Partly, news: News): Partly {
  const { output = '', errors = '', steps = '', suspect = soFar.suspect } = news;
  return {
    output: soFar.output + output,
    errors: tailOf(soFar.errors + errors),
    steps: soFar.steps + steps,
    suspect,
  };
}

export class Client {
  private worker?: Promise<Sandboxed>;
  private queue: Promise<unknown> = Promise.resolve();

  private calls = 0;

  /** Each new worker is first called to `start`, with these archives. */
  constructor(
    private readonly address: string,
    private readonly archives: ArrayBuffer[],
  ) {}

  /** A call that has been stopped does not count. */
  get busy(): boolean {
    return this.calls > 0;
  }

  /** If the worker fails, a new one gets the call once more. */
  call<T>(method: string, argument: unknown, options: ExchangeOptions = {}): Promise<T> {
    const attempt = (): Promise<T> => this.attempt({ method, argument }, options);
    const result = this.queue.then(attempt).catch((error) => {
      if (error instanceof Overdue || error instanceof Unavailable) throw error;
      return attempt();
    });
    this.queue = result.catch(() => undefined);
    this.calls++;
    return orAborted(result, options.signal).finally(() => this.calls--);
  }

  async run(program: object, input: string, { signal, onPrinted, ...options }: RunOptions): Promise<Run> {
    const { milliseconds } = options;
    let soFar = NOTHING_YET;
    const onNews = (news: News): void => {
      soFar = news.started ? NOTHING_YET : withNews(soFar, news);
      if (news.output || news.errors) onPrinted?.({ output: soFar.output, errors: soFar.errors });
    };
    try {
      const job = { ...program, input, ...options };
      const run = await this.call<Run>('run', job, { signal, limit: milliseconds, onNews });
      const isLate = run.end === 'finished' && run.milliseconds > milliseconds;
      return { ...run, steps: soFar.steps || undefined, end: isLate ? 'time-limit' : run.end };
    } catch (error) {
      if (error instanceof Overdue) return { ...soFar, end: 'time-limit', milliseconds };
      throw error;
    }
  }

  private async attempt<T>(call: Call, options: ExchangeOptions): Promise<T> {
    options.signal?.throwIfAborted();
    const worker = await this.ready();
    options.signal?.throwIfAborted();
    let isSpent = false;
    const onNews = (news: News): void => {
      if (news.spent) isSpent = true;
      options.onNews?.(news);
    };
    try {
      return await exchange<T>(worker, call, { ...options, onNews });
    } catch (error) {
      isSpent = true;
      throw error;
    } finally {
      if (isSpent) this.replace(worker);
    }
  }

  private replace(worker: Sandboxed): void {
    worker.end();
    this.worker = undefined;
    this.ready().catch(() => undefined);
  }

  private ready(): Promise<Sandboxed> {
    this.worker ??= this.start().catch((error) => {
      this.worker = undefined;
      throw error;
    });
    return this.worker;
  }

  private async start(): Promise<Sandboxed> {
    const worker = await startSandboxed(this.address);
    try {
      await exchange(worker, { method: 'start', argument: this.archives });
      return worker;
    } catch (error) {
      worker.end();
      throw error;
    }
  }
}
