// The texts that the Share dialog offers: a link, an iframe and a custom element.
import type { PuzzleName } from '../solver/results.js';
import type { Exercise } from './state/link.js';

/** Those that are false, empty, 0 or undefined are left out. */
export type Attributes = Record<string, string | number | boolean | undefined>;

export interface Shared {
  puzzle: PuzzleName;
  title: string;
  link: string;
  /** Has no exercise flag, since students can leave a linked exercise. The element's attribute is used. */
  elementLink: string;
  lang: string;
  /** False if nobody chose the language. A link then leaves the choice to the reader's browser. */
  langDeclared: boolean;
  exercise: Exercise;
  /** For the element, and for a frame's address. */
  options: Attributes;
  frameHeight?: number;
}

/** The address of this script. `currentScript` is set only while a classic script first runs. */
const SCRIPT = (globalThis.document?.currentScript as HTMLScriptElement | null)?.src || undefined;

function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (mark) => (mark === '&' ? '&amp;' : `&#${mark.charCodeAt(0)};`));
}

function resolve(address: string, base: string | undefined): URL | undefined {
  try {
    return new URL(address, base);
  } catch {
    return undefined;
  }
}

/** The hosted page: at `site`, or beside the script. */
export function pageAddress(site: string | undefined): URL | undefined {
  return site ? resolve(site, document.baseURI) : resolve('index.html', SCRIPT);
}

export function isLocal(page: URL | undefined): boolean {
  return !page || /^(|localhost|127\.0\.0\.1)$/.test(page.hostname);
}

function address(page: URL, { puzzle, link }: Shared, query: string): string {
  return `${page.href.replace(/[?#].*/, '')}${query}#${puzzle}=${link}`;
}

const given = (attributes: Attributes): [string, Attributes[string]][] =>
  Object.entries(attributes).filter(([, value]) => value);

export function queryOf(attributes: Attributes): string {
  const written = given(attributes).map(([key, value]) =>
    value === true ? key : `${key}=${encodeURIComponent(`${value}`)}`,
  );
  return `?${written.join('&')}`;
}

function frameAddress(page: URL, shared: Shared): string {
  const { puzzle, lang, options } = shared;
  return address(page, shared, queryOf({ panel: puzzle, lang, ...options }));
}

/** Only a frame's address takes options. */
export function plainLink(page: URL, shared: Shared): string {
  if (given(shared.options).length) return frameAddress(page, shared);
  return address(page, shared, shared.langDeclared ? `?lang=${shared.lang}` : '');
}

export function tag(name: string, attributes: Attributes, content = ''): string {
  const written = given(attributes).map(([key, value]) =>
    value === true ? ` ${key}` : ` ${key}="${escapeHtml(`${value}`)}"`,
  );
  return `<${name}${written.join('')}>${content}</${name}>`;
}

export function frameTag(src: string, title: string, height = 720): string {
  return tag('iframe', {
    src,
    title,
    width: '100%',
    height,
    frameborder: '0',
    allow: 'clipboard-write; fullscreen',
  });
}

export function scriptTag(page: URL | undefined, file: string): string {
  return tag('script', { src: resolve(file, page?.href)?.href ?? file });
}

export function frameSnippet(page: URL, shared: Shared): string {
  return frameTag(frameAddress(page, shared), shared.title, shared.frameHeight);
}

/** The puzzle goes in an attribute, since Markdown tools, formatters and editors all rewrite text. */
export function elementSnippet(page: URL | undefined, shared: Shared): string {
  const { puzzle, elementLink: link, lang, exercise, options } = shared;
  const attributes = {
    link,
    lang,
    exercise: exercise !== false,
    evidence: exercise === 'evidence',
    ...options,
  };
  return `${scriptTag(page, 'triptych.js')}\n\n${tag(`triptych-${puzzle}`, attributes)}`;
}
