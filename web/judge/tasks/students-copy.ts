// A teacher's own task as students get it: its text, and its tests with their answers. It has no model
// program, unless the teacher has chosen to show that. docs/formats.md has the format.

import * as v from 'valibot';
import { facts } from '../../solver/facts.js';
import type { PuzzleName } from '../../solver/results.js';
import { cachedIn } from '../../ui/cached.js';
import { packJson, unpackJson } from '../../ui/packing.js';
import { readTaskText, type TaskTexts } from './task-text.js';

export const TaskId = v.pipe(v.string(), v.regex(/^[\w-]{1,24}$/));
export const PuzzleSchema = v.picklist(Object.keys(facts.puzzles) as PuzzleName[]);
export const MostSize = v.pipe(v.number(), v.integer(), v.minValue(2), v.maxValue(25));
export const ByLanguage = v.object({ python: v.optional(v.string()), cpp: v.optional(v.string()) });

const Seed = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 32 - 1));

const CopySchema = v.object({
  version: v.literal(1),
  id: TaskId,
  puzzle: PuzzleSchema,
  /** As in task.en.md. */
  text: v.string(),
  /** The built-in task whose kind of input it has. */
  inputs: v.string(),
  mostSize: v.optional(MostSize),
  starters: v.optional(ByLanguage),
  models: v.optional(ByLanguage),
  /** The sample, and then from the smallest up: a seed or the input itself, with its answer. */
  tests: v.array(v.tuple([v.union([Seed, v.string()]), v.string()])),
});

export type StudentsCopy = v.InferOutput<typeof CopySchema>;

export const packCopy = (copy: StudentsCopy): string => packJson(v.parse(CopySchema, copy));

const read = new Map<string, (StudentsCopy & { texts: TaskTexts }) | undefined>();

/** Undefined if it is damaged. */
export function readCopy(packed = ''): (StudentsCopy & { texts: TaskTexts }) | undefined {
  return cachedIn(read, packed, () => {
    const { success, output } = v.safeParse(CopySchema, unpackJson(packed));
    const isKnown =
      success && (output.inputs === 'whole' || output.inputs in facts.puzzles[output.puzzle].tasks);
    return isKnown ? { ...output, texts: readTaskText(output.text) } : undefined;
  });
}
