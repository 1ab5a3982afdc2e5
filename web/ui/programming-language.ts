// The programming languages, and the one in which the reader wants listings. A panel keeps out of its
// host's storage, so a choice in How lasts for the visit. The judge stores its own, and tells of it here.

export type Language = 'python' | 'cpp';

/** `endings` are of its source files, the usual one first. */
export const LANGUAGES: Record<Language, { name: string; indent: string; endings: string[] }> = {
  python: { name: 'Python', indent: '    ', endings: ['py', 'py3'] },
  cpp: { name: 'C++', indent: '  ', endings: ['cpp', 'cc', 'cxx', 'c++', 'c'] },
};

export const LANGUAGE_IDS = Object.keys(LANGUAGES) as Language[];

/** Undefined for code that has no sign of either. The surest signs come first. */
export function languageOf(code: string): Language | undefined {
  if (/#include|\bint main\(/.test(code)) return 'cpp';
  if (/\b(input|print)\(/.test(code)) return 'python';
  return /^\s*\/\/|;$/m.test(code) ? 'cpp' : undefined;
}

type Preference = EventTarget & { chosen?: Language; stored?: Language };

// A lesson may have its panels from one script and its judge from another.
const KEY = Symbol.for('triptych.language');
const shared = globalThis as { [KEY]?: Preference };
shared[KEY] ??= new EventTarget();
const preference = shared[KEY];

export const readersLanguage = (): Language => preference.chosen ?? preference.stored ?? 'python';

/** `chosen` is from this visit. `stored` is the judge's, from an earlier one. */
export function setReadersLanguage(source: 'chosen' | 'stored', language: Language | undefined): void {
  preference[source] = language;
  preference.dispatchEvent(new Event('change'));
}

export function watchReadersLanguage(changed: () => void, signal: AbortSignal): void {
  preference.addEventListener('change', changed, { signal });
}
