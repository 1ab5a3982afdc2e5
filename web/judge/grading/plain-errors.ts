// The errors that beginners meet most, told from the real message. The locales have a sentence for each.
import type { Problem, Run } from '../runtime/index.js';

const PATTERNS = {
  listInSet: /^TypeError: .*unhashable type: 'list'/m,
  setInSet: /^TypeError: .*unhashable type: 'set'/m,
  none: /^(TypeError|AttributeError): .*'?NoneType\b/m,
  index: /^IndexError: .*index out of range/m,
  emptyPop: /^IndexError: pop from (an )?empty/m,
  textAndNumber: /^TypeError: (can only concatenate str|.*('int' and 'str'|'str' and 'int'))/m,
  notAnIndex:
    /^TypeError: (\w+ indices must be integers|'(str|float)' object cannot be interpreted as an integer)/m,
  changedString: /^TypeError: 'str' object does not support item assignment/m,
  arguments: /^TypeError: .*(missing \d+ required positional|positional arguments? but)/m,
  oneArgument: /^TypeError: (set\.add|list\.append|deque\.append)\(\) takes exactly one argument/m,
  notAQueue: /^AttributeError: 'list' object has no attribute 'popleft'/m,
  emptyBraces: /'dict' object has no attribute 'add'|'set' and 'dict'|'dict' and 'set'/,
  pastInput: /^EOFError/m,
  notANumber: /^ValueError: invalid literal for int/m,
  unpacking: /^ValueError: (too many|not enough) values to unpack/m,
  outerVariable: /^UnboundLocalError/m,
  unknownName: /^NameError|error: use of undeclared identifier/m,
  noWindow: /^ModuleNotFoundError: No module named '(_?tkinter|turtle|pygame|curses)'/m,
  missingKey: /^KeyError/m,
  oddSpaces: /^SyntaxError: invalid non-printable character/m,
  indentation: /^(IndentationError|TabError)/m,
  colon: /^SyntaxError: expected ':'/m,
  equals: /^SyntaxError: .*Maybe you meant '=='/m,
  bracket: /^SyntaxError: (.* was never closed|unmatched|closing parenthesis)|error: expected '[)}\]]'/m,
  semicolon: /error: expected ';'/,
  quotes: /error: comparison between pointer and integer|invalid operands .*string'.* and 'char'/,
};

export type PlainError = keyof typeof PATTERNS;

/** A compiler's later errors often follow from its first. */
export function plainErrorIn({ text }: Problem): PlainError | undefined {
  const first = /^.*error: .*/m.exec(text)?.[0] ?? text;
  return (Object.keys(PATTERNS) as PlainError[]).find((name) => PATTERNS[name].test(first));
}

const WARNINGS = {
  uninitialised: /uninitialized/,
  noReturn: /does not return a value/,
  assignment: /result of an assignment as a condition/,
  noEffect: /result unused|has no effect/,
  emptyBody: /has empty body/,
};

export type PlainWarning = keyof typeof WARNINGS;

export const plainWarningIn = (text: string): PlainWarning | undefined =>
  (Object.keys(WARNINGS) as PlainWarning[]).find((name) => WARNINGS[name].test(text));

/** What `print` shows of a function that has no `return`. */
export const printsNone = ({ output }: Run): boolean => /\bNone\b/.test(output);

/** A variable that is made as a list and is searched with `in`, which is the usual cause of a slow search. */
export function searchedList(python: string): string | undefined {
  const searched = Array.from(python.matchAll(/^\s*(?:el)?if .*\bin (\w+)/gm), ([, name]) => name);
  const grows = (name?: string): boolean => python.includes(`${name}.append(`);
  return searched.filter(grows).at(-1);
}
