// Undo and redo over immutable states.

const MOST_STEPS = 200;
/** Characters of text, so that edits to a large file cannot pile up without bound. */
const MOST_WEIGHT = 40_000_000;

export class History<State extends { text: string }> {
  private readonly past: State[] = [];
  private future: State[] = [];
  private gesture: unknown;

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Call before a change. Changes in a row with the same `gesture`, such as a drag, are one step. */
  record(before: State, gesture?: unknown): void {
    this.future = [];
    if (gesture !== undefined && gesture === this.gesture) return;
    this.gesture = gesture;
    this.past.push(before);
    let weight = this.past.reduce((sum, { text }) => sum + text.length, 0);
    while (this.past.length > MOST_STEPS || weight > MOST_WEIGHT)
      weight -= this.past.shift()?.text.length ?? weight;
  }

  undo(current: State): State | undefined {
    return this.move(current, this.past, this.future);
  }

  redo(current: State): State | undefined {
    return this.move(current, this.future, this.past);
  }

  private move(current: State, from: State[], to: State[]): State | undefined {
    this.gesture = undefined;
    const state = from.pop();
    if (state) to.push(current);
    return state;
  }
}
