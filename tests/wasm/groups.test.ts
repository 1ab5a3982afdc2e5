import { expect, test } from 'vitest';
import { facts } from '../../web/solver/facts';

test('the groups are in running order, and the large ones do not count', () => {
  expect(JSON.stringify(facts.groups)).toBe(
    '{"samples":true,"small":true,"edge":true,"fresh":true,"large":false,"hard":false}',
  );
});
