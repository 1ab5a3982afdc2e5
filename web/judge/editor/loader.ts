// A lesson's script has the editor in it. The page fetches it when it is needed.
import { judgeFolder } from '../folder.js';
import { isAbsent } from '../runtime/absence.js';
import { JUDGE_VERSION } from '../version.js';
import type { CodeEditor } from './element.js';

const loadedEditor = (): typeof CodeEditor | undefined =>
  customElements.get('triptych-code') as typeof CodeEditor | undefined;

export const hasEditor = (): boolean => loadedEditor()?.judgeVersion === JUDGE_VERSION;

/** Another release's editor has taken the element's name, which only a reload frees. */
export const isEditorOutdated = (): boolean => loadedEditor() !== undefined && !hasEditor();

/** The site is known to lack the editor. */
export let isEditorAbsent = false;

let attempts = 0;

/** Settles however that ends: some hosts answer a missing file with a page of their own. */
export async function loadEditor(): Promise<void> {
  // The HTTP cache may have kept such a page, or an earlier release's editor.
  const query = attempts++ ? Date.now() : JUDGE_VERSION;
  const source = import.meta.env.DEV
    ? { src: 'web/judge/editor/element.ts', type: 'module' }
    : { src: `${judgeFolder}editor.js?${query}` };
  await new Promise((settled) =>
    document.head.append(
      Object.assign(document.createElement('script'), source, { onload: settled, onerror: settled }),
    ),
  );
  isEditorAbsent = !loadedEditor() && (await isAbsent(source.src));
}
