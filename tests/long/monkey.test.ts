// Thousands of seeded random clicks, drags, keys, pastes and undos. Whenever an answer is on show,
// it must be the answer to the board on show, which is read back from the cells' labels.
import fc from 'fast-check';
import { loadSolvers } from 'triptych';
import { expect, test } from 'vitest';
import { panelOnSite } from '../browser/harness';
import { cases, PUZZLES, readCase } from '../cases';

const solvers = await loadSolvers();
const ACTIONS = 2500;
const KEYS = [
  'ArrowLeft',
  'ArrowRight',
  'ArrowUp',
  'ArrowDown',
  ' ',
  'Enter',
  'Delete',
  'End',
  'x',
  'o',
  'm',
  'b',
  'w',
  '2',
  '3',
  'z',
  'y',
];

const TEXTS = {
  tictactoe: (rows) =>
    rows
      .flat()
      .map((label) => (label.startsWith('empty') ? 'T' : label[0]))
      .join(''),
  maze: (rows) =>
    rows
      .map((row) =>
        row.map((label) => ({ Wall: '###', Floor: '...', Start: 'BBB' })[label] ?? label.slice(-3)).join(''),
      )
      .join('\n'),
  ships: (rows) =>
    rows
      .map((row) => row.map((label) => ({ Ship: 'x', Water: 'o', Unknown: '.' })[label]).join(''))
      .join('\n'),
};

/** Runs in the page. Looks at the panel after every change to it, not only when it is at rest. */
async function rampage(panel, { actions, keys, pastes }) {
  const root = panel.shadowRoot;
  const pick = (items, number) => items[number % items.length];
  const all = (selector) => [...root.querySelectorAll(selector)];
  const sightings = new Set();
  const look = () => {
    const output = root.querySelector('.panel.edit samp')?.textContent;
    const rows = all('[role=row]').map((row) =>
      [...row.children].map((cell) => cell.ariaLabel.replace(/^.*?: /, '')),
    );
    if (output) sightings.add(JSON.stringify([rows, output, root.querySelector('.detail').textContent]));
  };
  // In a task of its own, as a repaint would be: the parts of one render follow each other as microtasks.
  new MutationObserver(() => setTimeout(look)).observe(root, {
    subtree: true,
    childList: true,
    characterData: true,
  });

  const fire = (target, event) => target?.dispatchEvent(event);
  const bubbling = { bubbles: true, composed: true, cancelable: true };
  const pointer = (type, number) => {
    const { x, y, width, height } = pick(all('[role=gridcell]'), number).getBoundingClientRect();
    fire(
      root.querySelector('[role=grid]'),
      new PointerEvent(type, {
        ...bubbling,
        isPrimary: true,
        clientX: x + width / 2,
        clientY: y + height / 2,
      }),
    );
  };
  const moves = {
    drag(a, b) {
      pointer('pointerdown', a);
      if (b % 3 === 0) pointer('pointermove', b);
      pointer('pointerup', b);
    },
    key: (a, b) =>
      fire(
        pick(all('[role=grid], [role=listbox]'), b),
        new KeyboardEvent('keydown', {
          ...bubbling,
          key: pick(keys, a),
          shiftKey: b % 5 === 0,
          ctrlKey: /[zy]/.test(pick(keys, a)),
        }),
      ),
    click: (a) => pick(all('.body button:not(.text *, [inert] *), .tool input, [role=option]'), a).click(),
    edit: () => root.querySelector('.tabs button').click(),
    select(a, b) {
      const select = pick(all('select'), a);
      select.selectedIndex = b % select.length;
      fire(select, new Event('change'));
    },
    paste(a, b) {
      const clipboardData = new DataTransfer();
      const text = pick(pastes, a);
      clipboardData.setData('text', b % 4 ? text : text.slice(0, b % text.length));
      fire(root.querySelector('[role=grid]'), new ClipboardEvent('paste', { ...bubbling, clipboardData }));
    },
  };
  for (const [move, a, b] of actions) {
    moves[move](a, b);
    if (a % 3) await new Promise((wake) => setTimeout(wake, b % 7));
  }
  return [...sightings].map((sighting) => JSON.parse(sighting));
}

test.each(PUZZLES)('the %s panel survives, and its answer always belongs to its board', async (puzzle) => {
  const { panel } = await panelOnSite(puzzle);
  const move = fc.constantFrom(
    'drag',
    'drag',
    'drag',
    'key',
    'key',
    'key',
    'click',
    'click',
    'edit',
    'select',
    'paste',
  );
  const actions = fc.sample(fc.noBias(fc.tuple(move, fc.nat(), fc.nat())), { seed: 6, numRuns: ACTIONS });
  const pastes = cases
    .filter((each) => each.puzzle === puzzle)
    .map(({ stem }) => readCase(`${stem}.in`))
    .filter((text) => text && text.length < 2000);
  const sightings = await panel.element.evaluate(rampage, { actions, keys: KEYS, pastes });

  expect(sightings.length).toBeGreaterThan(150);
  // The monkey also presses the buttons that choose the output's words.
  const outputsOf = (text) =>
    ['en', 'az'].map((lang) => solvers.judge(puzzle, text, { lang }).output.trim().split('\n').at(-1));
  for (const [rows, output, detail] of sightings) {
    // A tenth letter has no cell to show in.
    const shown = TEXTS[puzzle](rows) + (detail.includes('exactly nine letters') ? 'T' : '');
    expect(outputsOf(shown), shown).toContain(output.split('\n').at(-1));
  }
  await panel.settled();
});
