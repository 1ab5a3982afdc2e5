import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packed } from '#wasm/packed.js';
import { encodeLzma } from '../../scripts/lib/lzma.mjs';
import { decodeLzma } from '../../web/solver/lzma';
import { unpack } from '../../web/solver/wasm';

test('the embedded module is the linked one', async () => {
  const linked = readFileSync(new URL('../../build/wasm/solvers.wasm', import.meta.url));
  expect(linked.equals(new Uint8Array(unpack(packed)))).toBe(true);
});

test('the decoder undoes the encoder, on noise and on repeats near and far', () => {
  const pieces = fc.array(fc.uint8Array({ maxLength: 600, size: 'max' }), { minLength: 1 });
  const order = fc.array(fc.nat(), { maxLength: 300, size: 'max' });
  fc.assert(
    fc.property(pieces, order, (choices, picks) => {
      const bytes = Buffer.concat(picks.map((pick) => choices[pick % choices.length]));
      return bytes.equals(decodeLzma(encodeLzma(bytes).toString('latin1'), bytes.length));
    }),
    {
      numRuns: 30,
      examples: [
        [[new Uint8Array(1)], []],
        [[new Uint8Array(70_000)], [0]],
      ],
    },
  );
});
