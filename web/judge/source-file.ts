// Reads a file that is opened in the editor or dropped on it.
import type { Wording } from '../panel/state/notices.js';
import { ask } from '../solver/client.js';
import { LANGUAGES } from './languages.js';
import { judgeTextsIn } from './locales/judge.js';
import type { Language } from './runtime/index.js';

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
    return (words) => judgeTextsIn(words).otherFile(endings);
  }
  if (file.size > MOST_KILOBYTES * 1024) return (words) => judgeTextsIn(words).longFile(MOST_KILOBYTES);
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return (words) => words.unreadableFile;
  const decoded = await ask('decode', [bytes], { signal: new AbortController().signal });
  return decoded.ok ? { language, code: decoded.text } : (words) => words.diagnostic(decoded.error);
}
