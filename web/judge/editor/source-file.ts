// Reads a program from a file: one that is opened in the editor, or one that has been handed in.
import * as v from 'valibot';
import type { Wording } from '../../panel/state/notices.js';
import { decode } from '../../solver/decode.js';
import { parseJson } from '../../ui/storage.js';
import { LANGUAGE_IDS, LANGUAGES, type Language, type Source } from '../languages.js';
import { textsIn } from '../locales/index.js';

export const MOST_KILOBYTES = 256;

const Notebook = v.object({
  cells: v.array(v.object({ cell_type: v.string(), source: v.union([v.string(), v.array(v.string())]) })),
});

const isNotebook = (name: string): boolean => /\.ipynb$/i.test(name);

/** Notepad adds .txt to a name. */
export function languageOfFile(name: string): Language | undefined {
  const ending = /\.([^.]+)$/.exec(name.toLowerCase().replace(/\.txt$/, ''))?.[1] ?? '';
  return isNotebook(name) ? 'python' : LANGUAGE_IDS.find((id) => LANGUAGES[id].endings.includes(ending));
}

/** Without the lines for the notebook itself, such as `%time` and `!pip`. */
function codeCellsIn(text: string): string | undefined {
  const cells = parseJson(Notebook, text)?.cells.filter((cell) => cell.cell_type === 'code');
  return cells
    ?.map(
      ({ source }) =>
        `${[source]
          .flat()
          .join('')
          .replace(/^[%!].*/gm, '')}\n`,
    )
    .join('\n');
}

/**
 * Undefined for a damaged notebook. A byte that is not UTF-8 is most likely in a comment, and does no harm.
 */
export function codeIn(name: string, bytes: Uint8Array): string | undefined {
  // The editor has one kind of line end, and would show a byte-order mark.
  const text = decode(bytes)
    .replace(/^\ufeff/, '')
    .replace(/\r\n?/g, '\n');
  return isNotebook(name) ? codeCellsIn(text) : text;
}

/** The code, or the reason why it cannot be opened. */
export async function readSource(file: File, offered: Language[]): Promise<Source | Wording> {
  const language = offered.find((id) => id === languageOfFile(file.name));
  if (!language) {
    const endings = offered.map((id) => `.${LANGUAGES[id].endings[0]}`).join(', ');
    return (words) => textsIn(words).otherFile(endings);
  }
  const code = await file.arrayBuffer().then(
    (bytes) => codeIn(file.name, new Uint8Array(bytes)),
    () => undefined,
  );
  if (code === undefined) return (words) => words.unreadableFile;
  return code.length > MOST_KILOBYTES * 1024
    ? (words) => textsIn(words).longFile(MOST_KILOBYTES)
    : { language, code };
}
