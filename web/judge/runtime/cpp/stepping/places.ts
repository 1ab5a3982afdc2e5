// Which instructions of a function begin a step.
import type { DebugInfo, Node } from './debug-info.js';
import type { Instruction } from './instructions.js';

export interface Place {
  /**
   * `turn` begins a loop's body that is on the loop's own line, and `loop` is a loop's way back. At
   * `closing`, variables are about to be destroyed or moved from.
   */
  kind: 'line' | 'turn' | 'loop' | 'closing' | 'exit';
  line: number;
  scopes: string[];
  /** The pad of the `catch` that it is in. */
  pad?: string;
}

/** Nothing may be put before the first ones. The last is the sanitizer's. */
export const NO_PLACE = /^ +\S+ = (phi|catchswitch|catchpad|cleanuppad) |!nosanitize/;
/** A move constructor, as in `return board;` */
const MOVES_INTO_RESULT = /C[12](B\w+?)?EO\w+\(ptr [^,]*%agg\.result/;

export class Places {
  /** In bytes, as the compiler counts columns. */
  private readonly lines: Uint8Array[];

  constructor(
    private readonly info: DebugInfo,
    source: string,
  ) {
    this.lines = source.split('\n').map((line) => new TextEncoder().encode(line));
  }

  locationOf(instruction?: Instruction): Node {
    return this.info.node(/!dbg (!\d+)/.exec(instruction?.text ?? '')?.[1]);
  }

  /** The rest of the line. */
  textAt({ line, column = '1' }: Node): string {
    return new TextDecoder().decode(this.lines[Number(line) - 1]?.subarray(Number(column) - 1));
  }

  /** For each instruction, the places that are reached just before it. */
  in(instructions: Instruction[]): Place[][] {
    const turns = this.turnsIn(instructions);
    let last = '';
    return instructions.map((instruction) => {
      const place = this.placeOf(instruction);
      if (!place) return [];
      if (turns.has(instruction)) place.kind = 'turn';
      const key = `${instruction.block} ${place.kind} ${place.line} ${place.scopes[0]}`;
      const closing = MOVES_INTO_RESULT.test(instruction.text)
        ? [{ ...place, kind: 'closing' as const }]
        : [];
      const isNew = key !== last;
      last = key;
      return [...(isNew ? [place] : []), ...closing];
    });
  }

  /**
   * A body's first instruction that is written after the condition. By then `x` has its value in `x : all`.
   */
  private turnsIn(instructions: Instruction[]): Set<Instruction> {
    const turns = instructions.flatMap(({ text }, at) => {
      const body = /^ +br i1 \S+, label %((?:for|while)\.body\d*)/.exec(text)?.[1];
      const { line, column } = this.locationOf(instructions[at - 1]);
      if (!body) return [];
      const first = instructions.slice(instructions.findIndex(({ block }) => block === body)).find((each) => {
        const location = this.locationOf(each);
        const isLater = location.line !== line || Number(location.column) > Number(column);
        return isLater && this.placeOf(each);
      });
      return first && this.placeOf(first)?.kind === 'line' && this.locationOf(first).line === line
        ? first
        : [];
    });
    return new Set(turns);
  }

  private placeOf(instruction: Instruction): Place | undefined {
    const { info } = this;
    const location = this.locationOf(instruction);
    const line = Number(location.line);
    if (!line || NO_PLACE.test(instruction.text) || !info.isStudents(info.node(location.scope)))
      return undefined;
    const kind = kindOf(instruction, this.textAt(location));
    return kind && { kind, line, scopes: info.scopesOf(location), pad: instruction.pad?.name };
  }
}

function kindOf({ text, pad }: Instruction, written: string): Place['kind'] | undefined {
  if (text.includes('!llvm.loop')) return 'loop';
  if (written.startsWith('}') || pad?.catches === false)
    return /\b(call|invoke) /.test(text) ? 'closing' : undefined;
  if (/ @(exit|_Exit|quick_exit)\(/.test(text)) return 'exit';
  // Any other jump only joins the parts of a statement.
  const isGlue = /^ +(br label|catchret)/.test(text) && !/^(break|continue|goto|return)\b/.test(written);
  return isGlue ? undefined : 'line';
}
