// From a student's source to optimised LLVM code, taking what GCC takes.
import type { Problem, Warning } from '../types.js';
import { diagnosticsIn, placedIn, problemIn, WARNING_FLAGS, warningsIn } from './diagnostics.js';
import { COMPILE_FLAGS, treeOf } from './flags.js';
import { emptyHeadersFor } from './gcc.js';
import { repaired } from './repairs.js';
import type { Tool } from './tools.js';

const FLAGS = [
  ...[...COMPILE_FLAGS, ...WARNING_FLAGS, '-idirafter', 'gcc'],
  // There is no SIMD here, and GCC's -O2 does not unroll loops either.
  ...['-fno-vectorize', '-fno-slp-vectorize', '-fno-unroll-loops'],
  ...['-ferror-limit=200', '-fno-color-diagnostics', '-S', '-emit-llvm', 'main.cpp', '-o', 'main.ll'],
];
/** Even <iostream> alone is slower to read than the precompiled header, so every program gets that. */
const AS_CPP20 = ['-include-pch', '/sys/stdc++.pch', '-Xclang', '-fno-validate-pch'];
const AS_CPP17 = ['-std=gnu++17', '-include', 'bits/stdc++.h'];
/** What C++20's changes to overloads and types give. Only these are worth C++17's slower compile. */
const MAYBE_CPP17 = /no matching|no viable|invalid operands|deleted|operator .* ambiguous|char8_t|\/sys\//;
const MOST_REPAIRS = 8;

/** `compiled` is the source after its repairs. */
export type Translated = { code: string; compiled: string; warnings: Warning[] } | { problem: Problem };

export async function translate(tool: Tool, source: string, moreFlags: string[]): Promise<Translated> {
  const gcc = treeOf(emptyHeadersFor(source));
  const compile = (text: string, dialect: string[]) =>
    tool('clang++', [...FLAGS, ...dialect, ...moreFlags], { gcc, 'main.cpp': text });

  let text = source;
  let result = await compile(text, AS_CPP20);
  for (let repairs = 0; !result.made && repairs < MOST_REPAIRS; repairs++) {
    const next = repaired(text, placedIn(text, diagnosticsIn(result.messages, 'error')));
    if (next === text) break;
    text = next;
    result = await compile(text, AS_CPP20);
  }
  const errors = diagnosticsIn(result.messages, 'error');
  const isWorthCpp17 =
    errors.length > 0 && errors.every((error) => MAYBE_CPP17.test(error.text.replace(/\n[\s\S]*/, '')));
  const { made, messages } = isWorthCpp17 ? await compile(text, AS_CPP17) : result;
  if (!made) return { problem: problemIn(result.messages, source) };
  const code = new TextDecoder().decode(made['main.ll'] as Uint8Array);
  return { code, compiled: text, warnings: warningsIn(messages, source, text) };
}
