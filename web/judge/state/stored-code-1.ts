// Migrates "stored code 1", which had a key for each text, into task records. docs/formats.md describes it.
import * as v from 'valibot';
import { forget, keysStartingWith, parseJson, recall } from '../../ui/storage.js';
import { TASK_POINTS } from '../grading/score.js';
import { LANGUAGE_IDS, type Language } from '../languages.js';
import { changeStudent, NAMELESS } from './student.js';
import { type TaskPlace, TaskStore } from './task-store.js';
import { BEGUN, bestOf, NO_WORK, type Program, type TaskWork, withVersions } from './task-work.js';

/**
 * Holds the code of a set's student, by the scope `<set>-<progress id>`, until their progress is migrated.
 */
export const UNCLAIMED = 'unclaimed';

const PREFIX = 'triptych.judge.1.';
/** The owner, the puzzle, the task, the language or the name of a text, the scope, and an ending. */
const KEY =
  /^(?:([\w-]+):)?([a-z]+)(?:-([a-z]+))?(?:\.(python|cpp)|\/([a-z-]+))(.*?)(\/history|\/replaced)?$/s;

const History = v.array(v.object({ code: v.string(), reason: v.string(), time: v.number() }));

function withCode(work: TaskWork, language: Language, ending: string | undefined, text: string): TaskWork {
  const program: Program = { language, code: text, time: 0, own: BEGUN };
  if (!ending) return { ...work, drafts: [...work.drafts, program] };
  if (ending === '/replaced') return withVersions(work, program);
  const versions = (parseJson(History, text) ?? []).map(({ code, reason, time }) => ({
    ...{ ...program, code, time, run: reason !== 'replaced' },
    ...(reason === 'accepted' && { points: TASK_POINTS, fast: true }),
  }));
  return withVersions(work, ...versions);
}

function withText(work: TaskWork, name: string, text: string): TaskWork {
  const { pasted = { input: '', output: '' } } = work;
  if (name === 'input') return { ...work, inputs: [...work.inputs, text] };
  if (name.startsWith('pasted-'))
    return { ...work, pasted: { ...pasted, [name.replace('pasted-', '')]: text } };
  if (name === 'language')
    return { ...work, language: [...LANGUAGE_IDS, 'output' as const].find((id) => id === text) };
  if (!name.startsWith('work-')) return work;
  const [outcome, hints] = text.split('.');
  return {
    ...work,
    hints: Number(hints) || 0,
    gaveUp: outcome === 'shown' ? {} : undefined,
    // The key does not say which program has solved it.
    pointsElsewhere: outcome === 'solved' ? TASK_POINTS : undefined,
  };
}

/** A draft had no time, but is later than its versions. */
function finished(work: TaskWork, chosen?: string): TaskWork {
  const time = Math.max(0, ...work.versions.map((version) => version.time)) + 1;
  const pastes = chosen === 'output' && work.pasted;
  const gaveUp = work.gaveUp && { program: bestOf(work) };
  const drafts = work.drafts.map((draft) => ({ ...draft, time }));
  // One choice of a language was for all the tasks, and would hide the code of those in the other.
  const only = drafts.length === 1 ? drafts[0]?.language : undefined;
  return { ...work, time, drafts, gaveUp, language: work.language ?? (pastes ? 'output' : only) };
}

export function migrateStoredCode(): void {
  const keys = keysStartingWith(PREFIX);
  if (!keys.length) return;
  const works = new Map<string, { place: TaskPlace; work: TaskWork }>();
  for (const key of keys) {
    const [, owner, puzzle, small, language, name = '', scope = '', ending] =
      KEY.exec(key.slice(PREFIX.length)) ?? [];
    const only = small ?? /^work-(.*)/.exec(name)?.[1];
    // The contest problem's two tasks shared their code.
    for (const task of puzzle ? (only ? [only] : ['whole', 'fast']) : []) {
      const place = {
        student: owner ? UNCLAIMED : NAMELESS,
        scope: owner ?? scope,
        task: `${puzzle}-${task}`,
      };
      const { work = NO_WORK } = works.get(JSON.stringify(place)) ?? {};
      const text = recall(key) ?? '';
      const changed = language
        ? withCode(work, language as Language, ending, text)
        : withText(work, name, text);
      works.set(JSON.stringify(place), { place, work: changed });
    }
  }
  const [chosen, order] = [recall(`${PREFIX}language`), recall(`${PREFIX}size-order`)];
  const kept = [...works.values()].map(({ place, work }) =>
    new TaskStore(place).merge(finished(work, chosen)),
  );
  const language = LANGUAGE_IDS.find((id) => id === chosen);
  kept.push(
    changeStudent(NAMELESS, {
      ...(language && { language }),
      ...(order && { heightFirst: order === 'height-first' }),
    }),
  );
  if (kept.every(Boolean)) for (const key of keys) forget(key);
}
