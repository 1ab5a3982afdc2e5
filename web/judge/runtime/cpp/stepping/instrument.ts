// Adds calls of the recorder to a program's LLVM code. By then the compiler has dealt with macros, templates
// and lambdas, so the student's text is never rewritten.
import { DebugInfo, type Node } from './debug-info.js';
import { type Instruction, instructionsIn } from './instructions.js';
import { NO_PLACE, type Place, Places } from './places.js';
import { type Type, Types } from './types.js';

export interface Variable {
  id: string;
  name: string;
  type: Type;
  line: number;
  /** None for a global one. */
  scope?: string;
  /** Of the `catch` that it is in. The compiler gives a `catch`'s parameter the scope around it. */
  pad?: string;
  isParameter: boolean;
  /** The compiler fills it with a pattern, until the program gives it a value. */
  startsUnset: boolean;
  /**
   * From the address that the recorder is given to the variable: `null` follows a pointer, a number is added.
   */
  path: (number | null)[];
}

/** The recorder's calls name these by their indexes. */
export interface ProgramMap {
  functions: { name: string; result?: Type }[];
  places: Place[];
  locals: Variable[];
  /** With the static variables of functions. */
  globals: Variable[];
}

export const STEPPING_FLAGS = [
  ...['-g', '-fstandalone-debug', '-gomit-unreferenced-methods', '-fno-discard-value-names'],
  ...['-ftrivial-auto-var-init=pattern', '-Xclang', '-disable-lifetime-markers'],
  // The optimiser runs later, when the calls of the recorder are there to hold the variables in memory.
  ...['-Xclang', '-disable-llvm-passes'],
];

/** `enter` gives the call's depth, by which the others know that an exception has ended deeper calls. */
const HOOKS = `
declare i32 @__step_enter(i32, ptr) nounwind
declare void @__step_at(i32, i32) nounwind
declare void @__step_declare(i32, i32, ptr) nounwind
declare void @__step_leave(i32, ptr) nounwind
`;
export const HOOK_NAMES = HOOKS.match(/__step_\w+/g) ?? [];

const DECLARATION = /^ +#dbg_declare\(ptr (%\S+), (!\d+), !DIExpression\((.*)\), (!\d+)\)/;

