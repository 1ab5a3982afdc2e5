// A set's SCORM package, in scorm-again.
import { expect, test } from 'vitest';
import { SITE, sees } from '../../browser/harness';
import { launch, PLATFORM, packageOf, TWO_MAZES } from '../../browser/platform';

test('the package has a manifest with one sco', async () => {
  const { page, files } = await packageOf(`${TWO_MAZES}&title=A+%26+%3CB%3E`);
  expect(Object.keys(files)).toEqual(['imsmanifest.xml', 'index.html']);
  const read = (xml) => {
    const manifest = new DOMParser().parseFromString(xml, 'application/xml');
    const [resource, item] = ['resource', 'item'].map((name) => manifest.querySelector(name));
    const type = resource.getAttributeNS('http://www.adlnet.org/xsd/adlcp_rootv1p2', 'scormtype');
    const linked = item.getAttribute('identifierref') === resource.getAttribute('identifier');
    return [
      manifest.querySelector('parsererror'),
      item.textContent.trim(),
      type,
      resource.getAttribute('href'),
      linked,
    ];
  };
  expect(await page.evaluate(read, files['imsmanifest.xml'])).toEqual([
    null,
    'A & <B>',
    'sco',
    'index.html',
    true,
  ]);
});

test('it reports a score, ends its session, and resumes in another browser', async () => {
  await packageOf(`${TWO_MAZES}&variants=true`);
  const first = await launch();
  await first.set.count();
  await first.set.press('Next');
  await first.set.count(1);
  const board = await (await first.set.panel()).get('value');
  await first.page.evaluate(() => document.querySelector('iframe').remove());
  const { core, suspend_data } = await first.recorded();
  expect(core).toMatchObject({
    lesson_status: 'incomplete',
    exit: 'suspend',
    score: { raw: '50', max: '100' },
  });
  expect(await first.page.evaluate(() => API.isTerminated())).toBe(true);
  expect(first.page.requested.filter((url) => !url.replace('blob:', '').startsWith(PLATFORM))).toEqual([]);

  const second = await launch({ suspend_data });
  await second.set.shows('✓2');
  expect(await (await second.set.panel()).get('value')).toBe(board);
  await second.set.count();
  await second.set.element.locator('.steps > button').click();
  await sees(
    second.set.element,
    /Ozola, Līga Solved: 2 of 2 Points: 2 of 2. Attempts: 3.*cannot see whether they arrive.*Link to hand in/,
  );
  expect((await second.recorded()).core).toMatchObject({ lesson_status: 'completed', score: { raw: '100' } });

  const other = await launch({ core: { student_id: 's2' }, suspend_data: 'not ours' });
  expect(await other.set.boards()).not.toContain(board);
});

test.each([
  ['there is no platform', 'delete window.API'],
  ['it does not start', 'API.LMSInitialize = () => "false"'],
  ['it cannot read', 'API.LMSGetValue = () => { throw new Error("down") }'],
  ['it cannot write', 'API.LMSSetValue = () => "false"'],
  ['it lacks a call', 'API.LMSCommit = undefined'],
])('where %s, the work goes on, is kept, and can be handed in', async (_case, fault) => {
  await packageOf(TWO_MAZES);
  const { page, set } = await launch({}, fault);
  const asked = page.frameLocator('iframe').locator('triptych-student');
  await set.element.locator('.exercises > *:visible').first().waitFor();
  const isAsked = (await asked.count()) > 0;
  if (isAsked) await set.start('Līga');
  await set.count();
  await sees(set.element.locator('> .notice'), 'not recording this work');
  await page.reload();
  if (isAsked) await set.press(/^Līga/);
  await set.shows('✓2');
  await set.press('Hand in');
  expect(await set.element.getByLabel('Link to hand in').inputValue()).toContain(
    `${SITE}#show=results&summary=3.`,
  );
});
