// Clang and its linker.
import type { Tree } from '@yowasp/clang';
import { MEMORY_BYTES } from '../protocol.js';
import type { Problem } from '../types.js';
import type { Archive } from '../worker/archive.js';
import { COMPILE_FLAGS } from './flags.js';

export type Built = { binary: Uint8Array } | { problem: Problem };

export interface Compiler {
  compile(source: string): Promise<Built>;
  /** The innermost line of the student's among these offsets in the binary. */
  lineOf(binary: Uint8Array, trace: number[]): Promise<number | undefined>;
}

const STACK_BYTES = 16 * 2 ** 20;
const LINK_FLAGS = [
  `-Wl,-z,stack-size=${STACK_BYTES},--stack-first,--max-memory=${STACK_BYTES + MEMORY_BYTES}`,
  '-Wl,--export=__stack_pointer',
  '-lc-printscan-long-double',
];
const PRECOMPILED = ['-include-pch', 'stdc++.pch', '-Xclang', '-fno-validate-pch'];
const NAME_CLASH = /error: .*(ambiguous|redefinition|redeclar|conflict)/;

function problemOf(messages: string): Problem {
  // An error inside a header is followed by notes that lead back to the student's line.
  const fromError = messages.slice(Math.max(0, messages.search(/^.*error: /m)));
  const line = Number(/^main\.cpp:(\d+):/m.exec(fromError)?.[1]) || undefined;
  const kind = /maximum memory too small/.test(messages) ? 'memory' : 'compile';
  return { kind, text: fromError.slice(0, 10_000), line };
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
  const { commands } = await archive.load<typeof import('@yowasp/clang')>('bundle.js');
  await commands['clang++'](undefined, {}, { fetchProgress() {} });
  const include = {
    bits: { 'stdc++.h': archive.bytes('bits/stdc++.h') },
    __assertion_handler: archive.bytes('__assertion_handler'),
  };

  async function tool(name: keyof typeof commands, flags: string[], files: Tree) {
    const decoder = new TextDecoder();
    let messages = '';
    const print = (bytes: Uint8Array | null): void => {
      if (bytes) messages += decoder.decode(bytes, { stream: true });
    };
    try {
      const made = await commands[name](flags, files, { stdout: print, stderr: print, decodeASCII: false });
      return { made, messages };
    } catch (error) {
      return { messages: messages || `error: ${error}` };
    }
  }

  async function build(source: string, extraFlags: string[]): Promise<Built> {
    const flags = [
      ...COMPILE_FLAGS,
      ...extraFlags,
      ...LINK_FLAGS,
      '-w',
      '-ferror-limit=5',
      '-fno-color-diagnostics',
    ];
    const files = { include, 'stdc++.pch': archive.bytes('stdc++.pch'), 'main.cpp': source };
    const { made, messages } = await tool('clang++', [...flags, 'main.cpp', '-o', 'main.wasm'], files);
    const binary = made?.['main.wasm'];
    return binary instanceof Uint8Array ? { binary } : { problem: problemOf(messages) };
  }

  return {
    // Even <iostream> alone is slower to read than the precompiled header, so every program gets that,
    // unless a name that the program did not ask for clashes with one of its own.
    async compile(source) {
      const built = await build(source, PRECOMPILED);
      const clash = 'problem' in built && NAME_CLASH.test(built.problem.text);
      return clash && !source.includes('bits/stdc++.h') ? build(source, []) : built;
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
