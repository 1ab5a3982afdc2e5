// The entry of the page: the whole site, or a single panel if the address asks for one.
import { PAPERS, type Paper } from '../lessons/paper.js';
import { wordsIn } from '../locales/index.js';
import { isPuzzleName, NAMES } from '../panel/registry.js';
import { Address } from './address.js';
import { showFrame } from './frame.js';
import { addPanel } from './panels.js';
import { Site } from './site.js';

const papers = import.meta.glob<Paper>(['../*/paper.ts', '!../lessons/*'], { eager: true, import: 'paper' });
for (const paper of Object.values(papers)) PAPERS[paper.name] = paper;

const query = new URLSearchParams(location.search);
const single = query.get('panel');

document.getElementById('unloaded')?.remove();
document.documentElement.lang = wordsIn([query.get('lang') ?? '', ...navigator.languages]).code;

// A file that is dropped beside a panel would open in place of the page.
for (const type of ['dragover', 'drop'] as const)
  window.addEventListener(
    type,
    (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
  );

if (isPuzzleName(single)) {
  addPanel(single);
  new Address(() => {});
  showFrame(single, query);
} else {
  for (const name of NAMES) addPanel(name);
  const site: Site = new Site(new Address(() => site.render()));
  site.render();
}
