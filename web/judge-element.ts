// The entry of dist/triptych-judge.js and of 'triptych/judge'. It works alone, so it has the panels too.
import './elements.js';
import './courses.js';
import './judge/editor/element.js';
import './judge/view/element.js';
import { setJudgeFolder } from './judge/folder.js';
import { NAMELESS, studentWithId } from './judge/state/student.js';
import { setReadersLanguage } from './ui/programming-language.js';

setReadersLanguage('stored', studentWithId(NAMELESS).language);

/** The address of a hosted Triptych page of the same release. The judges take their languages from it. */
export function setSite(site: string | URL): void {
  // A server that renders the host's page has no document, and runs no programs.
  if (!globalThis.document) return;
  const page = new URL(site, document.baseURI);
  setJudgeFolder(new URL(page.pathname.replace(/(\/|\/index\.html)?$/, '/judge/'), page).href);
}
