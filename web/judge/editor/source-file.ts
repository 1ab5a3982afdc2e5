// Reads a file that is opened in the editor or dropped on it.
import type { Wording } from '../../panel/state/notices.js';
import { readTextFile } from '../../ui/transfer.js';
import type { Language } from '../languages.js';
import { LANGUAGES } from '../languages.js';
import { textsIn } from '../locales/index.js';

const MOST_KILOBYTES = 256;

/** The code, or the reason why it cannot be opened. */
export async function readSource(
  file: File,
  offered: Language[],
): Promise<{ language: Language; code: string } | Wording> {
  const ending = /\.([^.]+)$/.exec(file.name.toLowerCase())?.[1] ?? '';
  const language = offered.find((id) => LANGUAGES[id].endings.includes(ending));
  if (!language) {
    const endings = offered.map((id) => `.${LANGUAGES[id].endings[0]}`).join(', ');
    return (words) => textsIn(words).otherFile(endings);
  }
  if (file.size > MOST_KILOBYTES * 1024) return (words) => textsIn(words).longFile(MOST_KILOBYTES);
  const read = await readTextFile(file);
  // The editor has one kind of line end, and would show a byte-order mark.
  return typeof read === 'string'
    ? { language, code: read.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n') }
    : read;
}
