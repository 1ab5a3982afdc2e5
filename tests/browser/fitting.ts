// Checks that an element takes the room at which nothing is cut off.
import { host, SCRIPT } from './harness';

/** Runs in the page. Only a listing or a long list may scroll, and what the sentence names must be in view. */
export async function faultsOf(panel, steps) {
  const root = panel.shadowRoot;
  const faults = new Set();
  const mayScroll =
    '.details:has(.program), triptych-gallery, .layouts, .found ul, textarea, .gutter, .unseen';
  for (const step of steps) {
    panel.step = step;
    do await new Promise(requestAnimationFrame);
    while (!root.querySelector('.panel[data-busy=false]') || panel.isUpdatePending);
    await new Promise(requestAnimationFrame);
    for (const box of root.querySelectorAll('.panel, .panel *')) {
      if (getComputedStyle(box).overflowY === 'visible' || !box.checkVisibility()) continue;
      const [down, across] = [box.scrollHeight - box.clientHeight, box.scrollWidth - box.clientWidth];
      if (Math.max(down, across) > 2 && !box.matches(mayScroll))
        faults.add(`.${box.className.trim().split(' ')[0]} scrolls ${down} down and ${across} across`);
      const outer = box.getBoundingClientRect();
      for (const named of box.querySelectorAll('[data-named]')) {
        const { top, bottom } = named.getBoundingClientRect();
        if (top < outer.top - 2 || bottom > outer.bottom + 2) faults.add(`.${box.className} hides its item`);
      }
    }
    for (const picture of root.querySelectorAll('.stage triptych-figure'))
      if (picture.offsetWidth < 16) faults.add('a picture is a speck');
    if (panel.offsetWidth > panel.parentElement.offsetWidth) faults.add('it is wider than its place');
  }
  return [...faults].slice(0, 2);
}

/** Each case is a puzzle, its attributes, and the steps to look at. */
export async function faultsIn(cases, widths) {
  const page = await host(`${SCRIPT}<main></main>`, { viewport: { width: 1280, height: 720 } });
  const faults = [];
  for (const [puzzle, attributes, steps = [0]] of cases) {
    const markup = `<triptych-${puzzle} ${attributes}></triptych-${puzzle}>`;
    await page
      .locator('main')
      .evaluate((main, html) => Object.assign(main, { innerHTML: html }) && 0, markup);
    for (const width of widths) {
      await page
        .locator('main')
        .evaluate((main, pixels) => main.style.setProperty('width', pixels), `${width}px`);
      const found = await page.locator('main > *').evaluate(faultsOf, steps);
      faults.push(...found.map((fault) => `${puzzle} ${attributes} at ${width}: ${fault}`));
    }
  }
  return faults;
}
