// Times the stepper in Chromium.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

const PAGE = pathToFileURL('dist/index.html');
const method = (name) => readFileSync(`web/maze/methods/${name}.py`, 'utf8');
const secondsSince = (start) => (performance.now() - start) / 1000;

/** Of the browser's processes together. Linux only. */
async function residentMegabytes(browser) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  const kilobytes = processInfo.map(
    ({ id }) => /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))[1],
  );
  return kilobytes.reduce((sum, each) => sum + Number(each), 0) / 1024;
}

export async function timeStepper(browser) {
  const page = await browser.newPage();
  await page.goto(`${PAGE}#show=checker&puzzle=maze`);
  const press = (name) => page.getByRole('button', { name, exact: true }).last().click();
  await page
    .locator('triptych-judge')
    .evaluate((judge, value) => Object.assign(judge, { value }).updateComplete, method('states'));
  await page.getByText('Try an input of your own').click();
  await press('Run on this input');
  await page.getByText('Right on this input').waitFor({ timeout: 120_000 });
  const before = await residentMegabytes(browser);
  const rows = [];
  for (const name of ['sample', 'open-1']) {
    await page
      .getByRole('textbox', { name: 'Your input' })
      .fill(readFileSync(`tests/cases/maze/${name}.in`, 'utf8'));
    const start = performance.now();
    await page.locator('.work').getByRole('button', { name: 'Step through my program' }).click();
    const count = await page.locator('triptych-stepper .count').textContent();
    rows.push([
      name,
      Number(count.split('/')[1]),
      secondsSince(start),
      (await residentMegabytes(browser)) - before,
    ]);
    await press('Close');
  }
  await page.close();
  return rows;
}
