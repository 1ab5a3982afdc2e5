// The list from which a student brings back earlier code.
import { html, nothing } from 'lit';
import { type Markup, select } from '../../ui/controls.js';
import { TASK_POINTS } from '../grading/score.js';
import { textsIn } from '../locales/index.js';
import { COURSE } from '../state/task-store.js';
import type { Workspace } from '../state/workspace.js';
import { taskTexts } from '../tasks/course.js';

export function renderVersionList(workspace: Workspace, restore: (code: string) => void): Markup {
  const { words, code: present, earlier, elsewhere, solutions, puzzle } = workspace;
  const say = textsIn(words).versions;
  const clock = new Intl.DateTimeFormat(words.code, { dateStyle: 'short', timeStyle: 'short' });
  const versions = [
    ...[...earlier].reverse().map(({ code, run, points, time }) => {
      const scored = points === undefined ? say.judged : textsIn(words).points(points, TASK_POINTS);
      return { code, facts: [run ? scored : say.replaced, ...(time ? [clock.format(time)] : [])] };
    }),
    ...elsewhere.map(({ code, scope }) => ({ code, facts: [scope === COURSE ? say.course : say.elsewhere] })),
    ...solutions.map(({ code, task }) => ({ code, facts: [taskTexts({ puzzle, task }, words).title] })),
  ];
  if (!versions.length) return nothing;
  const presentLines = new Set(present.split('\n'));
  const options = versions.map(({ code, facts }, index) => {
    const lines = code.trimEnd().split('\n');
    // A line that the present code lacks tells more than the time does.
    const sample =
      lines
        .find((line) => line.trim() && !presentLines.has(line))
        ?.trim()
        .slice(0, 30) ?? [];
    return [index, [...facts, say.lines(lines.length)].concat(sample).join(' · ')] as const;
  });
  const choose = (index: number): unknown => versions[index] && restore(versions[index].code);
  const list = select(say.title, -1, [[-1, say.title], ...options], choose, false);
  return html`<span class="versions">${list}</span>`;
}
