// The judging of a whole file of several games. It outlives the edits of the file, so that its list
// of games stays on screen.
import type { Arguments } from '../../solver/api.js';
import { ask } from '../../solver/client.js';
import type { Judgement, Result, Success } from '../../solver/results.js';

export class FileRun {
  games = 0;
  state: 'waiting' | 'running' | 'cancelled' | 'done' = 'waiting';
  progress = 0;
  /** Only while it is true of the whole text. */
  result?: Success<Judgement>;
  /** A letter a game; a space, or nothing, where the verdict is not known. */
  verdicts = '';

  private job = new AbortController();

  constructor(
    private readonly changed: () => void,
    private readonly judged: (result: Result<Judgement>) => void,
  ) {}

  async start(...args: Arguments<'judge'>): Promise<void> {
    this.enter('running');
    const onProgress = (progress: number): void => {
      this.progress = progress;
      this.changed();
    };
    const result = await ask('judge', args, { signal: this.job.signal, onProgress });
    this.enter(result.ok ? 'done' : 'cancelled');
    if (result.ok) Object.assign(this, { result, verdicts: result.verdicts });
    this.judged(result);
  }

  cancel(): void {
    this.enter('cancelled');
  }

  /** The text has changed: in one game, or anywhere. */
  outdate(game?: number): void {
    const { verdicts } = this;
    this.verdicts = game === undefined ? '' : `${verdicts.slice(0, game)} ${verdicts.slice(game + 1)}`;
    if (game === undefined || this.state !== 'cancelled') this.enter('waiting');
  }

  private enter(state: FileRun['state']): void {
    this.job.abort();
    this.job = new AbortController();
    Object.assign(this, { state, progress: 0, result: undefined });
    this.changed();
  }
}
