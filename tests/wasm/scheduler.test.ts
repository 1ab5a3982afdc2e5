import { expect, test } from 'vitest';
import { Scheduler } from '../../web/solver/scheduler';

/** Runs jobs that each take a set number of slices, and records what happens. */
async function schedule(commands, expectedReports) {
  const log = [];
  const engine = {
    start(_operation, [name, slices]) {
      let left = slices;
      return {
        advance() {
          if (name === 'trap') throw new Error('unreachable');
          log.push(name);
          return --left ? undefined : { ok: true };
        },
        progress: () => 0,
        dispose: () => log.push(`-${name}`),
      };
    },
  };
  const reports = [];
  await new Promise((done) => {
    const scheduler = new Scheduler(engine, (report) => {
      if ('progress' in report) return;
      reports.push(report);
      for (const command of commands.afterFirstReport?.splice(0) ?? []) scheduler.receive(command);
      if (reports.length < expectedReports) return;
      scheduler.close();
      done();
    });
    for (const command of commands.atStart) scheduler.receive(command);
  });
  return { log: log.join(' '), reports };
}

const order = (id, name, slices, rank = 'background') => ({
  id,
  rank,
  operation: 'judge',
  args: [name, slices],
});

test('verdicts go first, and the rest take turns', async () => {
  const { log } = await schedule(
    { atStart: [order(1, 'a', 2), order(2, 'b', 2), order(3, 'v', 2, 'verdict')] },
    3,
  );
  expect(log).toBe('v v -v a b a -a b -b');
});

test('a long verdict does not starve the rest', async () => {
  const { reports } = await schedule({ atStart: [order(1, 'v', 500, 'verdict'), order(2, 'a', 1)] }, 2);
  expect(reports.map(({ id }) => id)).toEqual([2, 1]);
});

test('a cancelled job is freed and never reported', async () => {
  const { log, reports } = await schedule(
    { atStart: [order(1, 'a', 9), order(2, 'b', 1)], afterFirstReport: [{ cancel: 1 }, order(3, 'c', 1)] },
    2,
  );
  expect(log).toBe('a b -b -a c -c');
  expect(reports.map(({ id }) => id)).toEqual([2, 3]);
});

test('a trap is reported against its job', async () => {
  const { reports } = await schedule({ atStart: [order(7, 'trap', 1)] }, 1);
  expect(reports).toEqual([{ id: 7, crashed: 'Error: unreachable' }]);
});
