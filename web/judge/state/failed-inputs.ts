// Inputs that have shown a student's programs to be wrong. They are tried again, so that a second press of
// Run never turns wrong into right.
import { facts } from '../../solver/facts.js';
import { hashOf } from '../../ui/hash.js';
import { recall, remember } from '../../ui/storage.js';
import type { Test } from '../tasks/task.js';

interface Failed {
  input: string;
  /** The hash of the one program that gets it. A right program may be too slow for an input that is large. */
  only?: number;
}

const MOST_KEPT = 20;

export class FailedInputs {
  constructor(private readonly key: string) {}

  inputsFor(code: string): string[] {
    return this.all.filter(({ only }) => !only || only === hashOf(code)).map(({ input }) => input);
  }

  /** Without a test, the input is the student's own. */
  keep(input: string, code: string, test?: Test): void {
    const isFresh = test?.group === 'fresh';
    const runsAnyway = test && !isFresh && facts.groups[test.group];
    if (runsAnyway || this.inputsFor(code).includes(input)) return;
    const failed = [{ input, only: isFresh ? undefined : hashOf(code) }, ...this.all];
    remember(this.key, JSON.stringify(failed.slice(0, MOST_KEPT)));
  }

  private get all(): Failed[] {
    return JSON.parse(recall(this.key) ?? '[]');
  }
}
