// The entry of the page: the whole site, or a single panel or judge if the address asks for one.

import { pageOf, placeOn } from '../judge/view/exercise-place.js';
import { Generator } from '../lessons/generator.js';
import { migrateProgress } from '../lessons/sets/progress-1-2.js';
import { wordsFor, wordsIn } from '../locales/index.js';
import { stateOf } from '../panel/element.js';
import { isPuzzleName, NAMES } from '../panel/registry.js';
import { isSupported } from '../panel/support.js';
import { ignoreDoublePresses } from '../ui/double-press.js';
import { Address } from './address.js';
import { showFrame, showJudgeFrame } from './frame.js';
import { keepOffline } from './keep-offline.js';
import { START } from './offline.js';
import { addPanel } from './panels.js';
import { parametersOf } from './sections.js';
import { Site } from './site.js';
import { SiteControls } from './site-controls.js';
import { afterWarmUp } from './warm-up.js';

const query = new URLSearchParams(location.search || START?.query);
document.documentElement.lang = wordsIn([query.get('lang') ?? '', ...navigator.languages]).code;

function showPage(): void {
  const single = query.get('panel');
  if (query.has('judge')) showJudgeFrame(query.get('judge') ?? '', query);
  else if (isPuzzleName(single)) {
    stateOf(addPanel(single)).page.controls = new Generator(single);
    new Address(
      query,
      () => [single],
      () => {},
    );
    showFrame(single, query);
  } else {
    migrateProgress(placeOn(pageOf(new URL(location.href)), 1));
    const panels = NAMES.map((name) => [name, addPanel(name)] as const);
    const address = new Address(query, parametersOf, () => site.open(), START?.entry);
    const site: Site = new Site(address);
    for (const [name, panel] of panels)
      stateOf(panel).page.controls = new SiteControls(name, () => site.host);
    site.open();
    ignoreDoublePresses(document.body);
    keepOffline();
  }

  // A file that is dropped beside a panel would open in place of the page.
  const keepPage = (event: DragEvent): unknown =>
    event.dataTransfer?.types.includes('Files') && event.preventDefault();
  for (const type of ['dragover', 'drop'] as const) window.addEventListener(type, keepPage);
}

const unloaded = document.getElementById('unloaded') as HTMLElement;
if (isSupported()) {
  unloaded.remove();
  void afterWarmUp.then(showPage);
} else unloaded.textContent = wordsFor(document.documentElement).oldBrowser;
