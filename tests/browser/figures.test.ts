// A panel as a figure in a lesson.
import { expect, test } from 'vitest';
import { faultsIn } from './fitting';
import {
  downloaded,
  host,
  inWindow,
  LAPTOP,
  open,
  panelIn,
  panelOnSite,
  SCRIPT,
  SITE,
  sees,
} from './harness';

const AT_STEP = 'view="how" choice="states" step="17"';
const maze = (attributes) => `<triptych-maze ${attributes}></triptych-maze>`;
const snippet = (panel, name) => panel.element.getByRole('textbox', { name }).inputValue();

test('each part stands alone with no buttons, and a small board stands in a line of text', async () => {
  const parts = {
    caption: /^ ?She has been at row 6, column 2, [^.]*\.[^.]*\. ?$/,
    data: /^ ?Current board 6,3 Queue: 4[ \d,]*$/,
    program: /^ ?1.*deque/,
    methods: /^ ?Each cell once 17 · wrongly says 1.*10, 100… ?$/,
    legend: /^ ?Wall.*not a distance/,
  };
  const figures = Object.keys(parts).map((part) => maze(`${AT_STEP} parts="${part}"`));
  const page = await host(
    `${SCRIPT}<p><span>See</span> <triptych-tictactoe parts="board"></triptych-tictactoe></p>${figures.join('')}`,
  );
  for (const [index, text] of Object.values(parts).entries()) {
    const panel = panelIn(page, 'maze', index);
    await sees(panel.find('.panel'), text);
    expect(await panel.find('button, [role=grid]').count()).toBe(0);
  }
  const board = panelIn(page, 'tictactoe');
  await board.settled();
  const [word, box, grid] = await Promise.all(
    [page.locator('p > span').first(), board.element, board.grid].map((each) => each.boundingBox()),
  );
  expect([box.x > word.x + word.width, Math.round(box.width - grid.width)]).toEqual([true, 0]);
});

test('on a slide, a listing shows its present line, and a sentence names no missing button', async () => {
  const page = await host(
    SCRIPT + maze(`${AT_STEP} parts="program" style="height: 200px"`) + maze('parts="caption"'),
    LAPTOP,
  );
  await inWindow(page.locator('[aria-current=step]'));
  await sees(panelIn(page, 'maze', 1).find('.caption'), /takes \d+ steps\. ?$/);
});

test('the answer beside a method is what that method prints', async () => {
  const methods = ['cells', 'states'].map((name) => maze(`parts="board answer" view="how" choice="${name}"`));
  const page = await host(SCRIPT + methods.join(''));
  await panelIn(page, 'maze', 0).answers(/Prints “1”.*the right answer is “8”/);
  await panelIn(page, 'maze', 1).answers('Prints “8”');
});

test('nothing is cut off', async () => {
  const cases = [
    ['maze', 'parts="board player answer" view="how" choice="cells"', [17]],
    ['maze', AT_STEP, [45]],
    ['tictactoe', 'view="why"'],
    ['ships', 'parts="board details" view="why"', [1]],
  ];
  expect(await faultsIn(cases, [320, 700])).toEqual([]);
});

test('Share builds a figure, which its element, its frame and its files all show', async () => {
  const page = await open(`${SITE}?panel=maze&view=how&choice=states&step=17&language=cpp`, LAPTOP);
  const panel = panelIn(page, 'maze');
  await panel.says('another board');
  for (const name of ['Share', 'A figure or a picture']) await panel.press(name);
  await panelIn(panel.find('.preview'), 'maze').cell(1, 1).click();
  await panel.element.getByLabel('Label for row 2, column 2').fill('<a> & "b"');
  await panel.element.getByLabel('Text on the papers').check();
  await panel.element.getByRole('checkbox', { name: 'Sentence' }).uncheck();
  await inWindow(panel.button('Save as SVG'));

  const { name, bytes } = await downloaded(page, () => panel.press('Save as SVG'));
  const textsOf = (svg) =>
    [...new DOMParser().parseFromString(svg, 'image/svg+xml').querySelectorAll('text')].map(
      (text) => text.textContent,
    );
  const texts = await page.evaluate(textsOf, `${bytes}`);
  expect([name, ...texts]).toEqual(expect.arrayContaining(['maze.svg', 'Queue: 4', 'M13', '<a> & "b"']));
  expect(texts.join(' ')).not.toContain('She has been');
  const png = await downloaded(page, () => panel.press('Save as PNG'));
  expect([png.name, `${png.bytes.subarray(1, 4)}`]).toEqual(['maze.png', 'PNG']);

  const frame = (await host(await snippet(panel, /^Frame/))).frameLocator('iframe');
  for (const place of [frame, await host(await snippet(panel, /^Element/))]) {
    const copy = panelIn(place, 'maze');
    await sees(copy.find('.panel'), /^ ?Current board/);
    expect(await copy.cell(1, 1).getAttribute('aria-label')).toContain('marked <a> & "b"');
    expect([await copy.get('labels'), await copy.get('language')]).toEqual([true, 'cpp']);
  }
});

