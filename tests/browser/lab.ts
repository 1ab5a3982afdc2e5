// The zip for a lab, made and opened as a teacher would.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { scratch } from '../command/command';
import { unzipped } from '../zips.mjs';
import { downloaded, open } from './harness';
import { judgeIn } from './judge';

export async function openLabDialog(page) {
  await page.getByRole('button', { name: 'Download for a lab' }).click();
  return page.getByRole('dialog');
}

export async function labFrom(page, { withCpp = false } = {}) {
  const dialog = await openLabDialog(page);
  if (withCpp) await dialog.getByLabel('With C++').check();
  const save = dialog.getByRole('button', { name: 'Download the zip' });
  const promised = Number(/[\d.]+/.exec(await save.textContent()));
  const { bytes } = await downloaded(page, () => save.click());
  const files = await unzipped(bytes);
  const folder = scratch();
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return { files, folder, promised, megabytes: bytes.length / 1e6 };
}

/** From the disk, with no network. */
export async function judgeInLab({ folder }) {
  const address = `${pathToFileURL(join(folder, 'index.html'))}#show=checker&puzzle=maze&task=start`;
  const page = await open(address, { offline: true });
  return { page, judge: judgeIn(page) };
}
