// The tasks against their model programs, which are also the plain solutions that the C++ is held to.
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { unfinishedTranslations } from '../../scripts/vite/task-translations.mjs';
import { LANGUAGE_IDS } from '../../web/judge/languages';
import { tasksOf, taskTexts } from '../../web/judge/tasks/course';
import { commentsOf } from '../../web/judge/tasks/folders';
import { COMMENT, exampleOf, modelOf, usualStarter } from '../../web/judge/tasks/programs';
import { en } from '../../web/locales/en';
import { LANGUAGES } from '../../web/locales/index';
import { PUZZLES, ROOT } from '../cases';
import { scratch } from '../command/command';
import { writeMaze } from '../rules/maze.mjs';
import { mazes, runs } from '../wasm/arbitraries';
import { call } from '../wasm/engine';
import { modelsOf, runPython, SMALL_TASKS, TASKS, testsOf, wrongOutputsOf } from './programs';

/** Worked out apart from the solver and the models. */
const SAMPLE_OUTPUTS = {
  tictactoe: { count: '4 4', lines: 'X', threats: '1', status: 'finished', games: '432' },
  maze: { start: '5 2', reach: '18', nearest: '2', moo: 'O.M\n.O.\nMOM\nyes' },
  ships: { hidden: '1', places: '16 10 34 18 16 34 39', fits: 'yes', layouts: '2' },
};

const nineMarks = fc.string({ unit: fc.constantFrom(...'XOT'), minLength: 9, maxLength: 9 });
const OTHER_INPUTS = {
  tictactoe: () => fc.sample(nineMarks, runs(150)).map((marks) => `${marks}\n`),
  maze: () => fc.sample(mazes(8), runs(60)).map(writeMaze),
  ships: () => ['fits', 'layouts'].flatMap((task) => testsOf('ships', task).map(({ input }) => input)),
};

const mistakesFile = (puzzle, task) =>
  `${ROOT}/problems/${puzzle}/${task === 'whole' ? '' : `tasks/${task}/`}mistakes.json`;

describe.each(SMALL_TASKS)('%s %s', (puzzle, task) => {
  const tests = testsOf(puzzle, task);
  const models = modelsOf(puzzle, task);

  test('its suite has the sample first, and at least eight different tests', () => {
    expect(tests[0]).toMatchObject({ group: 'samples', output: `${SAMPLE_OUTPUTS[puzzle][task]}\n` });
    for (const field of ['name', 'input'])
      expect(new Set(tests.map((each) => each[field])).size).toBe(tests.length);
    expect(tests.length).toBeGreaterThanOrEqual(8);
  });

  test('its answers are those of the plain solution, on other inputs too', () => {
    const judged = OTHER_INPUTS[puzzle]().map((input) => ({
      input,
      ...call('judge', puzzle, input, { task }),
    }));
    const answered = judged.filter(({ ok }) => ok);
    expect(answered.length).toBeGreaterThan(10);
    for (const { input, output } of answered) expect(models.python(input), input).toBe(output);
  });

  test('its suite fails each planted mistake, and tells them apart', () => {
    const [file, printed] = [mistakesFile(puzzle, task), wrongOutputsOf(puzzle, task)];
    if (process.env.TRIPTYCH_WRITE_MISTAKES) writeFileSync(file, `${JSON.stringify(printed, null, 2)}\n`);
    expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual(printed);
    const distinct = new Set([{}, ...Object.values(printed)].map((outputs) => JSON.stringify(outputs)));
    expect(distinct.size).toBe(Object.keys(printed).length + 1);
  });
});

// tests/long/verdicts.test.ts runs the last two tasks' models on the large tests.
test.each(TASKS)('the model programs of %s %s pass the quick tests', (puzzle, task) => {
  const quick = testsOf(puzzle, task).filter(({ group }) => !['large', 'hard'].includes(group));
  for (const [language, model] of Object.entries(modelsOf(puzzle, task)))
    for (const { name, input, output } of quick) expect(model(input), `${language} ${name}`).toBe(output);
});

test.each(TASKS)(
  'the starter of %s %s reads the sample, and the example prints what it says',
  (puzzle, task) => {
    const starter = usualStarter({ puzzle, task, language: 'python', words: en });
    expect(runPython(starter, testsOf(puzzle, task)[0].input)).toBe('');
    const example = exampleOf({ puzzle, task, language: 'python' });
    const said = example.match(/(?<= {2}# ).*/g).flatMap((comment) => comment.split(', '));
    expect(runPython(example, '').trim().split('\n')).toEqual(said);
  },
);

test('the starter of the whole tic-tac-toe problem has its three Latvian lines', () => {
  for (const language of LANGUAGE_IDS)
    expect(usualStarter({ puzzle: 'tictactoe', task: 'whole', language, words: en })).toMatch(
      /NAV KOREKTS DESU PROTOKOLS\..*DESAS NAV PABEIGTAS\..*PROTOKOLAM ATBILST/s,
    );
});

test('a translation that is missing, or lacks a hint, is found', () => {
  const top = scratch();
  const folder = 'problems/maze/tasks/reach';
  cpSync(`${ROOT}/${folder}`, `${top}/${folder}`, { recursive: true });
  rmSync(`${top}/${folder}/task.az.md`);
  const latvian = `${top}/${folder}/task.lv.md`;
  writeFileSync(latvian, readFileSync(latvian, 'utf8').replace(/^3\. /m, ''));
  expect(unfinishedTranslations(top).sort()).toEqual([`${folder}/task.az.md`, `${folder}/task.lv.md`]);
});

describe.each(PUZZLES.flatMap((puzzle) => LANGUAGES.map((words) => [puzzle, words.code, words])))(
  '%s in %s',
  (puzzle, code, words) => {
    test('each mistake has its sentence', () => {
      for (const task of tasksOf(puzzle).filter((each) => each !== 'fast')) {
        const forms = Object.keys(JSON.parse(readFileSync(mistakesFile(puzzle, task), 'utf8')));
        const named = forms.filter((form) => !form.includes(' '));
        expect(Object.keys(taskTexts({ puzzle, task }, words).mistakes).sort(), task).toEqual(named.sort());
      }
    });

    test.skipIf(code === 'en')('each comment of the programs has its translation', () => {
      const programs = tasksOf(puzzle).flatMap((task) =>
        LANGUAGE_IDS.flatMap((language) =>
          [usualStarter, modelOf].map((of) => of({ puzzle, task, language, words: en })),
        ),
      );
      const comments = new Set([...programs.join('\n').matchAll(COMMENT)].map(([, , comment]) => comment));
      expect(Object.keys(commentsOf(puzzle, words)).sort()).toEqual([...comments].sort());
    });
  },
);
