// Programs that are functions, in place of the languages. Import this before the judge.
import { setMaxListeners } from 'node:events';
import { vi } from 'vitest';
import '../../web/courses';
import { PUZZLES as REGISTERED } from '../../web/panel/registry';
import { NEVER_STOPPED } from '../../web/solver/client';
import { call } from '../wasm/engine';
import { PUZZLES } from './panel';

Object.assign(REGISTERED, PUZZLES);
// Node takes more than ten questions under one signal for a leak.
setMaxListeners(0, NEVER_STOPPED.signal);

export const [BRIEF, FULL] = [1, 8];
export const TIMED_OUT = { end: 'time-limit' };
export const failing = (kind) => ({ end: 'error', problem: { kind, text: '' } });

const programs = vi.hoisted(() => new Map());

vi.mock('../../web/judge/runtime/index', async (original) => ({
  ...(await original()),
  loadRuntime: async () => ({
    timeLimit: { milliseconds: FULL, brief: BRIEF, enforce: (runFor) => runFor(FULL) },
    async compile(code) {
      const run = async (input, options) => {
        options.signal?.throwIfAborted();
        const ran = await programs.get(code)(input, options);
        const fields = typeof ran === 'string' ? { output: ran } : ran;
        return { end: 'finished', output: '', errors: '', milliseconds: 1, ...fields };
      };
      return programs.has(code)
        ? { ok: true, program: { run }, warnings: [] }
        : { ok: false, problem: { kind: 'compile', text: '' } };
    },
  }),
}));

/** `program` goes from an input and the run's options to an output, or else to the fields of its run. */
export function sourceOf(program) {
  const code = `# ${programs.size}: a program that is a function, number ${programs.size}`;
  programs.set(code, program);
  return { language: 'python', code };
}

export const rightFor =
  ({ puzzle, task }) =>
  (input) =>
    call('judge', puzzle, input, { task: ['whole', 'fast'].includes(task) ? undefined : task }).output;
