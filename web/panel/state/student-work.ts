// What a user has done on one puzzle. It is kept when the puzzle is replaced, and Undo restores both.
import type { ReactiveControllerHost } from 'lit';
import { Attempt, type AttemptListener } from './attempt.js';
import { Moves, type Referee } from './moves.js';
import type { Navigation } from './navigation.js';

/** As it is stored; docs/formats.md describes it. Whatever is empty or 0 is left out. */
export interface SavedWork {
  outcome?: 'solved' | 'shown';
  attempts?: number;
  hints?: number;
  wrong?: string[];
  verdict?: string;
  count?: string;
  /** The moves on the board of an exercise. */
  moves?: string;
  evidence?: string[];
  /** The moves in the Play view. A link has them only while that view is open. */
  played?: string;
  /** The solutions found in the Play view. */
  found?: string[];
}

const text = (value: unknown): string => (typeof value === 'string' ? value : '');
export const texts = (value: unknown): string[] =>
  Array.isArray(value) ? value.map(text).filter(Boolean) : [];
const tally = (value: unknown): number => (Number.isSafeInteger(value) ? Math.max(0, value as number) : 0);

export class StudentWork {
  readonly attempt: Attempt;
  readonly play: Moves;
  /** The moves in an exercise. They are separate from Play's moves, which go into links. */
  readonly trial: Moves;
  /** The moves of the Play view, saved while another puzzle is open. */
  played = '';

  private tried = '';

  constructor(
    host: ReactiveControllerHost,
    private readonly navigation: Navigation,
    listener: AttemptListener,
    referees: Record<'play' | 'trial', Referee>,
  ) {
    const setTried = (moves: string): void => {
      this.tried = moves;
      host.requestUpdate();
    };
    this.attempt = new Attempt(host, listener);
    this.trial = new Moves(host, { get: () => this.tried, set: setTried }, referees.trial);
    this.play = new Moves(
      host,
      { get: () => navigation.choiceIn('play'), set: (moves) => navigation.setChoiceIn('play', moves) },
      referees.play,
    );
  }

  get games(): Moves[] {
    return [this.play, this.trial];
  }

  get busy(): boolean {
    return this.games.some(({ busy }) => busy);
  }

  get saved(): SavedWork {
    const { outcome, attempts, hints, wrong, verdict, count } = this.attempt;
    const all = {
      outcome,
      attempts,
      hints,
      wrong,
      verdict,
      count,
      moves: this.tried,
      evidence: this.trial.found,
      played: this.play.now,
      found: this.play.found,
    };
    return Object.fromEntries(Object.entries(all).filter(([, value]) => value && `${value}`));
  }

  /** Values of the wrong type are ignored. Moves that Play already has, as from a link, stay. */
  set saved({ outcome, attempts, hints, wrong, verdict, count, moves, evidence, played, found }: SavedWork) {
    Object.assign(this.attempt, {
      outcome: outcome === 'solved' || outcome === 'shown' ? outcome : undefined,
      attempts: tally(attempts),
      hints: tally(hints),
      wrong: texts(wrong),
      verdict: text(verdict),
      count: text(count),
      lastChecked: undefined,
      feedback: undefined,
    });
    this.tried = text(moves);
    this.trial.restore(texts(evidence));
    if (!this.play.now) this.navigation.setChoiceIn('play', text(played));
    this.play.restore(texts(found));
  }
}
