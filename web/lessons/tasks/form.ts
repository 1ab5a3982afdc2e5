// The fields of a teacher's task. What few tasks need is folded away.

import { html, nothing, type TemplateResult } from 'lit';
import type { CodeOptions } from '../../judge/editor/element.js';
import { hasEditor } from '../../judge/editor/loader.js';
import { LANGUAGE_IDS, LANGUAGES } from '../../judge/languages.js';
import { textsIn as judgeTextsIn } from '../../judge/locales/index.js';
import { tasksOf, taskTexts } from '../../judge/tasks/course.js';
import type { Messages } from '../../locales/en.js';
import { NAMES, shortNameOf } from '../../panel/registry.js';
import { facts } from '../../solver/facts.js';
import type { PuzzleName } from '../../solver/results.js';
import { checkbox, type Markup, numbers, select, textArea, textField } from '../../ui/controls.js';
import { replaced } from '../../ui/replaced.js';
import { textsIn } from '../locales/index.js';
import { MOST_CHARACTERS } from '../sets/fields.js';
import { usualInputs } from './folder.js';
import { readerFor } from './new-task.js';
import { codeOfTexts, type OwnTask, type OwnTexts, textsOf } from './own-task.js';

export interface EditorContext {
  words: Messages;
  task: OwnTask;
  /** Why the present model has given no tests. */
  fault?: unknown;
  wrongLine?: number;
  /** The teacher is drawing a board for a test. */
  isDrawing: boolean;
  change(changes: Partial<OwnTask>): void;
  draw(on: boolean): void;
}

/** A hand-in counts the hints in one digit. */
const MOST_HINTS = 9;
const LEAST_SIZE = 5;
const MOST_SIZE = 16;

function renderCode(context: EditorContext, field: 'models' | 'starters', label: string): Markup {
  const { words, task, wrongLine, change } = context;
  const [{ language }, say] = [task, judgeTextsIn(words)];
  if (!hasEditor()) return html`<p class="hint">${textsIn(words).tasks.noEditor}</p>`;
  const options: CodeOptions = {
    key: `${task.id} ${task.puzzle} ${language}`,
    language,
    code: task[field][language] ?? readerFor(task, language, words),
    earlier: () => [],
    ...{ label, help: textsIn(words).tasks.keys, phrases: say.editor },
    wrongLine: field === 'models' ? wrongLine : undefined,
    change: (code) => change({ [field]: { ...task[field], [language]: code } }),
    run: () => {},
  };
  return html`<triptych-code .options=${options}></triptych-code>`;
}

function renderRare(context: EditorContext, write: (changes: Partial<OwnTexts>) => void): TemplateResult {
  const { words, task, change } = context;
  const { puzzle, inputs, mostSize = 0, showsModel = false } = task;
  const { tasks: say, usual } = textsIn(words);
  const { name = '', text = '' } = textsOf(task, words).idea ?? {};
  const kinds = tasksOf(puzzle)
    .filter((each) => each !== 'fast')
    .map((each) => [each as string, taskTexts({ puzzle, task: each }, words).title] as const);
  const sizes = [[0, usual] as const, ...numbers(LEAST_SIZE, MOST_SIZE)];
  const size = select(say.mostSize, mostSize, sizes, (chosen) => change({ mostSize: chosen || undefined }));
  return html`
    <details>
      <summary>${say.more}</summary>
      <div class="row">
        ${facts.puzzles[puzzle].sizes ? size : nothing}
        ${select(say.inputsAs, inputs, kinds, (chosen) => change({ inputs: chosen }))}
      </div>
      ${checkbox(say.showsModel, showsModel, (shows) => change({ showsModel: shows }))}
      ${textArea(say.idea, text, (typed) => write({ idea: { name, text: typed } }), 2)}
      <p>${say.starter}</p>
      ${renderCode(context, 'starters', judgeTextsIn(words).starter)}
    </details>`;
}

/** `underModel` says how the model's runs went, and has the buttons. */
export function renderForm(context: EditorContext, underModel: Markup): TemplateResult {
  const { words, task, change } = context;
  const { tasks: say, homework } = textsIn(words);
  const [judge, texts] = [judgeTextsIn(words), textsOf(task, words)];
  const write = (changes: Partial<OwnTexts>): void =>
    change({ texts: { ...task.texts, [codeOfTexts(task, words)]: { ...texts, ...changes } } });
  const puzzles = NAMES.map((name) => [name, shortNameOf(name, words)] as const);
  // Another puzzle's boards would not be its inputs.
  const choosePuzzle = (puzzle: PuzzleName): void => change({ puzzle, inputs: usualInputs(puzzle) });
  const puzzle = task.boards.length
    ? html`<b>${shortNameOf(task.puzzle, words)}</b>`
    : select(judge.puzzle, task.puzzle, puzzles, choosePuzzle);
  const languages = LANGUAGE_IDS.map((id) => [id, LANGUAGES[id].name] as const);
  // There is always an empty field for one more.
  const shown = [...texts.hints, ...(texts.hints.at(-1) === '' ? [] : [''])].slice(0, MOST_HINTS);
  const hints = shown.map((hint, index) =>
    textArea(say.hint(index + 1), hint, (typed) => write({ hints: replaced(shown, index, typed) }), 1),
  );
  return html`
    <div class="row">
      ${puzzle}
      ${textField(homework.heading, texts.title, (title) => write({ title }), { most: MOST_CHARACTERS })}
    </div>
    ${textArea(say.statement, texts.statement, (statement) => write({ statement }), 3)}
    <div class="row">
      <span>${say.model}</span>
      ${select(judge.language, task.language, languages, (language) => change({ language }), false)}
    </div>
    ${renderCode(context, 'models', judge.guide.model)}
    ${underModel}
    ${hints}
    ${renderRare(context, write)}`;
}
