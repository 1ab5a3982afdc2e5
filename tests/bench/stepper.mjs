// Times the stepper in Chromium.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

const PAGE = pathToFileURL('dist/index.html');
const ENDINGS = { python: 'py', cpp: 'cpp' };
const secondsSince = (start) => (performance.now() - start) / 1000;

/** Of the browser's processes together. Linux only. */
async function residentMegabytes(browser) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  const kilobytes = processInfo.map(
    ({ id }) => /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))[1],
  );
  return kilobytes.reduce((sum, each) => sum + Number(each), 0) / 1024;
}

export async function timeStepper(browser, language) {
  const page = await browser.newPage();
  await page.goto(`${PAGE}#show=checker&puzzle=maze`);
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  await page.getByLabel('Programming language').selectOption(language);
  await page.getByText('Try an input of your own').click();
  const program = readFileSync(`web/maze/methods/states.${ENDINGS[language]}`, 'utf8');
  const judge = page.locator('triptych-judge');
  await judge.evaluate((element, value) => Object.assign(element, { value }).updateComplete, program);
  async function plainRun() {
    const start = performance.now();
    await press('Run on this input');
    await page.getByRole('button', { name: 'Stop', disabled: false }).waitFor();
    await page.getByRole('button', { name: 'Stop', disabled: true }).waitFor({ timeout: 120_000 });
    return secondsSince(start);
  }
  // The first starts the language.
  await plainRun();
  const rows = [];
  for (const name of ['sample', 'open-1']) {
    await page
      .getByRole('textbox', { name: 'Your input' })
      .fill(readFileSync(`tests/cases/maze/${name}.in`, 'utf8'));
    const plain = await plainRun();
    const [before, start] = [await residentMegabytes(browser), performance.now()];
    await press('Step through my program');
    const count = await page.locator('triptych-stepper .count').textContent();
    const [steps, seconds] = [Number(count.split('/')[1]) + 1, secondsSince(start)];
    rows.push([language, name, steps, plain, seconds, (await residentMegabytes(browser)) - before]);
    await press('Close');
  }
  await page.close();
  return rows;
}
