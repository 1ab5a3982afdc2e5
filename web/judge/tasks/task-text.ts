// A task's Markdown file, such as task.en.md. docs/own-tasks.md has the format.
import { LANGUAGES as TRANSLATIONS } from '../../locales/index.js';
import { LANGUAGE_IDS, LANGUAGES, type Language } from '../languages.js';
import { textsIn } from '../locales/index.js';

/** All but the title and the idea's name are Markdown. */
export interface TaskTexts {
  title: string;
  /** What to print. For the contest problem, the goal. */
  statement: string;
  idea?: { name: string; text: string };
  hints: string[];
  /** What is drawn on an input. */
  drawn?: string;
  /** How to read the panel's proof, for a task that has no sketch. */
  inProof?: string;
  /** By their names in mistakes.json. What the program does is also shown to the teacher, after a count. */
  mistakes?: Record<string, [does: string, advice: string]>;
}

/** A teacher may write these two headings in their own language. */
const HEADINGS = {
  idea: TRANSLATIONS.map((words) => textsIn(words).guide.idea),
  hints: TRANSLATIONS.map((words) => textsIn(words).guide.hints),
  drawn: ['The picture'],
  inProof: ['The proof'],
  mistakes: ['Mistakes'],
};
type Section = keyof typeof HEADINGS;

const HEADING = new RegExp(`^## +(${Object.values(HEADINGS).flat().join('|')}) *(?::(.*))?$`, 'gim');
const MISTAKE = /^([\w-]+): \*\*(.*?)\.\*\* (.*)/;

const sectionOf = (heading: string): Section | undefined =>
  (Object.keys(HEADINGS) as Section[]).find((section) =>
    HEADINGS[section].some((each) => each.toLowerCase() === heading.toLowerCase()),
  );

/** Of a list. A text that is no list is one item. */
const itemsIn = (text = ''): string[] =>
  text
    .split(/^(?:\d+[.)]|[-*]) +/m)
    .map((item) => item.replace(/^ {2,3}/gm, '').trim())
    .filter(Boolean);

/** The title is empty if the file does not begin with one. */
export function readTaskText(markdown: string): TaskTexts {
  const [start = '', ...rest] = markdown.trim().split(HEADING);
  const [first = '', title = ''] = /^# +(.*)/.exec(start) ?? [];
  const sections: Partial<Record<Section, { name: string; text: string }>> = {};
  while (rest.length) {
    const [heading = '', name = '', text = ''] = rest.splice(0, 3);
    sections[sectionOf(heading) as Section] = { name: name.trim(), text: text.trim() };
  }
  const mistakes = itemsIn(sections.mistakes?.text).map((item) => {
    const [, name, ...sentences] = MISTAKE.exec(item.replaceAll('\n', ' ')) ?? [];
    return [name, sentences];
  });
  return {
    title: title.trim(),
    statement: start.slice(first.length).trim(),
    idea: sections.idea,
    hints: itemsIn(sections.hints?.text),
    drawn: sections.drawn?.text,
    inProof: sections.inProof?.text,
    mistakes: Object.fromEntries(mistakes),
  };
}

/** Without the paragraphs that begin with another language's name, as in `**C++:**`. */
export function inLanguage(markdown: string, language: Language): string {
  const labelOf = (id: Language): string => `**${LANGUAGES[id].name}:** `;
  return markdown
    .split('\n\n')
    .filter((paragraph) => LANGUAGE_IDS.every((id) => id === language || !paragraph.startsWith(labelOf(id))))
    .join('\n\n')
    .replaceAll(labelOf(language), '');
}
