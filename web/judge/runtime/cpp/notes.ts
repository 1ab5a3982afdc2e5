// Recognises the ways in which this C++ differs from a contest's GCC.
import type { Problem } from '../types.js';

const COMMENT_OR_LITERAL = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const GCC_ONLY = /'(ext|bits|tr1|tr2)\/|__gnu_|_Find_(first|next)|intrin\.h|variable-sized object/;

export function usesPlainLong(source: string): boolean {
  const code = source.replace(COMMENT_OR_LITERAL, ' ');
  const types = code.match(/\b(?:(?:long|unsigned|signed|int|double)\b\s*)+/g) ?? [];
  // In `#define int long long` and its like, the words may run on into the next line's.
  return types.some((type) => type.match(/long/g)?.length === 1 && !type.includes('double'));
}

export function noteOnFailure(messages: string): Problem['note'] {
  const errors = messages.match(/error: .*/g)?.join('\n') ?? '';
  if (errors.includes('with exceptions disabled')) return 'try';
  return GCC_ONLY.test(errors) ? 'gcc-extension' : undefined;
}
