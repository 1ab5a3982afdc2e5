// A program's run, as a recorder has noted it: any step, with its stack and data.
import type { Collection, Entry, Note, Value, Written } from '../runtime/notes.js';

export interface Call extends Note {
  caller?: Call;
  /** Among the notes. */
  index: number;
}

const fieldsOf = (value: Value | undefined): object => (typeof value === 'object' && value) || {};

export const refOf = (value?: Value): number | undefined => (fieldsOf(value) as { ref?: number }).ref;
export const isUnset = (value?: Value): boolean => 'unset' in fieldsOf(value);
export const isWritten = (value?: Value): value is Written => 'text' in fieldsOf(value);
const isCollection = (value?: Value): value is Collection => 'items' in fieldsOf(value);

export class Recording {
  /** Each is the innermost call at that step. */
  readonly steps: Call[] = [];
  /** If the run went on after the last line that was noted: how many lines had run by then. */
  cut?: number;
  /** The recorder's own error. */
  fault?: string;

  private runnable: number[] = [];
  private readonly versions = new Map<number, { index: number; collection: Collection }[]>();

  constructor(record: string) {
    const open: Call[] = [];
    for (const [index, line] of record.split('\n').filter(Boolean).entries()) {
      const entry: Entry = JSON.parse(line);
      if ('event' in entry) this.add({ ...entry, index, caller: open[entry.depth - 2] }, open);
      else Object.assign(this, entry);
    }
  }

  /** What a value holds at that step. Undefined if it is no collection. */
  open(value: Value | undefined, { index }: Call): Collection | undefined {
    if (isCollection(value)) return value;
    const versions = this.versions.get(refOf(value) ?? -1) ?? [];
    let [low, high] = [0, versions.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((versions[middle]?.index ?? 0) <= index) low = middle;
      else high = middle;
    }
    return versions[low]?.collection;
  }

  /** The next step that is not inside a call made from this one, or -1. */
  over(step: number): number {
    const { calls = 0 } = this.steps[step] ?? {};
    const isOutside = (later: Call): boolean => later.calls <= calls && later.event !== 'error';
    return this.steps.findIndex((later, at) => at > step && isOutside(later));
  }

  /** The first kept step of the call that this step is in. */
  startOfCall(step: number): Call | undefined {
    let first = this.steps[step];
    for (const earlier of this.steps.slice(0, step).reverse()) {
      if (earlier.calls > (first?.calls ?? 0)) continue;
      if (earlier.calls !== first?.calls || earlier.event === 'return') break;
      first = earlier;
    }
    return first;
  }

  /** A line such as `else:` has no code of its own, and stands for the next one that has. */
  codeFrom(line: number): number {
    return this.runnable.find((each) => each >= line) ?? line;
  }

  /** The next time that a line runs, or -1. */
  nextRunOf(line: number, step: number): number {
    return this.steps.findIndex((later, at) => at > step && later.line === line && later.event === 'line');
  }

  private add(call: Call, open: Call[]): void {
    const { steps, versions } = this;
    open[call.depth - 1] = call;
    // An error that nothing catches is shown once, where it began.
    while (call.event === 'error' && /raise|throw/.test(steps.at(-1)?.event ?? '')) steps.pop();
    if (call.event !== 'caller') steps.push(call);
    for (const [number, collection] of Object.entries(call.objects)) {
      const earlier = versions.get(Number(number)) ?? [];
      versions.set(Number(number), earlier);
      earlier.push({ index: call.index, collection });
    }
  }
}

/** The outermost first. */
export function stackOf(call: Call): Call[] {
  const stack: Call[] = [];
  for (let each: Call | undefined = call; each; each = each.caller) stack.unshift(each);
  return stack;
}
