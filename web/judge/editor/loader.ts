// A lesson's script has the editor in it. The page fetches it when it is needed.
import { judgeFolder } from '../folder.js';

export const hasEditor = (): boolean => customElements.get('triptych-code') !== undefined;

let attempts = 0;

/** Settles however that ends: some hosts answer a missing file with a page of their own. */
export function loadEditor(): Promise<unknown> {
  // The HTTP cache may have kept such a page.
  const query = attempts++ ? `?${Date.now()}` : '';
  const source = import.meta.env.DEV
    ? { src: 'web/judge/editor/element.ts', type: 'module' }
    : { src: `${judgeFolder}editor.js${query}` };
  return new Promise((settled) =>
    document.head.append(
      Object.assign(document.createElement('script'), source, { onload: settled, onerror: settled }),
    ),
  );
}
