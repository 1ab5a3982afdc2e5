// A panel as a user works it, through any driver. Every action and check waits for its target.
import { expect, vi } from 'vitest';
import type { Driver, Point } from './driver';

/** In the page: the middle of the target, once it stands still and nothing covers it. */
async function middleOf(tag, selector, name) {
  const host = document.querySelector(tag);
  const root = host?.shadowRoot;
  const named = (node) => !name || (node.getAttribute('aria-label') ?? node.textContent).trim() === name;
  const target = [...(root?.querySelectorAll(selector) ?? [])].find(named);
  const place = () => {
    const { x, y, width, height } = target.getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  };
  if (!target?.contains(root.elementFromPoint(...place()))) {
    // A panel that is far from the window may not be drawn yet.
    (target ?? host)?.scrollIntoView({ block: 'center', behavior: 'instant' });
    return null;
  }
  const before = place();
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  return `${place()}` === `${before}` && !root.querySelector('[data-busy=true]') ? before : null;
}

/** In the page. */
function textOf(tag, selector) {
  const host = document.querySelector(tag);
  const nodes = [...(host?.shadowRoot?.querySelectorAll(selector) ?? [])];
  if (nodes.length === 0) host?.scrollIntoView({ behavior: 'instant' });
  return nodes.map((node) => node.value ?? node.textContent).join(' ');
}

export function panelOf(driver: Driver, puzzle: string) {
  const tag = `triptych-${puzzle}`;
  const find = (selector, name = ''): Promise<Point> =>
    vi.waitFor(
      async () => {
        const point = await driver.evaluate(middleOf, tag, selector, name);
        if (!point) throw new Error(`Nothing to click at ${tag} ${selector} ${name}`);
        return point;
      },
      { timeout: 30_000, interval: 20 },
    );
  const panel = {
    cell: (row, column) => find(`[role=row]:nth-child(${row + 1}) > :nth-child(${column + 1})`),
    click: async (selector, name = '') => driver.stroke(await find(selector, name)),
    clickCell: async (row, column) => driver.stroke(await panel.cell(row, column)),
    press: (name) => panel.click('button', name),
    text: (selector) => driver.evaluate(textOf, tag, selector),
    shows: (selector, wanted) =>
      expect.poll(async () => (await panel.text(selector)).replace(/\s+/g, ' ')).toMatch(wanted),
    answers: (wanted) => panel.shows('.answer', wanted),
    says: (wanted) => panel.shows('.caption', wanted),
    get: (property) => driver.evaluate((name, key) => document.querySelector(name)[key], tag, property),
    holds: (wanted) => expect.poll(() => panel.get('value')).toMatch(wanted),
  };
  return panel;
}

/** Presses each key in turn. A string is a row of keys. */
export async function type(driver: Driver, keys: Iterable<string>) {
  for (const key of keys) await driver.chord(key);
}
