// Progress and history entries hand a panel its work unchecked, so any work must leave it usable.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { host, panelIn, SCRIPT } from '../../browser/harness';

/** The signs that each puzzle's moves and evidence are written in. */
const NOTATIONS = { tictactoe: 'XO0123456789', maze: 'NESWMO.', ships: '0123456789af:./xIT' };

function worksIn(signs) {
  const written = fc.string({ unit: fc.constantFrom(...signs), maxLength: 80, size: 'max' });
  const text = fc.oneof(
    written.map((all) => all.slice(0, 5)),
    written,
    fc.string({ unit: 'binary' }),
  );
  const orAnything = (usual) => fc.oneof({ arbitrary: usual, weight: 5 }, fc.jsonValue());
  const fields = {
    attempts: fc.nat(),
    hints: fc.nat(9),
    verdict: fc.constantFrom('yes', 'no', 'finished'),
    count: text,
    moves: text,
    evidence: fc.array(text),
    played: text,
    found: fc.array(text),
  };
  const entries = Object.entries(fields).map(([name, usual]) => [name, orAnything(usual)]);
  return fc.sample(fc.record(Object.fromEntries(entries), { requiredKeys: [] }), { seed: 14, numRuns: 150 });
}

/** In the page. Gives the works after which the panel had no board, or no way to answer. */
async function spoilers(panel, works) {
  const has = (selector) => panel.shadowRoot.querySelector(selector) !== null;
  const spoiled = [];
  for (const work of JSON.parse(works)) {
    panel[Symbol.for('triptych.state')].openWork(work);
    do await new Promise(requestAnimationFrame);
    while (!has('[data-busy=false]'));
    if (!has('[role=grid]') || !has('fieldset.exercise .primary')) spoiled.push(work);
  }
  return spoiled;
}

test.each(Object.entries(NOTATIONS))('any saved work opens in %s', async (puzzle, signs) => {
  const page = await host(`${SCRIPT}<triptych-${puzzle} exercise evidence></triptych-${puzzle}>`);
  const panel = panelIn(page, puzzle);
  await panel.settled();
  expect(await panel.element.evaluate(spoilers, JSON.stringify(worksIn(signs)))).toEqual([]);
});
