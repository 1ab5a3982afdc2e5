// From a student's source to a program, and back from a place in the program to its line.
import { MEMORY_BYTES } from '../protocol.js';
import type { Problem, Warning } from '../types.js';
import type { Archive } from '../worker/archive.js';
import { CHECK_NAMES } from './checks.js';
import { lineNaming, problemIn } from './diagnostics.js';
import { COMPILE_FLAGS, LIBRARIES } from './flags.js';
import { translate } from './front-end.js';
import { hasMemory64, lowered } from './memory64.js';
import { HOOK_NAMES, instrumented, type ProgramMap, STEPPING_FLAGS } from './stepping/instrument.js';
import { startTools } from './tools.js';
import { globalsIn, largestLocalLine } from './variables.js';

export interface Executable {
  binary: Uint8Array<ArrayBuffer>;
  /** Where a huge local array is declared. The program would crash only at some later line. */
  hugeLocalLine?: number;
  warnings: Warning[];
  /** Of a program that can note its steps. */
  map?: ProgramMap;
}

export type Built = Executable | { problem: Problem };

export interface Compiler {
  compile(source: string, toRecord?: boolean): Promise<Built>;
  /** The innermost line of the student's among these offsets in the binary. */
  lineOf(binary: Uint8Array, trace: number[]): Promise<number | undefined>;
}

const LINK_FLAGS = [
  '-mwasm64',
  // The stack comes first and grows down, so that an overflow leaves memory and traps.
  ...['--stack-first', '-z', `stack-size=${MEMORY_BYTES}`, `--max-memory=${2 * MEMORY_BYTES}`],
  ...['--export=__stack_pointer', '--allow-undefined-file=imports.txt'],
  ...['__cxa_throw', 'pthread_create', 'pthread_join'].map((name) => `--wrap=${name}`),
  ...['main.o', '/sys/start.o', ...LIBRARIES.map((name) => `/sys/${name}.a`)],
];
const BACK_END_FLAGS = [...COMPILE_FLAGS, '-w', '-fno-sanitize=all', '-c', 'main.ll', '-o', 'main.o'];
const ALREADY_OPTIMISED = ['-Xclang', '-disable-llvm-passes'];

function tooLarge(code: string, source: string): Problem | undefined {
  const globals = globalsIn(code);
  const [largest] = globals;
  if (!largest || globals.reduce((sum, { bytes }) => sum + bytes, 0) <= MEMORY_BYTES) return undefined;
  return {
    kind: 'memory',
    text: `${largest.name}: ${Math.round(largest.bytes / 2 ** 20)} MB`,
    line: lineNaming(largest.name, source),
  };
}

/** Debugging information counts from the start of the code section's contents. */
function codeOffset(binary: Uint8Array): number {
  const CODE_SECTION = 10;
  let offset = 8;
  while (offset < binary.length) {
    const section = binary[offset++];
    let size = 0;
    for (let shift = 0, byte = 128; byte >= 128; shift += 7) {
      byte = binary[offset++] ?? 0;
      size |= (byte & 127) << shift;
    }
    if (section === CODE_SECTION) break;
    offset += size;
  }
  return offset;
}

export async function startCompiler(archive: Archive): Promise<Compiler> {
  const tool = await startTools(archive);
  const ofLibraries = new TextDecoder().decode(archive.bytes('sys/imports.txt'));
  const imports = [ofLibraries, ...CHECK_NAMES, ...HOOK_NAMES].join('\n');

  return {
    async compile(source, toRecord) {
      const translated = await translate(tool, source, toRecord ? STEPPING_FLAGS : []);
      if ('problem' in translated) return translated;
      const { compiled, warnings } = translated;
      if (translated.code.includes(' presplitcoroutine ') && toRecord)
        return { problem: { kind: 'coroutine', text: '' } };
      const { code, map } = toRecord
        ? instrumented(translated.code, source, compiled)
        : { ...translated, map: undefined };
      if (!/^(define .*)?@__main_(void|argc_argv)\b/m.test(code))
        return { problem: { kind: 'compile', text: "undefined reference to 'main'" } };
      const problem = tooLarge(code, source);
      if (problem) return { problem };
      const flags = [...BACK_END_FLAGS, ...(toRecord ? ['-O1'] : ALREADY_OPTIMISED)];
      const object = await tool('clang++', flags, { 'main.ll': code });
      const { made, messages } = object.made
        ? await tool('wasm-ld', [...LINK_FLAGS, '-o', 'main.wasm'], {
            ...object.made,
            'imports.txt': imports,
          })
        : object;
      if (!made) return { problem: problemIn(messages, source, code) };
      const binary = made['main.wasm'] as Uint8Array<ArrayBuffer>;
      const hugeLocalLine = largestLocalLine(code, MEMORY_BYTES / 16);
      return {
        binary: hasMemory64() ? binary : await lowered(binary, archive),
        hugeLocalLine,
        warnings,
        map,
      };
    },
    async lineOf(binary, trace) {
      const start = codeOffset(binary);
      const addresses = trace.map((offset) => `0x${(offset - start).toString(16)}`);
      const { messages } = await tool('addr2line', ['-i', '-e', 'main.wasm', ...addresses], {
        'main.wasm': binary,
      });
      return Number(/main\.cpp:([1-9]\d*)/.exec(messages)?.[1]) || undefined;
    },
  };
}
