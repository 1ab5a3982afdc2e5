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

/** Undefined for code that has no sign of either. The surest signs come first. */
export function languageOf(code: string): Language | undefined {
  if (/#include|\bint main\(/.test(code)) return 'cpp';
  if (/\b(input|print)\(/.test(code)) return 'python';
  return /^\s*\/\/|;$/m.test(code) ? 'cpp' : undefined;
}
