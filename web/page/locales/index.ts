import type { Messages } from '../../locales/en.js';
import { az } from './az.js';
import { en, type PageMessages } from './en.js';
import { lv } from './lv.js';

export interface Texts {
  words: Messages;
  page: PageMessages;
}

const PAGES: Record<string, PageMessages> = { en, lv, az };

export function textsIn(words: Messages): Texts {
  return { words, page: PAGES[words.code] ?? en };
}
