// Chooses an element's language: its own `lang`, then its ancestors', then the browser's.
import { az } from './az.js';
import { en, type Messages } from './en.js';
import type { LanguageCode } from './grammar.js';
import { lv } from './lv.js';

export const LANGUAGES: Messages[] = [en, lv, az];

/** A folder's texts in every language, looked up by the shared texts of one. */
export function translated<Texts>(all: Record<LanguageCode, Texts>): (words: Messages) => Texts {
  return ({ code }) => all[code];
}

/** Looks out of shadow roots too. */
export function declaredLanguages(element: Element): string[] {
  const tags: string[] = [];
  for (
    let node: Node | null = element;
    node;
    node = node instanceof ShadowRoot ? node.host : node.parentNode
  ) {
    if (node instanceof HTMLElement && node.lang) tags.push(node.lang);
  }
  return tags;
}

export function wordsIn(tags: readonly string[]): Messages {
  const known = tags.map((tag) => LANGUAGES.find(({ code }) => code === tag.toLowerCase().split(/[-_]/)[0]));
  return known.find(Boolean) ?? en;
}

export function wordsFor(element: Element): Messages {
  return wordsIn([...declaredLanguages(element), ...navigator.languages]);
}

/** The contest output has no Latvian wording. */
export function contestLanguage({ code }: Messages): 'az' | 'en' {
  return code === 'az' ? 'az' : 'en';
}

const watchers = new Set<() => void>();
let observer: MutationObserver | undefined;

/** Not a closure of `watchLanguage`, which would keep its first caller alive. */
function tellWatchers(): void {
  for (const watcher of watchers) watcher();
}

export function watchLanguage(changed: () => void, signal: AbortSignal): void {
  observer ??= new MutationObserver(tellWatchers);
  observer.observe(document, { subtree: true, attributeFilter: ['lang'] });
  watchers.add(changed);
  signal.addEventListener('abort', () => watchers.delete(changed));
  window.addEventListener('languagechange', changed, { signal });
}
