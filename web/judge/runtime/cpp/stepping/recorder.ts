// Answers the calls that instrument.ts has added to a program, and writes the record of its steps.
import { type Entry, MOST_CALLERS, MOST_STEPS, type Note } from '../../notes.js';
import type { RecordOptions } from '../../types.js';
import type { Memory } from '../memory.js';
import { Exit } from '../system.js';
import { type Call, declare, scopeOf } from './calls.js';
import type { Item } from './containers.js';
import type { ProgramMap, Variable } from './instrument.js';
import { Objects } from './objects.js';
import type { Place } from './places.js';
import { Reader } from './values.js';

/** Values read and written, in all the steps together. A program with much data gets fewer steps. */
const MOST_WORK = 3_000_000;

type Imports = Record<string, (...values: never[]) => unknown>;

export interface Surroundings {
  memory: Memory;
  /** In bytes. */
  printed(): number;
  send(line: string): void;
}

export class Recorder {
  private state: 'waiting' | 'noting' | 'cut' | 'ended' = 'waiting';
  private readonly calls: Call[] = [];
  private readonly objects = new Objects();
  private globals?: (Variable & Item)[];
  private lines = 0;
  private steps = 0;
  /** The notes for an error, made before the destructors on its way out could spoil the variables. */
  private lastSnapshot?: { notes: Note[]; calls: Call[] };

  constructor(
    private readonly map: ProgramMap,
    private readonly options: RecordOptions,
    private readonly around: Surroundings,
  ) {}

  begin(): void {
    const lines = this.map.places.filter(({ kind }) => kind !== 'closing').map(({ line }) => line);
    this.write({ runnable: [...new Set(lines)].sort((first, second) => first - second) });
  }

  /** A call that stops the program does so by throwing, and destructors run on the way out. */
  importsWith(others: Imports): Imports {
    const watched = Object.entries(others).map(([name, call]) => [
      name,
      (...values: never[]) => {
        try {
          return call(...values);
        } catch (error) {
          this.stop();
          throw error;
        }
      },
    ]);
    return { ...Object.fromEntries(watched), ...this.hooks };
  }

  private readonly hooks = {
    __step_enter: (index: number, table: bigint): number => {
      const addressOf = (at: number): number => Number(this.around.memory.word(table, at));
      this.globals ??= this.map.globals.map((variable, at) => ({ ...variable, address: addressOf(at) }));
      return this.calls.push({ of: this.map.functions[index] as Call['of'], declared: [], passed: [] });
    },
    __step_at: (depth: number, index: number): void => {
      const call = this.callAt(depth);
      if (call) this.reach(call, this.map.places[index] as Place);
    },
    __step_declare: (depth: number, index: number, address: bigint): void => {
      const call = this.callAt(depth);
      if (call) declare(call, this.map.locals[index] as Variable, Number(address), this.word);
    },
    __step_leave: (depth: number, result: bigint): void => {
      const call = this.callAt(depth);
      this.beginIfDue();
      if (depth === 1 && call?.of.name === 'main') this.end('end');
      else if (call?.place) this.step('return', Number(result));
      this.calls.pop();
    },
  };

  /** Of something that happens within the present line, which it gives. */
  tell(event: 'throw' | 'index'): number | undefined {
    this.step(event);
    if (event === 'throw' && this.state !== 'ended') this.lastSnapshot = this.snapshot();
    return this.calls.at(-1)?.place?.line;
  }

  /** The last step, also of a run that was cut long before. Gives its line. */
  noteError(line?: number): number | undefined {
    const { notes } = this.lastSnapshot ?? this.snapshot();
    const last = notes.at(-1);
    if (!last) return line;
    Object.assign(last, { event: 'error', line: line ?? last.line, printed: this.around.printed() });
    for (const note of notes) this.write(note);
    return last.line;
  }

  private readonly word = (address: number): number => Number(this.around.memory.word(BigInt(address)));

  private callAt(depth: number): Call | undefined {
    if (this.calls.length > depth) this.calls.length = depth;
    return this.state === 'ended' ? undefined : this.calls[depth - 1];
  }

