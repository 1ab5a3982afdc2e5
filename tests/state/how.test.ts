// What How says about the methods and their steps.
import { expect, test } from 'vitest';
import { EXAMPLES as MAZES } from '../../web/maze/examples';
import { EXAMPLES as SEAS } from '../../web/ships/examples';
import { call } from '../wasm/engine';
import { strokesOf, textsIn, viewWith } from './drawn';

const SAMPLE = 'OXOXXTOXO\n';
const LAST = 9999;

test('the largest board is not called too small', async () => {
  const { at } = await viewWith('ships', SEAS.open, 'how');
  expect(textsIn(at().choices)).toContain('Here the last method saves little.');
});

test.each(['XXOOTXTXO', 'XXXTTTOOO'])('nothing is searched on %s', async (position) => {
  const { at } = await viewWith('tictactoe', position, 'how');
  expect(textsIn(at().choices)).toContain('This board needs no search');
});

test('a wrong method that gets the count is right only by luck', async () => {
  const { at, state } = await viewWith('maze', MAZES.spoiled, 'how', 'cells');
  expect(textsIn(at().choices)).toContain('may be wrong');
  expect(at(LAST).caption).toContain('only by luck');
  expect(textsIn(at().choices).match(/only by luck/g)).toHaveLength(1);
  state.host.parts = 'board answer';
  expect(at().summary.detail).toContain('only by luck');
  state.navigation.choose('states');
  expect(`${at(LAST).caption} ${at().summary.detail}`).not.toContain('luck');
});

test('a count of two digits has room in its disc', async () => {
  const { at } = await viewWith('maze', MAZES.methods, 'how', 'states');
  const strokes = strokesOf(at(3000).scene);
  const index = strokes.findIndex(([name, text]) => name === 'text' && /^\d\d$/.test(text));
  const [[shape, , , width], [, , , size, , , room]] = strokes.slice(index - 1);
  expect(shape).toBe('box');
  // A bold digit is at most 0.7 of its size wide.
  expect(2 * 0.7 * size).toBeLessThanOrEqual(room);
  expect(room).toBeLessThan(width);
});

test.each(['games', 'positions'])('%s tells every move in the order of the run', async (method) => {
  const { at } = await viewWith('tictactoe', SAMPLE, 'how', method);
  const { steps } = call('trace', 'tictactoe', SAMPLE, { method, count: 400 });
  const run = steps.map(({ kind }) => kind).filter((kind) => ['play', 'skip', 'back'].includes(kind));
  const told = [];
  for (let step = 1; step <= 130; step++)
    for (const [, verb, count = 1] of at(step).caption.matchAll(/(Play|Skip|back) (\d)?/g))
      told.push(...Array(Number(count)).fill(verb.toLowerCase()));
  expect(told).toContain('skip');
  expect(told).toEqual(run.slice(0, told.length));
});

test('a skipped move and the win that it misses are on the board', async () => {
  const { at } = await viewWith('tictactoe', SAMPLE, 'how');
  const { steps } = call('trace', 'tictactoe', SAMPLE, { method: 'games' });
  const { square, wins } = steps.find(
    ({ kind }, index) => kind === 'skip' && steps[index + 1].kind === 'play',
  );
  const { scene } = steps.map((_, step) => at(step)).find(({ caption }) => /Skip[^.]*\. Play/.test(caption));
  expect(scene.describe(square)).toContain('skipped');
  expect(scene.describe(wins[0])).toContain('wins here at once');
});

test('an answer that ends in a stop gets no second one', async () => {
  const { at } = await viewWith('ships', SEAS.plan, 'how', 'fewest-options');
  expect(at(LAST).caption.trim()).toMatch(/“yes”\.$/);
});

test('a Latvian answer has its translation', async () => {
  const { at } = await viewWith('tictactoe', 'XXOOTXTXO', 'how');
  expect(at(LAST).caption).toContain('“DESAS NAV PABEIGTAS”. In English: the game is not over.');
});
