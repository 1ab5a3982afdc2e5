// The judge's runtimes, loaded by a lesson on another origin than their files.
import { readFileSync } from 'node:fs';
import { build } from 'vite';
import { host, SITE } from '../browser/harness';
import { ROOT } from '../cases';

const [{ output: chunks }] = await build({
  root: ROOT,
  configFile: false,
  logLevel: 'warn',
  build: { write: false, lib: { entry: 'web/judge/runtime/index.ts', name: 'runtimes', formats: ['iife'] } },
});
export const BASE = `${SITE}judge/`;
export const lesson = (options) => host(`<script>${chunks[0].code}</script>`, options);

/** `compile` leaves the program in the page, for `run`. */
export async function load(language) {
  const page = await lesson();
  await page.evaluate(
    async ([name, base]) => {
      window.runtime = await runtimes.loadRuntime(name, { base });
    },
    [language, BASE],
  );
  const compile = (source, toRecord = false) =>
    page.evaluate(
      async ([text, recording]) => {
        const { program, ...rest } = await runtime.compile(text, undefined, recording);
        window.program = program;
        return rest;
      },
      [source, toRecord],
    );
  const run = (input = '', options = {}) =>
    page.evaluate((given) => program.run(...given), [input, { milliseconds: 120_000, ...options }]);
  /** Stops the run once it has printed `last`, and gives what it had printed. */
  const stopped = (input, last) =>
    page.evaluate(
      async ([text, ending]) => {
        const job = new AbortController();
        let printed = '';
        const onPrinted = ({ output }) => {
          printed = output;
          if (output.endsWith(ending)) job.abort();
        };
        const running = program.run(text, { milliseconds: 60_000, signal: job.signal, onPrinted });
        return running.catch(() => printed);
      },
      [input, last],
    );
  return { page, compile, run, stopped };
}

export const ALL_HEADERS = '#include <bits/stdc++.h>\nusing namespace std;';

export const HABITS = readFileSync(`${ROOT}/tests/long/habits.txt`, 'utf8')
  .split(/^=== /m)
  .slice(1)
  .map((habit) => {
    const [name, ...lines] = habit.split('\n');
    return { name, source: lines.join('\n').replace(/^ALL$/m, ALL_HEADERS) };
  });
