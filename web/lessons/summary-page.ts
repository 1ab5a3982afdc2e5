// The end of a set: how it went, and the link to hand in.
import { html, type TemplateResult } from 'lit';
import type { Messages } from '../locales/en.js';
import { type Markup, textField } from '../ui/controls.js';
import { MOST_CHARACTERS } from './fields.js';
import { handOut } from './hand-out.js';
import { textsIn } from './locales/index.js';
import { markInWords, signOf } from './marks.js';
import { type Summary, totalsOf, writeSummary } from './summary.js';

interface Ending {
  summary: Summary;
  site: string;
  /** A course platform has the result. */
  recorded: boolean;
  /** Absent if the name is settled. */
  rename?: (name: string) => void;
  actions: Markup;
}

export function renderSummary(
  words: Messages,
  { summary, site, recorded, rename, actions }: Ending,
): TemplateResult {
  const say = textsIn(words).sets;
  const { name, marks } = summary;
  const { solved, attempts, hints } = totalsOf(marks);
  const link =
    name.trim() && `${site}#show=results&summary=${writeSummary({ ...summary, name: name.trim() })}`;
  const rows = marks.map(
    (mark, index) => html`
      <tr>
        <th scope="row">${index + 1}</th>
        <td>${signOf(mark)} ${markInWords(words, mark)}</td>
        <td>${mark.attempts ?? 0}</td>
        <td>${mark.hints ?? 0}</td>
      </tr>`,
  );
  const instead = recorded ? say.recorded : `${say.nameFirst}.`;
  const named = rename ? textField(say.yourName, name, rename, { most: MOST_CHARACTERS }) : name;
  const headings = [say.number, say.outcome, say.attempts, say.hints];
  return html`
    <div class="card">
      <h2>${say.solvedOf(solved, marks.length)}</h2>
      <p>${say.attempts}: ${attempts}. ${say.hints}: ${hints}.</p>
      <p>${named}</p>
      ${link && !recorded ? handOut(words, say.handIn, link) : html`<p>${instead}</p>`}
      <p class="hint">${say.forgeable}</p>
      <table>
        <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
        <tbody>${rows}</tbody>
      </table>
      <div class="row">${actions}</div>
    </div>`;
}
