// GCC takes some code that Clang refuses. Clang's errors say where. No repair moves a line.
import type { Placed } from './diagnostics.js';

/** Before C++20 these were free even with all the headers included, and contests still use C++17. */
const NEW_NAMES =
  /^(numbers|ranges|views|span|lerp|midpoint|erase(_if)?|identity|endian|format|popcount|rot[lr]|ssize)$/;
const NEW_KEYWORDS = /^(concept|requires|const(eval|init)|co_(await|return|yield)|char8_t)\b/;
/** These are left out of the precompiled header, to keep the download small. */
const RARE_NAMES = /^(any|atomic|mutex|regex|smatch|thread)$/;
const MATHS = /(?<![\w.:])(?:std::)?(pow|sqrt|log2|ceil|floor|round)(?=\s*\()/g;
const ZEROED_ARRAY = /\b(\w+)((?:\s*\[[^\]]*\])+)\s*=?\s*\{+\s*(?:0|false)?\s*\}+/g;

/** Leaves comments, quoted texts and the names of headers alone. */
function replacedInCode(source: string, pattern: string, replacement: string): string {
  const other = String.raw`//.*|/\*[^]*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'|#\s*include.*`;
  return source.replace(new RegExp(`(${other})|${pattern}`, 'g'), (_, kept) => kept ?? replacement);
}

/** Clang takes `count < 3` for the start of the library's template. In brackets, it finds the clash. */
function withComparisons(source: string, name: string): string {
  const isVariable = new RegExp(String.raw`\b${name}\s*[=;,[]`).test(source);
  return isVariable
    ? replacedInCode(source, String.raw`(?<![\w.]|::|->)${name}(?=\s*<[^<=])`, `(${name})`)
    : source;
}

/** The library's own uses of the name stay. */
function withRenamed(source: string, name: string): string {
  return replacedInCode(source, String.raw`\b(?<!std\s*::\s*)(?!(?<=\.|->)${name}\()${name}\b`, `${name}_`);
}

/** The source is unchanged if none of its errors is of these kinds. */
export function repaired(source: string, errors: Placed[]): string {
  // Every program gets all the headers, so it meets names that it did not ask for.
  const isUnasked = (name: string, { text: notes }: Placed): boolean =>
    notes.includes('/sys/include/') && (!/bits\/(std|ext)c\+\+\.h/.test(source) || NEW_NAMES.test(name));
  let lines = source.split('\n');
  // Clang may give several errors at one place, and repeats each for a template's or a macro's uses.
  const distinct = new Map(errors.map((error) => [`${error.line}:${error.column}:${error.message}`, error]));
  const renamed = new Set<string>();
  const compared = new Set<string>();
  const zeroing = new Set<number>();
  // From the end, so that an insertion moves no place that is still to come.
  for (const error of [...distinct.values()].sort((a, b) => b.column - a.column)) {
    const { line, column, message, text: notes } = error;
    const [before, rest] = [lines[line - 1]?.slice(0, column), lines[line - 1]?.slice(column) ?? ''];
    const keyword = /^expected/.test(message) && NEW_KEYWORDS.exec(rest)?.[0];
    const beforeAngle = message === "expected '>'" && /(\w+)\s*<[^<]*$/.exec(before ?? '')?.[1];
    const name = /'(\w+)'/.exec(message)?.[1] ?? '';
    if (/^reference to .* is ambiguous/.test(message) && isUnasked(name, error)) {
      compared.add(name);
      if (rest.startsWith(name)) lines[line - 1] = `${before} ::${rest}`;
      // It comes from a macro.
      else renamed.add(name);
    } else if (/^redefinition of .* as different kind/.test(message) && isUnasked(name, error))
      renamed.add(name);
    else if (beforeAngle) compared.add(beforeAngle);
    else if (RARE_NAMES.test(name))
      lines = lines.map((text) => text.replace('bits/stdc++.h', 'bits/extc++.h'));
    else if (keyword) renamed.add(keyword);
    else if (/type specifier is required/.test(message) && /^main\b/.test(rest))
      lines[line - 1] = `${before}signed ${rest}`;
    else if (/variable-sized object may not be initialized/.test(message)) zeroing.add(line - 1);
    else if (/variable length array|constant expression/.test(message + notes))
      lines = lines.map((text, index) =>
        index === line - 1 || /^\s*(static )?(const|constexpr|#define)\b/.test(text)
          ? text.replace(MATHS, '__constant::$1')
          : text,
      );
  }
  const zeroed = (text: string, line: number): string =>
    text.replace(ZEROED_ARRAY, `$1$2, *__$1${line} = (__builtin_memset($1, 0, sizeof $1), nullptr)`);
  const code = lines.map((text, line) => (zeroing.has(line) ? zeroed(text, line) : text)).join('\n');
  return [...renamed].reduce(withRenamed, [...compared].reduce(withComparisons, code));
}
