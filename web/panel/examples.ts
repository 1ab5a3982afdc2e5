import type { Messages } from '../locales/en.js';

export interface Example {
  name(words: Messages): string;
  text: string;
}

/** Pairs each text with its name. A text without a name fails the type check. */
export function examplesOf<Key extends string>(
  texts: Record<Key, string>,
  names: (words: Messages) => Record<NoInfer<Key>, string>,
): Example[] {
  return (Object.keys(texts) as Key[]).map((key) => ({
    name: (words) => names(words)[key],
    text: texts[key],
  }));
}
