// The same three puzzles in each form that a teacher may write, and the test that every tool gets.
import { expect, test } from 'vitest';
import { open, panelIn, SCRIPT, SITE, sees } from '../browser/harness';

/** None is its panel's first example, which an element that lost its text would show. */
const PUZZLES = [
  { puzzle: 'tictactoe', text: 'XOXOXXOXO', answer: '1,064 masterly games' },
  {
    puzzle: 'maze',
    text: '5\n###############\n###M11...O12###\n###...BBB...###\n###O13...M33###\n###############',
    answer: '2 winning boards',
  },
  {
    puzzle: 'ships',
    text: '8 8\no.o.oxxx\no..xo..o\noxxxooo.\noxoooo.x\noxooooxx\noxo.ooxx\nxxxxxxxo\nxoo.oooo',
    answer: 'but two are',
  },
];

async function fromShare({ puzzle, text, answer }) {
  const panel = await reach(await open(`${SITE}?panel=${puzzle}`), puzzle);
  await panel.set({ value: text });
  await panel.answers(answer);
  await panel.press('Share');
  return panel.element.getByRole('textbox', { name: /^Element/ }).inputValue();
}

const tagged = (puzzle, content) => `<triptych-${puzzle}>\n${content}\n</triptych-${puzzle}>`;

const FORMS = {
  shared: fromShare,
  wrapped: ({ puzzle, text }) => `${SCRIPT}\n\n<div>\n${tagged(puzzle, `<pre>\n${text}\n</pre>`)}\n</div>`,
  bare: ({ puzzle, text }) => `${SCRIPT}\n\n${tagged(puzzle, text)}`,
};

const written = {};

/** A snippet for each puzzle, with its script. Only a test can call this, since it may open pages. */
export async function snippets(form: keyof typeof FORMS): Promise<string[]> {
  written[form] ??= await Promise.all(PUZZLES.map(FORMS[form]));
  return written[form];
}

export const asHtml = (parts) => parts.map((part) => `${part}\n<p>Now explain it.</p>\n`).join('\n');
export const asMarkdown = (parts) => parts.map((part) => `${part}\n\nNow *explain* it.\n`).join('\n');
/** For a tool in which the page, and not the lesson, loads the script. */
export const withoutScript = (snippet) => snippet.replace(/<script.*?<\/script>\s*/, '');

/** Scrolls to the panel, since one that is far from the window may not be drawn yet. */
export async function reach(page, puzzle, index = 0) {
  const panel = panelIn(page, puzzle, index);
  await panel.element.evaluate((node) => node.scrollIntoView({ block: 'center', behavior: 'instant' }));
  return panel;
}

/** `ruined` names the puzzle whose rows the tool has made into headings. */
export async function expectAnswers(page, { ruined = '', goTo = reach } = {}) {
  for (const { puzzle, text, answer } of PUZZLES) {
    const panel = await goTo(page, puzzle);
    if (puzzle === ruined) {
      await sees(panel.find('.error'), /headings.*link/);
      continue;
    }
    await panel.answers(answer);
    await panel.grid.waitFor();
    // The reader knows the size only if it has found the rows.
    const rows = puzzle === 'tictactoe' ? 3 : text.split('\n').length - 1;
    expect(await panel.grid.getByRole('row').count()).toBe(rows);
  }
}

/** `publish` takes the snippets through the tool, and opens the result. */
export function testEachForm(publish, { makesHeadings = false, goTo = reach } = {}) {
  test.each(Object.keys(FORMS))('%s elements', async (form) => {
    const page = await publish(await snippets(form), form);
    await expectAnswers(page, { ruined: makesHeadings && form === 'bare' ? 'maze' : '', goTo });
    // An end tag that a tool has misplaced would hide the rest of the lesson inside a panel.
    for (const { puzzle } of PUZZLES)
      expect(await panelIn(page, puzzle).element.evaluate((node) => node.textContent)).not.toContain('Now');
  });
}
