// Vitest runs this first, because the tests use the package, the page and the command as built.
import { ensureBrowser } from '../scripts/lib/browser.mjs';
import { buildAll } from '../scripts/lib/products.mjs';

export async function setup(): Promise<void> {
  await buildAll();
  await ensureBrowser();
}
