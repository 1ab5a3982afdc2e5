import { LANGUAGES, type Language } from '../ui/programming-language.js';

export { LANGUAGE_IDS, LANGUAGES, type Language, languageOf } from '../ui/programming-language.js';

export interface Source {
  language: Language;
  code: string;
  /** It expects a size line to give the height first. */
  heightFirst?: boolean;
}

/** A pasted output has none. */
export const nameOf = (language: Language | 'output'): string =>
  language === 'output' ? '' : LANGUAGES[language].name;