test('a misspelt name or value is reported, and the host’s own attributes are not', async () => {
  const wrong = 'hilight="1,1" parts="board quue" highlight="2,2:a b 9,1" language="c++" step="x"';
  const page = await host(
    SCRIPT + maze(wrong) + maze('id="a" class="b" style="" title="c" slot="" part="d"'),
  );
  const reported = /“hilight”.*“highlight”.*“quue”.*“c\+\+”.*“x”.*“9,1” is not a cell/;
  await sees(panelIn(page, 'maze').find('.error'), reported);
  await panelIn(page, 'maze', 1).settled();
  expect(await panelIn(page, 'maze', 1).find('.error p').count()).toBe(0);
  await sees(panelIn(await open(`${SITE}?panel=maze&prts=board`), 'maze').find('.error'), '“prts”');
});

test('the host’s colours reach the walls, and stay on paper', async () => {
  const colours = '--triptych-text: rgb(100, 0, 0); --triptych-background: rgb(250, 250, 200)';
  const page = await host(`<body style="${colours}">${SCRIPT}${maze('parts="board"')}`);
  const wallOf = (canvas) =>
    `${canvas.getContext('2d').getImageData(canvas.width / 2, canvas.height - 9, 1, 1).data}`;
  const wall = () => expect.poll(() => page.locator('canvas').evaluate(wallOf));
  await panelIn(page, 'maze').settled();
  await wall().toBe('130,50,40,255');
  await page.emulateMedia({ media: 'print' });
  await page.addStyleTag({ content: 'triptych-maze { --triptych-text: rgb(0, 100, 0) }' });
  await wall().toBe('50,130,40,255');
});

test('a host keeps an exercise’s work, and gives it back to the same board only', async () => {
  const page = await host(`${SCRIPT}${maze('exercise')}<script>
    const panel = document.querySelector('triptych-maze');
    if (location.search) panel.value = '3 ######### ###BBB### #########';
    panel.work = localStorage.work;
    addEventListener('work', ({ detail }) => { localStorage.work = detail.work });</script>`);
  const panel = panelIn(page, 'maze');
  await panel.element.getByLabel('Your count').fill('8');
  await panel.press('Check');
  await page.waitForFunction(() => localStorage.work?.includes('solved'));
  await page.reload();
  await panel.answers('That is right!');
  expect(JSON.parse(await panel.get('work')).outcome).toBe('solved');
  await page.goto(`${page.url()}?changed`);
  await panel.button('Check').waitFor();
  expect(await panel.get('work')).toBe('');
});

test('the contest text, a file and both wordings are on the first screen', async () => {
  const { page, panel } = await panelOnSite('ships', { site: true, ...LAPTOP });
  for (const name of ['Contest text', 'Open a file', 'bəli/xeyr']) await inWindow(panel.button(name));
  await panel.press('bəli/xeyr');
  await panel.answers('bəli.');
  await panel.press('Contest text');
  await page.keyboard.press('Control+a');
  await page.keyboard.insertText('2 2\n..\n..\n0 0');
  await panel.answers('No fleet');
});

test('Share keeps a listing in the language that is shown, and can cut it to some lines', async () => {
  const panel = panelIn(await host(`${SCRIPT}<triptych-maze view="how"></triptych-maze>`), 'maze');
  const press = (name) => panel.element.getByRole('button', { name, exact: true }).first().click();
  for (const name of ['C++', 'Share', 'A figure or a picture']) await press(name);
  await panel.element.getByRole('checkbox', { name: 'Program' }).check();
  await panel.element.getByLabel('Only these lines').fill('2-3');
  const lesson = await host(await panel.element.locator('.snippet textarea').last().inputValue());
  await sees(lesson.locator('.program'), /^\s*2#include <\w+>3#include <\w+>\s*$/);
});
