// The entry of the page: the whole site, or a single panel if the address asks for one.

import { Generator } from '../lessons/generator.js';
import { wordsIn } from '../locales/index.js';
import { Address } from './address.js';
import { removeOtherPanels, showFrame } from './frame.js';
import { isPuzzleName, NAMES, panelOf } from './puzzles.js';
import { Site } from './site.js';

const query = new URLSearchParams(location.search);
const single = query.get('panel');

document.getElementById('unloaded')?.remove();
document.documentElement.lang = wordsIn([query.get('lang') ?? '', ...navigator.languages]).code;
for (const name of NAMES) {
  Object.assign(panelOf(name) ?? {}, {
    site: location.href.replace(/[?#].*/, ''),
    source: new Generator(name),
  });
}

if (isPuzzleName(single)) {
  removeOtherPanels(single);
  new Address(() => {});
  showFrame(single, query);
} else {
  const site: Site = new Site(new Address(() => site.render()));
  site.render();
}
