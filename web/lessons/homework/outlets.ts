// The ways in which a set reaches students, besides paper.
import { html, nothing, type TemplateResult } from 'lit';
import { judgeFolder } from '../../judge/folder.js';
import type { Messages } from '../../locales/en.js';
import { isLocal } from '../../panel/snippets.js';
import { button, type Markup } from '../../ui/controls.js';
import { download, fileNameFor } from '../../ui/transfer.js';
import { textsIn } from '../locales/index.js';
import { scormFiles } from '../scorm/package.js';
import { handOut, LONGEST_LINK } from '../sets/hand-out.js';
import { type ExerciseSet, idOf, isTask, writeSet } from '../sets/set.js';
import type { Files, Job } from '../zips/job.js';
import { ZIP_MEGABYTES } from '../zips/judge-files.js';
import { zipButton } from '../zips/zip-button.js';

/** What the page provides for publishing a set. */
export interface Publisher {
  site: string;
  /** There is a site on the web, from which a file that is handed out can take the judge. */
  hosted: boolean;
  /** The page as one file that opens on this fragment. */
  oneFile(fragment: string, onPlatform: boolean): Promise<string>;
  /** The same for a platform, with the judge and Python beside it. */
  withPython(fragment: string, job: Job): Promise<Files>;
  /** Opens Marks on the homework of this link. */
  showMarks(link: string): void;
}

const fragmentOf = (set: ExerciseSet): string => `show=set&set=${writeSet(set)}`;

const nameOf = (set: ExerciseSet): string => fileNameFor(set.title) || 'triptych-set';

const packaged = (words: Messages, set: ExerciseSet, files: Files): Files =>
  scormFiles(idOf(set), set.title || textsIn(words).sets.untitled, files);

/** For a set with a task: where its programs will run, and the package that needs no site. */
function renderPythonPackage(words: Messages, set: ExerciseSet, publisher: Publisher): TemplateResult {
  const say = textsIn(words).sets;
  if (!judgeFolder) return html`<p class="warning">${say.noJudge}</p>`;
  const local = !publisher.hosted || isLocal(new URL(publisher.site));
  const save = zipButton(words, {
    label: say.saveScormWithPython(ZIP_MEGABYTES.python),
    fileName: `${nameOf(set)}-scorm-python.zip`,
    gather: async (job) => packaged(words, set, await publisher.withPython(fragmentOf(set), job)),
  });
  return html`
    <p class=${local ? 'warning' : 'hint'}>${local ? say.localTasks : say.hostedTasks} ${say.uploadLimit}</p>
    ${save}`;
}

/** `set` is undefined until it is ready, and the buttons that need it are disabled until then. */
export function renderOutlets(
  words: Messages,
  set: ExerciseSet | undefined,
  publisher: Publisher,
  print: Markup,
): TemplateResult {
  const say = textsIn(words).sets;
  const link = set ? `${publisher.site}?lang=${words.code}#${fragmentOf(set)}` : '';
  const hasTask = set?.items.some(isTask);
  const saveFile = async (): Promise<void> => {
    if (!set) return;
    const page = await publisher.oneFile(fragmentOf(set), false);
    download(`${nameOf(set)}.html`, new Blob([page], { type: 'text/html' }));
  };
  const saveScorm = async (): Promise<void> => {
    if (!set) return;
    const { zipOf } = await import('../zips/zip.js');
    const page = await publisher.oneFile(fragmentOf(set), true);
    download(`${nameOf(set)}-scorm.zip`, await zipOf(packaged(words, set, { 'index.html': page })));
  };
  const longLink = html`<p class="warning">${say.longLink(link.length, LONGEST_LINK)}</p>`;
  const localLink = html`<p class="hint">${say.localLink} ${hasTask ? nothing : say.filesTravel}</p>`;
  return html`
    ${handOut(words, say.studentsLink, link)}
    ${link.length > LONGEST_LINK ? longLink : nothing}
    ${isLocal(new URL(publisher.site)) ? localLink : nothing}
    <div class="row">
      ${print}
      ${button(say.saveFile, saveFile, { disabled: !set, primary: link.length > LONGEST_LINK })}
      ${button(say.saveScorm, saveScorm, { disabled: !set || (hasTask && !publisher.hosted) })}
      ${button(say.markIt, () => publisher.showMarks(link))}
      ${link ? html`<a href=${link} target="_blank">${say.tryIt}</a>` : nothing}
    </div>
    ${set && hasTask ? renderPythonPackage(words, set, publisher) : nothing}`;
}
