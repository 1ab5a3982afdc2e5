// Times the marking of a class in Chromium, from a zip as Moodle gives it.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { changed, plantedIn } from '../../scripts/problems/programs.mjs';
import { zipped } from '../zips.mjs';

const read = (path) => readFileSync(path, 'utf8');

/** For a task: each kind of program, and how many of thirty are of it. */
function kindsOf(task, withEndless) {
  if (task === 'whole') {
    const states = read('web/maze/methods/states.py');
    return [
      [3, read('web/maze/methods/regions.py')],
      [14, states],
      [6, read('web/maze/methods/cells.py')],
      [3, changed(states, ' or word == "OOM"', '')],
      [1, changed(states, 'seen.add(state)', 'seen.add(list(state))')],
      [1, withEndless ? changed(states, 'seen.add(state)', 'pass') : states],
      [1, 'print(0)'],
      [1, 'print(0'],
    ];
  }
  const model = read(`problems/maze/tasks/${task}/model.py`);
  const mistakes = Object.values(plantedIn('maze', task)).slice(0, 3);
  return [
    [17, model],
    ...mistakes.map((change) => [3, changed(model, ...change)]),
    [1, `${model}\nprint(maze[size][0])`],
    [1, withEndless && task === 'reach' ? changed(model, 'seen.add(neighbour)', 'pass') : model],
    [1, 'print(0)'],
    [1, 'print(0'],
  ];
}

function zipOf(students, tasks, withEndless) {
  const files = tasks.flatMap((task) => {
    const thirty = kindsOf(task, withEndless).flatMap(([count, code]) => Array(count).fill(code));
    // Equal programs would be marked only once.
    return Array.from({ length: students }, (_, number) => [
      `Student ${number}_${number}_assignsubmission_file/maze-${task}.py`,
      `# ${number}\n${thirty[(number * 7) % 30]}`,
    ]);
  });
  return zipped(Object.fromEntries(files));
}

/** Seconds until the passes over the tests that count are done, and until all are. */
export async function timeMarking(browser, students, tasks, withEndless) {
  const page = await browser.newPage();
  await page.goto(`${pathToFileURL('dist/index.html')}#show=results`);
  const zip = {
    name: 'class.zip',
    mimeType: 'application/zip',
    buffer: await zipOf(students, tasks, withEndless),
  };
  const start = performance.now();
  await page.locator('.markbook input[type=file]').first().setInputFiles(zip);
  await page.locator('.marking').waitFor();
  const times = [];
  for (const progress of ['.marking:not([data-pass=large], [data-pass=speed])', '.marking']) {
    await page.locator(progress).waitFor({ state: 'detached', timeout: 0 });
    times.push((performance.now() - start) / 1000);
  }
  await page.close();
  return times;
}
