// The Judge section: a puzzle's judge, and its tests to download.
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Student } from '../judge/state/student.js';
import { COURSE } from '../judge/state/task-store.js';
import '../lessons/students/for-student.js';
import { type CourseTask, smallTask, taskNamed, tasksOf, taskTexts } from '../judge/tasks/course.js';
import '../judge/view/element.js';
import { textsIn } from '../judge/locales/index.js';
import { isPuzzleName, NAMES, PUZZLES } from '../panel/registry.js';
import { facts } from '../solver/facts.js';
import type { PuzzleName } from '../solver/results.js';
import { type Markup, select } from '../ui/controls.js';
import { coursePuzzle } from './lesson-sections.js';
import { SITE_FOLDER } from './offline.js';
import { type PageSection, type SectionHost, setParameter, tabOf } from './section.js';

function puzzleOf({ state }: SectionHost): PuzzleName {
  const named = state.parameters.get('puzzle');
  return isPuzzleName(named) ? named : (NAMES[0] as PuzzleName);
}

function taskOf(host: SectionHost): CourseTask {
  return taskNamed(puzzleOf(host), host.state.parameters.get('task')) ?? 'whole';
}

function renderDownloads({ words }: SectionHost, puzzle: PuzzleName): Markup {
  const say = textsIn(words);
  const start = `${SITE_FOLDER}${puzzle}`;
  const turned = html`<a href="${start}-tests-height-first.zip" download>${say.turnedTests}</a>`;
  return html`
    <p class="hint">${say.stress} <code>triptych stress ${puzzle} -- ./your-program</code></p>
    <p class="row" ?hidden=${!SITE_FOLDER}>
      <a href="${start}-tests.zip" download>${say.downloadTests}</a>
      ${facts.puzzles[puzzle].eitherSizeOrder ? turned : nothing}
      <a href="${start}.kpp" download>${say.problemFor('Kattis')}</a>
      <a href="${start}.zip" download>${say.problemFor('DOMjudge')}</a>
    </p>`;
}

export const JUDGE: PageSection = {
  name: 'checker',
  title: (words) => textsIn(words).title,
  parameters: ['puzzle', 'task'],

  open(host, from) {
    const shown = from?.panels?.length === 1 ? from.panels[0] : undefined;
    const inCourse = from?.name === 'practice' ? coursePuzzle(host) : undefined;
    setParameter(host, 'puzzle', shown ?? inCourse ?? puzzleOf(host));
  },

  render(host) {
    const { words, theme } = host;
    const say = textsIn(words);
    const puzzle = puzzleOf(host);
    const titles = NAMES.map((name) => [name, PUZZLES[name].textsIn(words).title] as const);
    const task = taskOf(host);
    const tasks = tasksOf(puzzle).map(
      (each) => [each, taskTexts({ puzzle, task: each }, words).title] as const,
    );
    const choose = (chosen: CourseTask): void => setParameter(host, 'task', chosen);
    const following = tasks[tasks.findIndex(([each]) => each === task) + 1];
    const next = following && { label: say.nextTask(following[1]), go: () => choose(following[0]) };
    const judgeFor = (student: string): Markup => html`
      <triptych-judge puzzle=${puzzle} task=${task} theme=${theme} .next=${next}
        .owner=${{ student, scope: COURSE, origin: '' }}
      ></triptych-judge>`;
    const content = ({ id }: Student, name: Markup, notes: Markup): Markup => html`
      <div class="judging">
        <div class="row">
          <h2>${say.heading}</h2>
          ${select(say.puzzle, puzzle, titles, (chosen) => setParameter(host, 'puzzle', chosen), false)}
          ${select(say.task, task, tasks, choose, false)}
          ${name}
        </div>
        ${notes}
        ${keyed(id, judgeFor(id))}
        ${smallTask(task) ? nothing : renderDownloads(host, puzzle)}
      </div>`;
    return html`
      <triptych-for-student .words=${words} .tab=${tabOf(host)} .content=${content}></triptych-for-student>`;
  },
};
