// What the page does about a runtime's worker that fails or never ends. The workers are functions.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Client } from '../../web/judge/runtime/client';
import { startCpp } from '../../web/judge/runtime/cpp/runtime';
import { Unavailable } from '../../web/judge/runtime/types';

const workers = vi.hoisted(() => ({ started: 0, ended: 0, answer: undefined }));

vi.mock('../../web/judge/runtime/sandbox', () => ({
  async startSandboxed() {
    const number = workers.started++;
    const crash = new AbortController();
    const port = {
      postMessage(call) {
        const reply = (data) => port.onmessage({ data });
        if (call.method === 'start') setTimeout(() => reply({ result: undefined }), 50_000);
        else workers.answer({ ...call, number, reply, crash: () => crash.abort(new Error('crashed')) });
      },
    };
    return { port, crash: crash.signal, end: () => workers.ended++ };
  },
}));

beforeEach(() => {
  vi.useFakeTimers();
  Object.assign(workers, { started: 0, ended: 0 });
});
afterEach(() => vi.useRealTimers());

const FINISHED = { end: 'finished', output: '6', errors: '', milliseconds: 30 };

/** The result or the error, once all the time that it needs has passed. */
async function settled(work) {
  const outcome = work.catch((error) => error);
  await vi.runAllTimersAsync();
  return outcome;
}

const run = (options = {}) => settled(new Client('', []).run({}, '', { milliseconds: 1000, ...options }));

test.each([
  ['has an error', ({ reply }) => reply({ error: 'ErrnoError' })],
  ['crashes', ({ crash }) => crash()],
  ['falls silent', () => {}],
])('a worker that %s is replaced once, and is never the verdict', async (_, fail) => {
  workers.answer = (worker) => (worker.number === 0 ? fail(worker) : worker.reply({ result: FINISHED }));
  expect([await run(), workers.ended]).toEqual([FINISHED, 1]);

  workers.answer = vi.fn(fail);
  const error = await run();
  expect(error).toBeInstanceOf(Error);
  expect(error).not.toBeInstanceOf(Unavailable);
  expect(workers.answer).toHaveBeenCalledTimes(2);
});

test('a time-out is not tried again, and keeps what was printed', async () => {
  workers.answer = vi.fn(({ reply }) => {
    for (const news of [{ started: true }, { output: 'so ' }, { output: 'far' }]) reply({ news });
  });
  expect(await run()).toMatchObject({ end: 'time-limit', output: 'so far' });
  expect(workers.answer).toHaveBeenCalledTimes(1);
});

test('an endless compile is ended, and costs nothing to those that wait behind it', async () => {
  const problem = { kind: 'trap', text: '', trace: [7] };
  workers.answer = ({ method, argument, reply }) => {
    if (method === 'lineOf') return reply({ result: 3 });
    if (method === 'run') return reply({ result: argument.input ? { end: 'error', problem } : FINISHED });
    reply({ news: { started: true } });
    if (argument.source !== 'endless') setTimeout(() => reply({ result: { binary: [] } }), 40_000);
  };
  const runtime = await settled(startCpp({ worker: '', archives: [] }));
  const { program } = await settled(runtime.compile('earlier'));
  const waiting = [
    ...['endless', 'endless', 'later'].map((source) => runtime.compile(source)),
    program.run('crash', { milliseconds: 1000 }),
  ];
  const tooLong = { ok: false, problem: { kind: 'compile-time', text: '' } };
  expect(await settled(Promise.all(waiting))).toMatchObject([
    tooLong,
    tooLong,
    { ok: true },
    { problem: { line: 3 } },
  ]);
});