/** Optimising needs none of it, and it is three quarters of the text. */
const withoutMetadata = (code: string): string =>
  code
    .replace(/^(?: +#dbg_|!).*\n/gm, '')
    .replace(/^declare !dbg !\d+/gm, 'declare')
    .replace(/(?:,? ![\w.]+ !\d+)+(?=( \{)?$)/gm, '');

function hook({ pad }: Instruction, name: string, values: string): string {
  const bundle = pad ? ` [ "funclet"(token ${pad.name}) ]` : '';
  return `  call void @__step_${name}(i32 %__depth, ${values})${bundle}`;
}

class Instrumenter {
  readonly map: ProgramMap = { functions: [], places: [], locals: [], globals: [] };

  private readonly info: DebugInfo;
  private readonly types: Types;
  private readonly places: Places;

  /** `compiled` is the student's `source` after its repairs. */
  constructor(
    code: string,
    private readonly source: string,
    compiled: string,
  ) {
    this.info = new DebugInfo(code);
    this.types = new Types(this.info);
    this.places = new Places(this.info, compiled);
  }

  /** Gives the code of a table of their addresses. A constant that has none is given one. */
  listGlobals(code: string): string {
    const { info } = this;
    const stored = code.matchAll(/^(@\S+) = (?!.*thread_local).*!dbg (!\d+)/gm);
    const symbols = new Map(Array.from(stored, ([, symbol, id]) => [id, symbol]));
    const unit = info.node(/^!llvm\.dbg\.cu = !\{(!\d+)/m.exec(code)?.[1]);
    const [addresses, constants]: [string[], string[]] = [[], []];
    for (const { id, var: variable, expr = '' } of info.list(unit.globals)) {
      const node = info.node(variable);
      const value = /DW_OP_constu, (\d+)/.exec(expr)?.[1];
      const symbol = value ? `@__constant.${constants.length}` : symbols.get(id);
      if (!symbol || !node.name || !node.line || !info.isStudents(node)) continue;
      if (value) constants.push(`${symbol} = private constant i128 ${value}`);
      // A class's static member is declared in the class, and defined further down.
      const declared = node.declaration ? info.node(node.declaration) : node;
      const isLocal = info.scopesOf(declared).some((each) => info.node(each).spFlags);
      const global = {
        ...this.variableOf(node),
        line: Number(declared.line),
        scope: isLocal ? node.scope : undefined,
      };
      const owner = !isLocal && info.node(declared.scope).name;
      this.map.globals.push(owner ? { ...global, name: `${owner}::${global.name}` } : global);
      addresses.push(`ptr ${symbol}`);
    }
    const table = `@__globals = private constant [${addresses.length} x ptr] [${addresses.join(', ')}]`;
    return [...constants, table].join('\n');
  }

  /** The library's functions and those that the compiler writes stay as they are. */
  instrument(header: string, body: string): string {
    const node = this.info.node(/!dbg (!\d+)/.exec(header)?.[1]);
    if (!this.info.isStudents(node) || node.flags?.includes('Artificial')) return body;
    const [result] = this.info.list(this.info.node(node.type).types);
    const index = this.map.functions.length;
    // Here a constructor and a destructor return `this`, which the program does not see.
    const hasResult = (result?.tag || result?.name) && node.name?.replace('~', '') !== this.ownerOf(node);
    this.map.functions.push({
      name: this.nameOf(node),
      result: hasResult ? this.types.of(result.id) : undefined,
    });
    const instructions = instructionsIn(body);
    const before = instructions.map((): string[] => []);
    const afterAllocas = instructions.findIndex(({ text }) => !/^entry:|^ +\S+ = alloca /.test(text));
    before[afterAllocas]?.push(`  %__depth = call i32 @__step_enter(i32 ${index}, ptr @__globals)`);
    const declared = this.declare(instructions);
    const places = this.places.in(instructions);
    for (const [at, instruction] of instructions.entries()) {
      for (const place of places[at] ?? [])
        before[at]?.push(hook(instruction, 'at', `i32 ${this.map.places.push(place) - 1}`));
      before[at]?.push(...(declared.get(instruction) ?? []), ...leaving(instruction, header));
    }
    return instructions.flatMap(({ text }, at) => [...(before[at] ?? []), text]).join('\n');
  }

  /**
   * A variable is made known just before it is first written, so that it never shows what lay there before.
   */
  private declare(instructions: Instruction[]): Map<Instruction, string[]> {
    const hooks = new Map<Instruction, string[]>();
    const columnOf = ({ line, column }: Node): string => `${line}:${column}`;
    const filled = instructions.filter(({ text }) => text.includes('!annotation'));
    const unset = new Set(filled.map((instruction) => columnOf(this.places.locationOf(instruction))));
    for (const [at, instruction] of instructions.entries()) {
      const [, address, id, expression = '', location] = DECLARATION.exec(instruction.text) ?? [];
      if (!address) continue;
      const node = this.info.node(id);
      const steps = expression.matchAll(/DW_OP_deref|DW_OP_plus_uconst, (\d+)/g);
      const index = this.map.locals.length;
      this.map.locals.push({
        ...this.variableOf(node),
        pad: instruction.pad?.name,
        startsUnset: unset.has(columnOf(this.info.node(location))),
        path: Array.from(steps, ([, offset]) => (offset ? Number(offset) : null)),
      });
      const uses = ({ text }: Instruction): boolean =>
        !DECLARATION.test(text) && !NO_PLACE.test(text) && text.split(/[ ,()]/).includes(address);
      const first = (!node.arg && instructions.slice(at).find(uses)) || instruction;
      hooks.set(first, [...(hooks.get(first) ?? []), hook(first, 'declare', `i32 ${index}, ptr ${address}`)]);
    }
    return hooks;
  }

  private variableOf({ id = '', name = '', type, line, scope, arg }: Node): Variable {
    return {
      id,
      // A repair may have renamed it.
      name: this.source.includes(name) ? name : name.replace(/_$/, ''),
      type: this.types.of(type),
      line: Number(line ?? 0),
      scope,
      isParameter: arg !== undefined,
      startsUnset: false,
      path: [],
    };
  }

  private ownerOf({ scope }: Node): string | undefined {
    return this.info.node(scope).name?.replace(/<.*/, '');
  }

  /** A lambda that is alone on its line is called after the variable that it is given to. */
  private nameOf(node: Node): string {
    const owner = this.ownerOf(node);
    const line = this.places.textAt({ line: node.line });
    if (!owner && this.info.node(node.scope).tag?.includes('class'))
      return (line.match(/\]\s*[({]/g)?.length === 1 && /([\p{L}\w]+)\s*=\s*\[/u.exec(line)?.[1]) || 'lambda';
    return [owner, node.name?.replace(/(?<!operator<?)<[^=<].*/, '')].filter(Boolean).join('::');
  }
}

/** A large result lies at the address that the caller has given. Any other is put in memory to be read. */
function leaving(instruction: Instruction, header: string): string[] {
  const returned = /^ +ret (.*?)(, !.*)?$/.exec(instruction.text)?.[1];
  if (!returned) return [];
  if (returned === 'void')
    return [hook(instruction, 'leave', `ptr ${header.includes('%agg.result') ? '%agg.result' : 'null'}`)];
  return [`  store ${returned}, ptr @__result`, hook(instruction, 'leave', 'ptr @__result')];
}

export function instrumented(
  code: string,
  source: string,
  compiled: string,
): { code: string; map: ProgramMap } {
  const instrumenter = new Instrumenter(code, source, compiled);
  const globals = instrumenter.listGlobals(code);
  const changed = code.replace(
    /^(define .*\{)\n([\s\S]*?)\n\}$/gm,
    (_, header, body) => `${header}\n${instrumenter.instrument(header, body)}\n}`,
  );
  const result = '@__result = private global i128 0, align 16';
  return { code: [withoutMetadata(changed), globals, result, HOOKS].join('\n'), map: instrumenter.map };
}
