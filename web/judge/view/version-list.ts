// The list from which a student brings back earlier code.
import { html, nothing } from 'lit';
import type { Messages } from '../../locales/en.js';
import { type Markup, select } from '../../ui/controls.js';
import { textsIn } from '../locales/index.js';
import { taskTexts } from '../tasks/course.js';
import type { Workspace } from './workspace.js';

export function renderVersionList(
  words: Messages,
  { stored: { code: present, earlier, elsewhere }, accepted, puzzle }: Workspace,
  restore: (code: string) => void,
): Markup {
  const say = textsIn(words).versions;
  const clock = new Intl.DateTimeFormat(words.code, { dateStyle: 'short', timeStyle: 'short' });
  const versions = [
    ...[...earlier].reverse().map(({ code, reason, time }) => ({
      code,
      facts: time ? [say[reason], clock.format(time)] : [say[reason]],
    })),
    ...accepted.map(({ code, task }) => ({ code, facts: [taskTexts({ puzzle, task }, words).title] })),
    ...elsewhere.map((code) => ({ code, facts: [say.elsewhere] })),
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