  private reach(call: Call, place: Place): void {
    const { kind, line, scopes } = place;
    if (kind === 'closing') {
      if (this.state !== 'noting' || call.closed || !call.place) return;
      const note = this.noteOf('caller', this.calls.length, this.objects);
      call.closed = { globals: {}, locals: note.locals, roles: note.roles };
      this.write(note);
      return;
    }
    // A place that comes again within one line is a loop's next turn.
    const isStep = kind === 'turn' || line !== call.place?.line || call.passed.includes(place);
    if (isStep) Object.assign(call, { passed: [], closed: undefined });
    call.passed.push(place);
    if (kind === 'loop') call.declared = call.declared.filter(([{ scope = '' }]) => scopes.includes(scope));
    call.place = place;
    // The exception has been caught.
    if (this.lastSnapshot?.calls.includes(call)) this.lastSnapshot = undefined;
    if (isStep) {
      this.lines++;
      this.beginIfDue(line);
      this.step('line');
    }
    if (kind === 'exit') this.end('exit');
  }

  /** Without a line, at the end of a call. */
  private beginIfDue(line?: number): void {
    if (this.state !== 'waiting') return;
    const { after = 0, line: awaited = line, calls = this.calls.length } = this.options;
    if (this.lines < after + (line ? 1 : 0) || line !== awaited || this.calls.length > calls) return;
    this.state = 'noting';
    for (let depth = 1; depth < this.calls.length; depth++)
      this.write(this.noteOf('caller', depth, this.objects));
  }

  private step(event: Note['event'], result?: number): void {
    if (this.state !== 'noting' || !this.calls.at(-1)?.place) return;
    if (this.steps++ < MOST_STEPS && this.objects.work < MOST_WORK) {
      this.write(this.noteOf(event, this.calls.length, this.objects, result));
      return;
    }
    this.state = 'cut';
    // This line is the first of those that are left out.
    this.write({ cut: this.lines - (event === 'line' ? 1 : 0) });
    if (this.options.toError) return;
    this.stop();
    throw new Exit(0);
  }

  private end(event: 'end' | 'exit'): void {
    this.step(event);
    this.stop();
  }

  private stop(): void {
    this.lastSnapshot ??= this.snapshot();
    this.state = 'ended';
  }

  /** It stands alone, with all its objects, since it may be written much later or never. */
  private snapshot(): { notes: Note[]; calls: Call[] } {
    const { calls } = this;
    const isHidden = this.state === 'waiting' && this.options.after !== undefined;
    // A call that has no place yet has failed on its way in.
    const depths = isHidden ? [] : [...calls.keys()].filter((at) => calls[at]?.place).map((at) => at + 1);
    const kept = [...depths.slice(0, 1), ...depths.slice(1).slice(-MOST_CALLERS)];
    const objects = new Objects();
    const notes = kept.map((depth, index) => ({
      ...this.noteOf('caller', depth, objects),
      depth: index + 1,
    }));
    return { notes, calls: [...calls] };
  }

  private noteOf(event: Note['event'], depth: number, objects: Objects, resultAt?: number): Note {
    const call = this.calls[depth - 1] as Call;
    const reader = new Reader(this.around.memory.view(BigInt(0)), objects);
    // An array is mostly declared far out, and handed down through many calls.
    const callers = this.calls.slice(0, Math.min(depth, MOST_CALLERS));
    const isClosed = call.closed && objects === this.objects;
    const living = call.closed ? { ...call, declared: [] } : call;
    const scope = scopeOf(living, callers, this.globals ?? [], reader, this.word);
    const { name, result: type } = call.of;
    return {
      ...{ event, line: call.place?.line ?? 0, name, depth, calls: depth },
      ...(isClosed ? { ...call.closed, globals: scope.globals } : scope),
      result: type && resultAt ? reader.read({ type, address: resultAt }, false) : undefined,
      objects: reader.changed,
      printed: this.around.printed(),
    } as Note;
  }

  private write(entry: Entry): void {
    const line = `${JSON.stringify(entry)}\n`;
    this.objects.work += line.length / 4;
    this.around.send(line);
  }
}
