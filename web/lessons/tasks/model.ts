// The answers of a teacher's model program. It runs in the sandbox, as a student's does.
import { compile } from '../../judge/grading/compile.js';
import { FILE_NAMES } from '../../judge/grading/run-test.js';
import type { Source } from '../../judge/languages.js';
import type { Problem } from '../../judge/runtime/index.js';

export class ModelFault extends Error {
  constructor(
    readonly reason: 'compile' | 'crash' | 'slow' | 'silent' | 'unsteady' | 'long',
    readonly input = '',
    readonly problem?: Problem,
  ) {
    super(`The model program: ${reason}`);
  }
}

/** Rejects with a `ModelFault`. The answer has no white space at its end. */
export type Model = (input: string, signal?: AbortSignal) => Promise<string>;

const LONGEST_ANSWER = 2000;
/** A student's program may be slower than the model, and must still end in time. */
const SHARE_OF_LIMIT = 1 / 4;

export async function modelFrom(source: Source, signal: AbortSignal): Promise<Model> {
  const built = await compile(source, signal);
  if ('problem' in built) throw new ModelFault('compile', '', built.problem);
  return async (input, stop = signal) => {
    const milliseconds = built.limit.milliseconds * SHARE_OF_LIMIT;
    const { end, output, problem } = await built.program.run(input, {
      milliseconds,
      fileNames: FILE_NAMES,
      signal: stop,
    });
    if (end !== 'finished') throw new ModelFault(end === 'error' ? 'crash' : 'slow', input, problem);
    if (!output.trim()) throw new ModelFault('silent', input);
    if (output.length > LONGEST_ANSWER) throw new ModelFault('long', input);
    return output.trimEnd();
  };
}
