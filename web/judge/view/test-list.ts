// A run's tests: a bar for each group, which opens to each test's result and time.

import { html, nothing, type TemplateResult } from 'lit';
import type { Messages } from '../../locales/en.js';
import { scrollBox } from '../../ui/controls.js';
import type { ProgramMark } from '../grading/marking.js';
import type { Entry } from '../grading/schedule.js';
import { textsIn } from '../locales/index.js';

export type TestResult = ProgramMark['tests'][number];

/** By its group and its number there. */
export function testName(words: Messages, entries: Entry[], entry: Entry): string {
  const { group } = entry.test;
  return textsIn(words).testNames[group](
    entries.filter(({ test }) => test.group === group).indexOf(entry) + 1,
  );
}

export function renderTests(words: Messages, tests: TestResult[]): TemplateResult {
  const results = tests.map(([group, verdict, milliseconds]) => ({ group, verdict, milliseconds }));
  const say = textsIn(words);
  const groups = [...new Set(results.map(({ group }) => group))].map(
    (name) => [name, results.filter(({ group }) => group === name)] as const,
  );
  const bars = groups.map(([name, own]) => {
    const passed = own.filter(({ verdict }) => verdict === 'accepted').length;
    const count = own.some(({ verdict }) => verdict) ? `${passed}/${own.length}` : say.untried;
    return html`
      <li>
        <span>${say.groups[name]} <b>${count}</b></span>
        <span class="marks" aria-hidden="true">
          ${own.map(({ verdict }) => html`<i data-verdict=${verdict ?? nothing}></i>`)}
        </span>
      </li>`;
  });
  const rows = groups.flatMap(([name, own]) =>
    own.map(
      ({ verdict, milliseconds }, index) => html`
        <tr data-verdict=${verdict ?? nothing}>
          <th scope="row">${say.testNames[name](index + 1)}</th>
          <td>${verdict ? say.testResults[verdict] : say.untried}</td>
          <td>${verdict ? say.seconds(milliseconds) : nothing}</td>
        </tr>`,
    ),
  );
  return html`
    <ul class="groups" aria-label=${say.tests}>${bars}</ul>
    <details class="tests">
      <summary>${say.eachTest}</summary>
      ${scrollBox('', say.eachTest, html`<table>${rows}</table>`)}
    </details>`;
}
