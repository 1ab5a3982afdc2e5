// A program, with the line of the present step marked.
import { html, nothing, type TemplateResult } from 'lit';
import { type ParsedToken, parse } from 'sugar-high/core';
import * as cpp from 'sugar-high/lang/cpp';
import * as python from 'sugar-high/lang/python';
import { type Language, languageOf } from '../../ui/programming-language.js';

const TAGS = / +(#|\/\/)( @[\w-]+)+$/gm;
const GRAMMARS = { python, cpp: { ...cpp, keywords: new Set([...cpp.keywords, 'include']) } };
/** The highlighter's `class` is for types, constants and numbers. */
const COLOURED = ['keyword', 'string', 'class', 'comment'];

export const withoutTags = (program: string): string => program.replace(TAGS, '');

/** Lines count from 1. */
export interface Listing {
  program: string;
  /** Without it, the program's look decides. */
  language?: Language;
  current?: number;
  /** These get a sign in the margin. Without a current line, the first is scrolled to. */
  signed?: number[];
  /** The first and the last line to show. */
  range?: [number, number];
  /** Makes each line's number a button. */
  choose?: { label(line: number): string; line(line: number): void };
}

/** The line that ends in a comment with this tag, or 0. */
export function lineTagged(program: string, tag: string): number {
  return program.split('\n').findIndex((line) => line.match(TAGS)?.[0].split(' ').includes(`@${tag}`)) + 1;
}

/** The lines of a program that the other one does not have. */
export function linesNotIn(other: string, program: string): number[] {
  const known = new Set(withoutTags(other).split('\n'));
  const lines = withoutTags(program).split('\n');
  return lines.flatMap((line, index) => (known.has(line) ? [] : [index + 1]));
}

/** Of a text such as `10-20`. */
export function rangeIn(lines = ''): Listing['range'] {
  const [, first = 0, last = 0] = (/^\s*(\d+)\s*[-–]\s*(\d+)\s*$/.exec(lines) ?? []).map(Number);
  return first > 0 && first <= last ? [first, last] : undefined;
}

const coloured = ({ type, value }: ParsedToken): unknown =>
  COLOURED.includes(type) ? html`<span class="token-${type}">${value}</span>` : value;

export function renderProgram(listing: Listing): TemplateResult {
  const { program, language = languageOf(program) ?? 'python', current, signed = [], choose } = listing;
  const items = parse(program.trimEnd(), GRAMMARS[language]).lines.map(({ tokens }, index) => {
    const line = index + 1;
    const number = choose
      ? html`<button type="button" data-repeats aria-label=${choose.label(line)} title=${choose.label(line)}
          @click=${() => choose.line(line)}>${line}</button>`
      : html`<span aria-hidden="true">${line}</span>`;
    return html`<li
      ?data-named=${line === (current || signed[0])}
      ?data-signed=${signed.includes(line)}
      aria-current=${line === current ? 'step' : nothing}
    >${number}<code>${tokens.map(coloured)}</code></li>`;
  });
  const [first, last] = listing.range ?? [1, items.length];
  return html`<ol class="program" translate="no" lang="en">${items.slice(first - 1, last)}</ol>`;
}
