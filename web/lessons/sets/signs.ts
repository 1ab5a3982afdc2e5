// How one exercise went, as a sign and in words.
import type { Messages } from '../../locales/en.js';
import { textsIn } from '../locales/index.js';
import type { Mark } from './hand-in.js';

const SIGNS = { solved: '✓', shown: '⚑', tried: '○', open: '–' };

type Status = keyof typeof SIGNS;

const statusOf = ({ outcome, attempts, hints }: Omit<Mark, 'id'>): Status =>
  outcome ?? (attempts || hints ? 'tried' : 'open');

export const signOf = (mark: Omit<Mark, 'id'>): string => SIGNS[statusOf(mark)];

export function markInWords(words: Messages, mark: Mark): string {
  return textsIn(words).sets.outcomes[statusOf(mark)];
}

export function keyToSigns(words: Messages): string {
  const { outcomes } = textsIn(words).sets;
  return (Object.keys(SIGNS) as Status[]).map((each) => `${SIGNS[each]}\u00a0${outcomes[each]}`).join(' · ');
}
