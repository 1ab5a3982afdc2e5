// <triptych-summary>: the end of a set. How it went, and the link to hand in.
import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { taskTexts } from '../../judge/tasks/course.js';
import { button, type Markup } from '../../ui/controls.js';
import { define } from '../../ui/define.js';
import { inView } from '../../ui/in-view.js';
import { Section } from '../../ui/section.js';
import { download, fileNameFor, textFile } from '../../ui/transfer.js';
import { textsIn } from '../locales/index.js';
import { handOut } from './hand-out.js';
import { markInWords, signOf } from './marks.js';
import { earnedBy, totalPoints, worthOf } from './points.js';
import { blankWorks } from './progress.js';
import { isTask } from './set.js';
import { type Mark, type Summary, totalsOf, writeSummary } from './summary.js';
import type { ExerciseWork } from './work.js';

/** Mail programs and chats cut or break a longer link. */
const LONGEST_LINK = 4000;

export class SummaryPage extends Section {
  @property({ attribute: false }) summary!: Summary;
  /** The page that the link opens. */
  @property({ attribute: false }) site = '';
  @property({ attribute: false }) sentToPlatform = false;
  /** Absent if the progress may not be cleared. */
  @property({ attribute: false }) setWorks?: (works: ExerciseWork[]) => void;

  /** Set while the student is asked whether to clear. */
  @state() private question?: object;
  @state() private cleared?: ExerciseWork[];

  protected override render(): TemplateResult {
    const { words, summary } = this;
    const say = textsIn(words).sets;
    const { name, marks } = summary;
    const { solved, attempts, hints } = totalsOf(marks);
    const link = `${this.site}#show=results&summary=${writeSummary(summary)}`;
    const titleOf = ({ item }: Mark): string => (item && isTask(item) ? taskTexts(item, words).title : '');
    const rows = marks.map(
      (mark, index) => html`
        <tr>
          <th scope="row">${index + 1} ${titleOf(mark)}</th>
          <td>${signOf(mark)} ${markInWords(words, mark)}</td>
          <td>${earnedBy(mark.item, mark)}/${worthOf(mark.item)}</td>
          <td>${mark.attempts ?? 0}</td>
          <td>${mark.hints ?? 0}</td>
        </tr>`,
    );
    const headings = [say.number, say.outcome, textsIn(words).results.points, say.attempts, say.hints];
    const { earned, most } = totalPoints(
      marks.map(({ item }) => item),
      marks,
    );
    const isEstimate = marks.some(({ outcome, points }) => points && outcome !== 'solved');
    return html`
      <div class="card">
        <h2>${say.solvedOf(solved, marks.length)}</h2>
        <p><b>${say.points(earned, most)}.</b> ${say.attempts}: ${attempts}. ${say.hints}: ${hints}.</p>
        ${isEstimate ? html`<p class="hint">${say.estimated}</p>` : nothing}
        ${this.sentToPlatform ? html`<p>${say.sentToPlatform}</p>` : nothing}
        ${name ? this.renderHandIn(link) : html`<p>${say.nameFirst}</p>`}
        <p class="hint">${say.forgeable}</p>
        <div class="scrolls" role="group" tabindex="0" aria-label=${say.summary}>
          <table>
            <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
            <tbody>${rows}</tbody>
          </table>
        </div>
        ${this.renderClearing()}
      </div>`;
  }

  private renderHandIn(link: string): Markup {
    const { words, summary } = this;
    const say = textsIn(words).sets;
    const isShort = link.length <= LONGEST_LINK;
    const programs = summary.marks.filter(({ program }) => program).length;
    const save = (): void =>
      download(`${fileNameFor(summary.name) || 'triptych'}.txt`, textFile(`${link}\n`));
    return html`
      ${isShort ? handOut(words, say.handIn, link) : html`<p>${say.tooLongForLink}</p>`}
      <p class="row">
        ${button(say.saveHandIn, save, { primary: !isShort })}
        <span class="hint">${programs ? say.carriesPrograms(programs) : nothing}</span>
      </p>`;
  }

  private renderClearing(): Markup {
    const { words, summary, setWorks, question, cleared } = this;
    if (!setWorks) return nothing;
    const say = textsIn(words).sets;
    const ask = (): void => {
      this.question = {};
    };
    const answer = (works?: ExerciseWork[], undoable?: ExerciseWork[]): void => {
      if (works) setWorks(works);
      this.question = undefined;
      this.cleared = undoable;
      this.querySelector<HTMLElement>('.clearing button')?.focus();
    };
    const confirmation = html`
      <p class="row" role="alert" ${inView(question)}>
        <b><bdi translate="no">${summary.name}</bdi></b>
        <span class="warning">${say.beforeClearing}</span>
        ${button(say.keepProgress, () => answer())}
        ${button(say.clearProgress, () => answer(blankWorks(summary.marks.length), summary.marks))}
      </p>`;
    return html`
      <div class="row clearing">
        ${cleared ? button(words.undo, () => answer(cleared)) : button(say.clear, ask)}
      </div>
      ${question ? confirmation : nothing}`;
  }
}

define('triptych-summary', SummaryPage);
