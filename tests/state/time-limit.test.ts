// When a time-out stands, on a device that is a function.
import { afterEach, expect, test, vi } from 'vitest';
import { TimeLimit } from '../../web/judge/runtime/time-limit';

afterEach(() => vi.useRealTimers());

/** `needs` is the program's milliseconds on the idle device. `during` is called in each of its runs. */
async function endOf(needs, during = () => {}) {
  const device = { slowness: 1, frozen: false };
  const workload = { run: async () => ({ end: 'finished', milliseconds: 30 * device.slowness }) };
  const limit = await TimeLimit.measured(workload, { contest: 2000, overhead: 2.5, reference: 30 });
  let runs = 0;
  const { end } = await limit.enforce(async (milliseconds) => {
    during(device, runs++);
    const late = device.frozen || needs * device.slowness > milliseconds;
    device.frozen = false;
    return { end: late ? 'time-limit' : 'finished' };
  });
  return [end, runs];
}

test('on an undisturbed device, one run decides', async () => {
  expect(await endOf(4900)).toEqual(['finished', 1]);
  expect(await endOf(5100)).toEqual(['time-limit', 1]);
});

test('a device that gets busy gives more time', async () => {
  const [end] = await endOf(4000, (device) => Object.assign(device, { slowness: 4 }));
  expect(end).toBe('finished');
});

test('a run during which the tab was frozen does not count', async () => {
  vi.useFakeTimers();
  const freeze = (device, run) => {
    device.frozen = run === 0;
    if (device.frozen) vi.setSystemTime(Date.now() + 12_000);
  };
  expect(await endOf(4000, freeze)).toEqual(['finished', 2]);
});
