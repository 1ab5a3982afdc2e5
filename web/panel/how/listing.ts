// Which of a method's programs How shows, and the buttons that switch between them.
import { html, type TemplateResult } from 'lit';
import type { Messages } from '../../locales/en.js';
import { tab } from '../../ui/controls.js';
import {
  LANGUAGE_IDS,
  LANGUAGES,
  type Language,
  readersLanguage,
  setReadersLanguage,
} from '../../ui/programming-language.js';
import { linesNotIn, lineTagged, rangeIn, renderProgram, withoutTags } from './program.js';

/** A puzzle's methods/ folder, as `import.meta.glob` gives it. */
export type Programs = Record<string, string>;

export interface ListingChoice {
  programs: Programs;
  method: string;
  /** The lines that this method's program lacks get a sign. */
  before?: string;
  /** Anything that is the panel's own, and lasts as long as it does. */
  panel: object;
  /** The lesson's author's. It wins until the reader switches in this panel. */
  language?: Language;
  /** The author's too. They are the numbers of one language's lines. */
  lines?: string;
}

const switched = new WeakSet<object>();

export function listingLanguage({ panel, language }: Pick<ListingChoice, 'panel' | 'language'>): Language {
  return language && !switched.has(panel) ? language : readersLanguage();
}

/** `tag` is that of the present step's line. */
export function renderListing(choice: ListingChoice, tag?: string): TemplateResult {
  const { programs, method, before } = choice;
  const language = listingLanguage(choice);
  const programOf = (name: string): string =>
    programs[`./methods/${name}.${LANGUAGES[language].endings[0]}`] ?? '';
  const program = programOf(method);
  return renderProgram({
    program: withoutTags(program),
    language,
    range: language === (choice.language ?? 'python') ? rangeIn(choice.lines) : undefined,
    current: tag ? lineTagged(program, tag) : undefined,
    signed: before ? linesNotIn(programOf(before), program) : [],
  });
}

export function switchLanguage(panel: object, language: Language): void {
  switched.add(panel);
  setReadersLanguage('chosen', language);
}

export function renderLanguageSwitch(choice: ListingChoice, words: Messages): TemplateResult {
  const buttons = LANGUAGE_IDS.map((id) =>
    tab(LANGUAGES[id].name, id === listingLanguage(choice), () => switchLanguage(choice.panel, id)),
  );
  return html`
    <div class="language-switch" role="group" translate="no" aria-label=${words.how.language}>
      ${buttons}
    </div>`;
}
