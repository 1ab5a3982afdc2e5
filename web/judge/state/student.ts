// The students who have work in this browser. docs/formats.md has the record.
import * as v from 'valibot';
import { keysStartingWith, readRecord, writeRecord } from '../../ui/storage.js';
import { LANGUAGE_IDS } from '../languages.js';

/** The id of whoever works without giving a name, as everybody does in a lesson. */
export const NAMELESS = 'nameless';

export const StudentSchema = v.object({
  version: v.literal(1),
  id: v.pipe(v.string(), v.regex(/^[\w-]+$/)),
  name: v.string(),
  /** Their last choices, with which a new task opens. */
  language: v.optional(v.picklist(LANGUAGE_IDS)),
  heightFirst: v.optional(v.boolean()),
  /** The puzzle whose course they last had open. */
  puzzle: v.optional(v.string()),
  /** They have said that the work without a name is somebody else's. */
  disowned: v.optional(v.boolean()),
});

export type Student = v.InferOutput<typeof StudentSchema>;

const PREFIX = 'triptych.student.';

export const studentWithId = (id: string): Student =>
  readRecord(PREFIX + id, StudentSchema) ?? { version: 1, id, name: '' };

export const namedStudents = (): Student[] =>
  keysStartingWith(PREFIX)
    .map((key) => studentWithId(key.slice(PREFIX.length)))
    .filter(({ name }) => name);

export const changeStudent = (id: string, changes: Partial<Student>): boolean =>
  writeRecord(PREFIX + id, StudentSchema, { ...studentWithId(id), ...changes, id });
