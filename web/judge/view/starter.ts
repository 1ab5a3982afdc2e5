// The starter code that a lesson has between the judge's tags.

const WRAPPERS = 'script, textarea, pre, code, span, p, div, br';

/** A browser takes `<iostream>`, `<bits/stdc++.h>` and `<int>` for tags. This writes them back. */
function codeIn(node: Node): string {
  if (!(node instanceof Element)) return node instanceof Text ? node.data : '';
  const inner = [...node.childNodes].map(codeIn).join('');
  if (node.matches(WRAPPERS)) return node.matches('br, p, div') ? `${inner}\n` : inner;
  const words = [node.localName, ...node.getAttributeNames()];
  return `<${words.join(node.localName === 'bits' ? '/' : ' ')}>${inner}`;
}

/** Without the indentation of the surrounding HTML. */
export function starterIn(host: HTMLElement): string {
  const written = [...host.childNodes].map(codeIn).join('').replaceAll('\u00a0', ' ');
  const code = written.replace(/^\s*\n/, '').trimEnd();
  const margin = Math.min(...(code.match(/^[ \t]*(?=\S)/gm) ?? ['']).map(({ length }) => length));
  return code && `${code.replace(new RegExp(`^[ \\t]{0,${margin}}`, 'gm'), '')}\n`;
}

/** A tag loses its capitals and some of its signs, so only a header's name is sure to come back whole. */
export function mayBeMangled(host: HTMLElement): boolean {
  return [...host.querySelectorAll(`:not(${WRAPPERS})`)].some(
    (tag) => !/#\s*include\s*$/.test(tag.previousSibling?.textContent ?? ''),
  );
}
