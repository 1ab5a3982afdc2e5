// How one exercise went, as a sign and in words.
import type { Messages } from '../locales/en.js';
import { textsIn } from './locales/index.js';
import type { Mark } from './summary.js';

export function signOf({ outcome }: Mark): string {
  return { solved: '✓', shown: '✗', open: '–' }[outcome ?? 'open'];
}

export function markInWords(words: Messages, { outcome }: Mark): string {
  return textsIn(words).sets.outcomes[outcome ?? 'open'];
}
