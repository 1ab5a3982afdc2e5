// The page as one file that opens on what was shown when it was saved.
import template from '../../index.html?raw';
import { download } from '../ui/transfer.js';
import type { Entry } from './address.js';
import { asOneFile } from './one-file.js';
import styles from './page.css?inline';

export interface Start {
  /** The page that it was saved from, for Share. */
  site?: string;
  query?: string;
  entry?: Entry;
}

/** The build wraps the page's script in this function: under file://, it could not fetch itself. */
declare const triptychPage: (() => void) | undefined;

const written = document.currentScript?.getAttribute('data-offline');

/** Only in an offline file. */
export const START: Start | undefined = typeof written === 'string' ? JSON.parse(written || '{}') : undefined;

/** The hosted page. An offline file may know of none. */
export const HOME: string | undefined = START ? START.site : location.href.replace(/[?#].*/, '');

export const OFFLINE_NAME = 'triptych-offline.html';

/** False on the development server, where there is no such function. */
export function saveOffline(start: Start, name = OFFLINE_NAME): boolean {
  if (typeof triptychPage === 'undefined') return false;
  const page = asOneFile(template, styles, `(${triptychPage})();`, JSON.stringify(start));
  download(name, new Blob([page], { type: 'text/html' }));
  return true;
}
