// A teacher's task as a folder of files, and back. docs/own-tasks.md has the format.
import * as v from 'valibot';
import { askFor } from '../../judge/ask-for.js';
import { LANGUAGE_IDS, LANGUAGES, type Language } from '../../judge/languages.js';
import { tasksOf } from '../../judge/tasks/course.js';
import { inputOf } from '../../judge/tasks/own.js';
import { MostSize, PuzzleSchema, TaskId } from '../../judge/tasks/students-copy.js';
import { readTaskText } from '../../judge/tasks/task-text.js';
import { type Diagnostic, type PuzzleName, SolverError } from '../../solver/results.js';
import { hashOf } from '../../ui/hash.js';
import type { Files } from '../zips/job.js';
import type { OwnTask, OwnTexts } from './own-task.js';

export type Cause =
  'missing' | 'not-json' | 'field' | 'no-title' | 'no-tests' | 'not-utf8' | 'not-zip' | 'test';

export class FolderFault extends Error {
  constructor(
    readonly file: string,
    readonly reason: Cause,
    /** The field or the test that has the mistake. */
    readonly detail = '',
    readonly diagnostic?: Diagnostic,
  ) {
    super(`${file}: ${reason}`);
  }
}

const OptionsSchema = v.object({
  puzzle: PuzzleSchema,
  id: v.optional(TaskId),
  language: v.optional(v.picklist(LANGUAGE_IDS)),
  inputs: v.optional(v.string()),
  mostSize: v.optional(MostSize),
  showsModel: v.optional(v.boolean()),
});

const TEXT_FILE = /^task\.(\w\w)\.md$/;

const fileOf = (stem: string, language: Language): string => `${stem}.${LANGUAGES[language].endings[0]}`;

/** The plainest kind of input that the puzzle has. */
export const usualInputs = (puzzle: PuzzleName): string => tasksOf(puzzle)[0] ?? 'whole';

export function writeTaskText({ title, statement, idea, hints }: OwnTexts): string {
  const items = hints
    .filter((hint) => hint.trim())
    .map((hint, index) => `${index + 1}. ${hint.trim().replace(/\n(?=.)/g, '\n   ')}`);
  const parts = [
    `# ${title.trim()}`,
    statement.trim(),
    idea?.text.trim() && `## The idea${idea.name && `: ${idea.name}`}\n\n${idea.text.trim()}`,
    items.length && `## Hints\n\n${items.join('\n')}`,
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}

export function folderOf(task: OwnTask): Files {
  const { puzzle, id, language, inputs, mostSize, showsModel, texts, models, starters, boards } = task;
  const programs = LANGUAGE_IDS.flatMap((each) => [
    [fileOf('model', each), models[each]],
    [fileOf('starter', each), starters[each]],
  ]);
  const files = [
    ['task.json', `${JSON.stringify({ puzzle, id, language, inputs, mostSize, showsModel }, null, 2)}\n`],
    ...Object.entries(texts).map(([code, each]) => [`task.${code}.md`, writeTaskText(each)]),
    ...programs,
    ['suite.txt', boards.map((board, index) => `=== small board-${index + 1}\n${board}`).join('')],
  ];
  return Object.fromEntries(files.filter(([, text]) => text));
}

function optionsIn(text?: string): v.InferOutput<typeof OptionsSchema> {
  if (text === undefined) throw new FolderFault('task.json', 'missing');
  const { success, output, issues } = v.safeParse(v.pipe(v.string(), v.parseJson(), OptionsSchema), text);
  const field = issues && v.getDotPath(issues[0]);
  if (!success) throw new FolderFault('task.json', field ? 'field' : 'not-json', field ?? '');
  if (output.inputs && !tasksOf(output.puzzle).some((task) => task === output.inputs && task !== 'fast'))
    throw new FolderFault('task.json', 'field', 'inputs');
  return output;
}

function taskTextsAmong(files: Files): OwnTask['texts'] {
  const texts = Object.entries(files).flatMap(([file, markdown]) => {
    const [, code] = TEXT_FILE.exec(file) ?? [];
    const { title, statement, idea, hints } = readTaskText(markdown);
    if (code && markdown.includes('\ufffd')) throw new FolderFault(file, 'not-utf8');
    if (code && !/^#(\s|$)/.test(markdown.trim())) throw new FolderFault(file, 'no-title');
    return code ? [[code, { title, statement, idea, hints }]] : [];
  });
  if (!texts.length) throw new FolderFault('task.en.md', 'missing');
  return Object.fromEntries(texts);
}

async function boardsIn(suite: string, task: OwnTask): Promise<string[]> {
  const { tests } = await askFor('readSuite', [suite, false]);
  if (suite.trim() && !tests.length) throw new FolderFault('suite.txt', 'no-tests');
  const boards = tests.map(({ name, input }) =>
    inputOf(task, input).catch((error) => {
      throw error instanceof SolverError
        ? new FolderFault('suite.txt', 'test', name, error.diagnostic)
        : error;
    }),
  );
  return Promise.all(boards);
}

/** Rejects with a `FolderFault`. */
export async function taskInFolder(name: string, files: Files): Promise<OwnTask> {
  const options = optionsIn(files['task.json']);
  const byLanguage = (stem: string): OwnTask['models'] =>
    Object.fromEntries(LANGUAGE_IDS.map((each) => [each, files[fileOf(stem, each)]]));
  const [models, starters] = [byLanguage('model'), byLanguage('starter')];
  const { puzzle, language = models.cpp && !models.python ? 'cpp' : 'python' } = options;
  if (models[language] === undefined) throw new FolderFault(fileOf('model', language), 'missing');
  const { id = v.is(TaskId, name) ? name : hashOf(name).toString(36), inputs = usualInputs(puzzle) } =
    options;
  const texts = taskTextsAmong(files);
  const task: OwnTask = { ...options, version: 1, id, language, inputs, texts, models, starters, boards: [] };
  return { ...task, boards: await boardsIn(files['suite.txt'] ?? '', task) };
}
