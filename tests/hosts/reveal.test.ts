import { describe, expect, test } from 'vitest';
import { host, inWindow, LAPTOP, open, panelIn, SCRIPT, SITE, sees } from '../browser/harness';
import { asHtml, asMarkdown, reach, testEachForm, withoutScript } from './lessons';

const REVEAL = `${SITE}examples/reveal.js/dist`;
const SLIDES = `${SITE}examples/slides.html`;

function openDeck(sections) {
  return host(`<link rel="stylesheet" href="${REVEAL}/reveal.css">${SCRIPT}
    <div class="reveal"><div class="slides">${sections.join('')}</div></div>
    <script src="${REVEAL}/reveal.js"></script><script src="${REVEAL}/plugin/markdown.js"></script>
    <script>Reveal.initialize({ plugins: [RevealMarkdown] })</script>`);
}

const ready = (page) => page.waitForFunction(() => Reveal.isReady());

async function goTo(page, puzzle) {
  await ready(page);
  const panel = panelIn(page, puzzle);
  await panel.element.evaluate((node) => Reveal.slide(Reveal.getIndices(node.closest('section')).h));
  return panel;
}

/** How much of the board is hidden by the panel's own edges, or by those of its printed page. */
function cutOff(panel) {
  // Not by role: reveal.js marks the slides that are not open as hidden, even in print.
  return panel.find('[role=grid]').evaluate((grid) => {
    const element = grid.getRootNode().host;
    const sheet = element.closest('.pdf-page') ?? document.body;
    const overhang = (inner, outer) => {
      const [a, b] = [inner, outer].map((node) => node.getBoundingClientRect());
      return a.height
        ? Math.max(0, b.top - a.top, b.left - a.left, a.bottom - b.bottom, a.right - b.right)
        : NaN;
    };
    return Math.floor(Math.max(overhang(grid, element), overhang(element, sheet)));
  });
}

describe('slides in HTML', () => {
  testEachForm((parts) => openDeck(parts.map((part) => `<section>${asHtml([part])}</section>`)), { goTo });
});

describe('slides in Markdown', () => {
  const section = (part) =>
    `<section data-markdown><textarea data-template>${asMarkdown([withoutScript(part)])}</textarea></section>`;
  testEachForm((parts) => openDeck(parts.map(section)), { goTo });
});

describe('examples/slides.html', () => {
  test.each([
    ['#/1', 'tictactoe', '16 masterly'],
    ['#/2', 'ships', 'Yes'],
  ])('opened at %s shows the whole panel', async (fragment, puzzle, answer) => {
    const page = await open(SLIDES + fragment, LAPTOP);
    await ready(page);
    const panel = panelIn(page, puzzle);
    await sees(panel.find('.answer, .caption'), answer);
    await panel.settled();
    await inWindow(panel.element);
    await expect.poll(() => cutOff(panel)).toBe(0);
  });

  test('with ?print-pdf has each whole panel on its page', async () => {
    const page = await open(`${SLIDES}?print-pdf`, LAPTOP);
    await expect.poll(() => page.locator('.pdf-page').count()).toBe(3);
    for (const puzzle of ['tictactoe', 'ships']) {
      const panel = await reach(page, puzzle);
      await panel.settled();
      await expect.poll(() => cutOff(panel)).toBe(0);
    }
    const pdf = await page.pdf({ preferCSSPageSize: true });
    expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(3);
  });

  test('turns the slide on PageDown after a click on a board', async () => {
    const page = await open(`${SLIDES}#/1`, LAPTOP);
    await ready(page);
    const panel = panelIn(page, 'tictactoe');
    await panel.cell(1, 2).click();
    await panel.holds('OXOXXXOXO');
    await page.keyboard.press('PageDown');
    await expect.poll(() => page.evaluate(() => Reveal.getIndices().h)).toBe(2);
  });
});
