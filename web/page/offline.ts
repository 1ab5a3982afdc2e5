// The page as one file that opens on what was shown when it was saved, alone or with the judge beside it.
import template from '../../index.html?raw';
import { setJudgeFolder } from '../judge/folder.js';
import { setCopy } from '../judge/runtime/copy.js';
import type { Language } from '../judge/runtime/index.js';
import type { Files, Job } from '../lessons/zips/job.js';
import { judgeFiles } from '../lessons/zips/judge-files.js';
import type { Draft } from '../panel/state/session.js';
import type { PuzzleName } from '../solver/results.js';
import { asOneFile, offlineTag } from './one-file.js';
import styles from './page.css?inline';

export interface Entry {
  fragment: string;
  drafts: Partial<Record<PuzzleName, Draft>>;
}

export interface Start {
  /** The page that it was saved from, for Share. */
  site?: string;
  query?: string;
  entry?: Entry;
  /** It is a SCORM package's page, and shows only its set. */
  onPlatform?: boolean;
  /** It is a copy, with a judge/ folder beside it that has these. */
  languages?: Language[];
}

/** The build wraps the page's script in this function: under file://, it could not fetch itself. */
declare const triptychPage: (() => void) | undefined;

const written = document.currentScript?.getAttribute('data-offline');

/** Only in an offline file. */
export const START: Start | undefined = typeof written === 'string' ? JSON.parse(written || '{}') : undefined;

/** The hosted page. An offline file may know of none. */
export const HOME: string | undefined = START ? START.site : location.href.replace(/[?#].*/, '');

/** An address on this computer's disk is of no use on another, and may hold its owner's name. */
export const WEB_HOME: string | undefined = HOME?.startsWith('http') ? HOME : undefined;

/** The teachers' guide. A lab's copy has the manual beside it. */
export const GUIDE: string | undefined =
  START?.languages && !START.onPlatform
    ? 'docs/teachers.html'
    : HOME && new URL('docs/teachers.html', HOME).href;

/** The hosted page's judge/. */
export const SITE_FOLDER: string | undefined = HOME && new URL('judge/', HOME).href;

if (START?.languages) setCopy({ languages: START.languages, siteFolder: SITE_FOLDER });
else setJudgeFolder(SITE_FOLDER);

export const OFFLINE_NAME = 'triptych-offline.html';

export async function oneFile(start: Start): Promise<string> {
  if (typeof triptychPage !== 'undefined')
    return asOneFile(template, styles, `(${triptychPage})();`, JSON.stringify(start));
  // The development server has no such function, but builds the file.
  const built = await (await fetch(OFFLINE_NAME)).text();
  return built.replace('<script data-offline="">', () => offlineTag(JSON.stringify(start)));
}

/** The page with the judge and these languages, for a zip. */
export async function copyFiles(start: Start, languages: Language[], job: Job): Promise<Files> {
  const judge = await judgeFiles(languages, job);
  return { 'index.html': await oneFile({ ...start, site: WEB_HOME, languages }), ...judge };
}
