// Getting text and pictures out of the page: the clipboard and downloads.
import type { Decoded } from '../solver/results.js';

export async function copy(text: string, near: Element): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A frame without the clipboard permission, or a page that is not served securely.
    const focused = (near.getRootNode() as ShadowRoot).activeElement as HTMLElement | null;
    const field = Object.assign(document.createElement('textarea'), {
      value: text,
      className: 'unseen',
      translate: false,
    });
    near.append(field);
    field.select();
    const copied = document.execCommand('copy');
    field.remove();
    focused?.focus({ preventScroll: true });
    return copied;
  }
}

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

/** How a text was stored in the file that it came from. */
export type Origin = { name: string } & Omit<Decoded, 'text'>;

/** With the type of plain text, a browser adds ".txt" to a name that has no ending. */
const AS_NAMED = { type: 'application/octet-stream' };

export function textFile(text: string, origin?: Origin): Blob {
  const marked = origin?.byteOrderMark ? `\ufeff${text}` : text;
  if (!origin || origin.encoding === 'utf-8') return new Blob([marked], AS_NAMED);
  const units = new DataView(new ArrayBuffer(2 * marked.length));
  for (let index = 0; index < marked.length; index++)
    units.setUint16(2 * index, marked.charCodeAt(index), origin.encoding === 'utf-16le');
  return new Blob([units], AS_NAMED);
}
