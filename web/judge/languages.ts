export type Language = 'python' | 'cpp';

export interface Source {
  language: Language;
  code: string;
  /** It expects a size line to give the height first. */
  heightFirst?: boolean;
}

/** `endings` are of its source files, the usual one first. */
export const LANGUAGES: Record<Language, { name: string; indent: string; endings: string[] }> = {
  python: { name: 'Python', indent: '    ', endings: ['py', 'py3'] },
  cpp: { name: 'C++', indent: '  ', endings: ['cpp', 'cc', 'cxx', 'c++', 'c'] },
};

export const LANGUAGE_IDS = Object.keys(LANGUAGES) as Language[];

/** A pasted output has none. */
export const nameOf = (language: Language | 'output'): string =>
  language === 'output' ? '' : LANGUAGES[language].name;

export const languageOf = (code: string): Language => (/#include|^\s*\/\/|;$/m.test(code) ? 'cpp' : 'python');
