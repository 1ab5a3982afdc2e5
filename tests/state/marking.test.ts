// The judging of a class's programs.
import './programs';
import { expect, test } from 'vitest';
import { handedIn, Marker } from '../../web/lessons/marks/marker';
import { FULL, rightFor, sourceOf, TIMED_OUT } from './programs';

const REACH = { puzzle: 'maze', task: 'reach' };
const reach = rightFor(REACH);

async function marked(...programs) {
  const all = programs.map((program) => handedIn(REACH, sourceOf(program), 1));
  const marker = new Marker(
    () => {},
    () => {},
  );
  marker.mark(all, {});
  const settled = () => expect.poll(() => marker.isWaiting || !marker.progress).toBe(true);
  await settled();
  return { marker, settled, states: () => all.map((program) => marker.stateOf(program)) };
}

test('the class has its points while slow programs wait for their whole limit', async () => {
  const waiting = [];
  const endless = (_input, { milliseconds }) =>
    milliseconds < FULL ? TIMED_OUT : new Promise((end) => waiting.push(() => end(TIMED_OUT)));
  const all = [endless, endless, endless, reach, reach].map((each) => handedIn(REACH, sourceOf(each), 1));
  const marker = new Marker(
    () => {},
    () => {},
  );
  marker.mark(all, {});
  const points = () => all.map((program) => marker.stateOf(program).mark?.points);
  await expect.poll(points).toEqual([undefined, undefined, undefined, 10, 10]);
  await expect.poll(() => (waiting.pop()?.() ?? true) && points()).toEqual([0, 0, 0, 10, 10]);
});

test('a failure of the judge leaves one mark open, says so, and can be tried again', async () => {
  let broken = true;
  const { marker, settled, states } = await marked(
    (input) => (broken ? Promise.reject() : reach(input)),
    reach,
  );
  expect(states().map(({ failed, mark }) => [failed, mark?.points])).toEqual([
    [true, undefined],
    [undefined, 10],
  ]);
  broken = false;
  marker.resume();
  await settled();
  expect(states()[0].mark.points).toBe(10);
});

test('marking twice gives the same fresh tests', async () => {
  const seen = [[], []];
  for (const inputs of seen) await marked((input) => inputs.push(input) && reach(input));
  expect(seen[0]).toEqual(seen[1]);
});
