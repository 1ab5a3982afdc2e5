// Reads what Clang and its linker have printed.
import { MOST_WARNINGS } from '../protocol.js';
import type { Problem, Warning } from '../types.js';
import { needsGcc } from './gcc.js';

export interface Diagnostic {
  message: string;
  /** With its place, its excerpt and its notes. */
  text: string;
}

/** One that is in the student's code. */
export interface Placed extends Diagnostic {
  line: number;
  /** From 0, in characters. */
  column: number;
}

const MOST_ERRORS_SHOWN = 5;

/** The warnings that point to a mistake and not to a style, by their own names. */
const MISTAKES = [
  ...[
    'uninitialized',
    'sometimes-uninitialized',
    'return-type',
    'return-stack-address',
    'infinite-recursion',
  ],
  ...['parentheses', 'bitwise-conditional-parentheses', 'logical-not-parentheses', 'string-compare'],
  ...['unused-comparison', 'unused-value', 'unused-result', 'empty-body', 'for-loop-analysis'],
  ...['tautological-compare', 'tautological-overlap-compare', 'tautological-constant-compare'],
  ...['tautological-constant-out-of-range-compare', 'constant-logical-operand', 'pointer-bool-conversion'],
  ...['array-bounds', 'sizeof-array-argument', 'sizeof-pointer-memaccess', 'memset-transposed-args'],
  ...['format', 'format-extra-args', 'format-insufficient-args', 'format-invalid-specifier'],
  ...['division-by-zero', 'integer-overflow', 'shift-count-overflow', 'xor-used-as-pow'],
  ...['multichar', 'string-plus-int', 'unsequenced'],
];
export const WARNING_FLAGS = MISTAKES.map((name) => `-W${name}`);
/** Both have 64 bits. */
const LONG_FOR_LONG_LONG = /specifies type '(unsigned )?long[ \w*]*' but .*'(unsigned )?long[ \w*]*'\)? \[/;

export function diagnosticsIn(messages: string, severity: 'error' | 'warning'): Diagnostic[] {
  const texts = messages
    .replace(/^\d+ .* generated\.\n?/m, '')
    .split(/^(?=\S+: (?:fatal )?(?:error|warning): )/m);
  return texts.flatMap((text) => {
    const [, found, message = ''] = /^\S+: (?:fatal )?(error|warning): (.*)/.exec(text) ?? [];
    return found === severity ? [{ message, text }] : [];
  });
}

export function placedIn(source: string, diagnostics: Diagnostic[]): Placed[] {
  const lines = source.split('\n');
  return diagnostics.flatMap((diagnostic) => {
    const [, line, bytes] = /^main\.cpp:(\d+):(\d+): /.exec(diagnostic.text) ?? [];
    if (!line) return [];
    const before = new TextEncoder().encode(lines[Number(line) - 1]).subarray(0, Number(bytes) - 1);
    return { ...diagnostic, line: Number(line), column: new TextDecoder().decode(before).length };
  });
}

/** `messages` are about `repaired`, but a warning quotes only what the student has written. */
export function warningsIn(messages: string, source: string, repaired: string): Warning[] {
  const [own, compiled] = [source.split('\n'), repaired.split('\n')];
  const isMistake = ({ message }: Diagnostic): boolean =>
    MISTAKES.some((name) => message.endsWith(`[-W${name}]`)) && !LONG_FOR_LONG_LONG.test(message);
  const warnings = placedIn(repaired, diagnosticsIn(messages, 'warning').filter(isMistake)).map(
    ({ line, message, text }) => {
      const [withoutNotes = ''] = text.split(/^(?=\S)/m);
      if (own[line - 1] === compiled[line - 1]) return { line, text: withoutNotes.trimEnd() };
      const named = message.replace(/\b(\w+)_\b/g, (name, stem) => (source.includes(name) ? name : stem));
      return {
        line,
        text: `main.cpp:${line}: warning: ${named}\n${`${line}`.padStart(5)} | ${own[line - 1]}`,
      };
    },
  );
  // A template or a macro repeats its warning at each use.
  const distinct = new Map(warnings.map((warning) => [warning.text, warning]));
  return [...distinct.values()].sort((a, b) => a.line - b.line).slice(0, MOST_WARNINGS);
}

/** The first line of code that has the name. */
export function lineNaming(name: string, source: string): number | undefined {
  const code = source.replace(/\/\/.*|\/\*[\s\S]*?\*\//g, (comment) => comment.replace(/.+/g, ''));
  return code.split('\n').findIndex((text) => text.split(/\W+/).includes(name)) + 1 || undefined;
}

/** `symbol` is as in `int Grid::at<int>(int, int) const`. `code` is the program's LLVM code. */
function undefinedProblem(symbol: string, source: string, code: string): Problem {
  let name = symbol.replaceAll('(anonymous namespace)::', '');
  for (let before = ''; before !== name; )
    [before, name] = [name, name.replace(/(?<!operator<?)<[^<>]*>/, '')];
  name = /[\w:~]*operator\b.+?(?=\()|[\w:~]+(?=\(|$)/.exec(name)?.[0] ?? name;
  // A function of C has no parameters in its symbol. A header has promised it, and not the student.
  const isLibrarys = name.startsWith('std::') || code.includes(` @${symbol}(`);
  const word = /\boperator\b|\w+$/.exec(name)?.[0] ?? name;
  return { kind: isLibrarys ? 'not-gcc' : 'undefined', text: name, line: lineNaming(word, source) };
}

export function problemIn(messages: string, source: string, code = ''): Problem {
  const errors = diagnosticsIn(messages, 'error');
  const [first] = errors;
  if (/maximum memory too small/.test(messages)) return { kind: 'memory', text: '' };
  const symbol = /: undefined symbol: (.*)/.exec(first?.message ?? '')?.[1];
  if (symbol) return undefinedProblem(symbol, source, code);
  const text = errors
    .slice(0, MOST_ERRORS_SHOWN)
    .map((error) => error.text)
    .join('')
    .slice(0, 10_000);
  // An error inside a header is followed by notes that lead back to the student's line.
  const line = Number(/^main\.cpp:(\d+):/m.exec(text)?.[1]) || undefined;
  return { kind: needsGcc(first?.message ?? '', source) ? 'not-gcc' : 'compile', text, line };
}
