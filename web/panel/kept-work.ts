// An exercise's work as a string that the host can keep and set again.
import type { ReactiveController } from 'lit';
import { writeBoard } from './state/link.js';
import type { PanelState } from './state/panel-state.js';
import type { Answered } from './state/session.js';
import type { SavedWork } from './state/student-work.js';

function read(work: string): SavedWork & { board?: unknown } {
  try {
    return { ...JSON.parse(work) };
  } catch {
    return {};
  }
}

export class KeptWork<Answer extends Answered> implements ReactiveController {
  /** Work that was set before the board was known. */
  private waiting?: string;
  /** The work that the host knows of. */
  private known = '';

  constructor(
    private readonly state: PanelState<Answer>,
    private readonly changed: (work: string) => void,
  ) {
    state.host.addController(this);
  }

  get text(): string {
    if (this.waiting !== undefined) return this.waiting;
    if (!this.state.isExercise) return '';
    const { saved } = this.state.work;
    return Object.keys(saved).length ? JSON.stringify({ board: this.board, ...saved }) : '';
  }

  set text(work: string) {
    // A host that binds the property gives back what it was just told.
    if (work === this.text) return;
    this.waiting = work;
    this.state.host.requestUpdate();
  }

  /** Work on another board is dropped: the author may have changed the exercise since. */
  hostUpdate(): void {
    if (this.waiting === undefined || !this.state.session.boardIsCurrent) return;
    const { board, ...saved } = read(this.waiting);
    this.waiting = undefined;
    this.state.openWork(board === this.board ? saved : {});
    this.known = this.text;
  }

  hostUpdated(): void {
    if (!this.state.session.boardIsCurrent || this.text === this.known) return;
    this.known = this.text;
    this.changed(this.known);
  }

  private get board(): string {
    return writeBoard(this.state.puzzle.format, this.state.board ?? '');
  }
}
