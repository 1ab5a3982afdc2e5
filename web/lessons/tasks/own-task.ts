// The teacher's copy of a task that they have written, and those that this browser keeps.
import * as v from 'valibot';
import { LANGUAGE_IDS, type Source } from '../../judge/languages.js';
import { ByLanguage, MostSize, PuzzleSchema, TaskId } from '../../judge/tasks/students-copy.js';
import type { Messages } from '../../locales/en.js';
import { hashOf } from '../../ui/hash.js';
import { forget, keysStartingWith, readRecord, writeRecord } from '../../ui/storage.js';

const TextsSchema = v.object({
  title: v.string(),
  statement: v.string(),
  idea: v.optional(v.object({ name: v.string(), text: v.string() })),
  hints: v.array(v.string()),
});

export const OwnTaskSchema = v.object({
  version: v.literal(1),
  /** It stays when the task is changed. */
  id: TaskId,
  puzzle: PuzzleSchema,
  /** By the code of their language. */
  texts: v.record(v.string(), TextsSchema),
  /** Of the model that gives the answers. */
  language: v.picklist(LANGUAGE_IDS),
  models: ByLanguage,
  starters: ByLanguage,
  /** The built-in task whose kind of input it has. */
  inputs: v.string(),
  mostSize: v.optional(MostSize),
  /** The teacher's own tests, as contest text. The first is the sample. */
  boards: v.array(v.string()),
  /** A student who has solved it may see the model. */
  showsModel: v.optional(v.boolean()),
  /** The students' tests, and the `versionOf` the task that they were made for. */
  table: v.optional(
    v.object({
      version: v.string(),
      tests: v.array(v.tuple([v.union([v.number(), v.string()]), v.string()])),
    }),
  ),
});

export type OwnTask = v.InferOutput<typeof OwnTaskSchema>;
export type OwnTexts = v.InferOutput<typeof TextsSchema>;

const PREFIX = 'triptych.own-task.';
const NO_TEXTS: OwnTexts = { title: '', statement: '', hints: [] };

export const modelIn = ({ language, models }: OwnTask): Source => ({
  language,
  code: models[language] ?? '',
});

/** Changes whenever a test or an answer may. */
export const versionOf = (task: OwnTask): string =>
  hashOf(JSON.stringify([modelIn(task), task.puzzle, task.inputs, task.mostSize, task.boards])).toString(36);

/** The reader's language, or else the first that the task has. */
export const codeOfTexts = ({ texts }: OwnTask, { code }: Messages): string =>
  code in texts ? code : (Object.keys(texts)[0] ?? code);

export const textsOf = (task: OwnTask, words: Messages): OwnTexts =>
  task.texts[codeOfTexts(task, words)] ?? NO_TEXTS;

export const ownTaskWithId = (id = ''): OwnTask | undefined => readRecord(PREFIX + id, OwnTaskSchema);

export const ownTasks = (): OwnTask[] =>
  keysStartingWith(PREFIX).flatMap((key) => readRecord(key, OwnTaskSchema) ?? []);

export const keepOwnTask = (task: OwnTask): boolean => writeRecord(PREFIX + task.id, OwnTaskSchema, task);

export const forgetOwnTask = (id: string): void => forget(PREFIX + id);

export const isOwnTaskKey = (key: string | null): boolean => key?.startsWith(PREFIX) ?? true;
