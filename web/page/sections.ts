// The sections of the page, in the order of the top bar.
import { html } from 'lit';
import { textsIn as judgeTextsIn } from '../judge/locales/index.js';
import { renderStatement } from '../judge/view/statements.js';
import type { Messages } from '../locales/en.js';
import { NAMES, shortNameOf } from '../panel/registry.js';
import { JUDGE } from './judge-section.js';
import { COURSE, HOMEWORK, MARKS, SET } from './lesson-sections.js';
import { textsIn } from './locales/index.js';
import type { PageSection } from './section.js';

export const ALL: PageSection = { name: 'all', title: (words) => textsIn(words).all, panels: NAMES };

/** Its button is at the foot of the page. */
export const STATEMENTS: PageSection = {
  name: 'statements',
  title: (words) => judgeTextsIn(words).statements.title,
  inBar: () => false,
  render: ({ words }) => html`<div class="card">${NAMES.map((name) => renderStatement(name, words))}</div>`,
};

const alone = NAMES.map((name) => ({
  name,
  title: (words: Messages) => shortNameOf(name, words),
  panels: [name],
}));

export const SECTIONS: PageSection[] = [ALL, ...alone, COURSE, SET, STATEMENTS, JUDGE, HOMEWORK, MARKS];

export function sectionNamed(name: string): PageSection {
  return SECTIONS.find((section) => section.name === name) ?? ALL;
}

export function parametersOf(name: string): string[] {
  const { panels = [], parameters = [] } = sectionNamed(name);
  return [...panels, ...parameters];
}
