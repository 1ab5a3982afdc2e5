// <triptych-hand-in>: the end of a set. How it went, and what is handed in.
import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { LANGUAGES } from '../../judge/languages.js';
import { taskTexts } from '../../judge/tasks/course.js';

import { button, type Markup } from '../../ui/controls.js';
import { define } from '../../ui/define.js';
import { inView } from '../../ui/in-view.js';
import { Section } from '../../ui/section.js';
import { download, fileNameFor, textFile } from '../../ui/transfer.js';
import { textsIn } from '../locales/index.js';
import { saveWorkButton } from '../students/student-form.js';
import { type HandIn, type Mark, totalsOf, writeHandIn } from './hand-in.js';
import { handOut, LONGEST_LINK } from './hand-out.js';
import { earnedBy, totalPoints, worthOf } from './points.js';
import { isTask } from './set.js';
import { markInWords, signOf } from './signs.js';

export class HandInPage extends Section {
  @property({ attribute: false }) handIn!: HandIn;
  /** The page that the link opens. */
  @property({ attribute: false }) site = '';
  /** Absent if a platform keeps the work. */
  @property({ attribute: false }) student?: string;
  @property({ attribute: false }) sentToPlatform = false;
  /** Gives the way to undo it. Absent if the progress may not be cleared. */
  @property({ attribute: false }) clear?: () => () => void;

  /** Set while the student is asked whether to clear. */
  @state() private question?: object;
  @state() private undoClearing?: () => void;

  protected override render(): TemplateResult {
    const { words, handIn, student } = this;
    const { sets: say, marks: aboutMarks } = textsIn(words);
    const { name, marks } = handIn;
    const { solved, attempts, hints } = totalsOf(marks);
    const rows = marks.map(
      (mark, index) => html`
        <tr>
          <th scope="row">${this.titleOf(mark) || index + 1}</th>
          <td>${signOf(mark)} ${markInWords(words, mark)}</td>
          <td>${earnedBy(mark)}/${worthOf(mark.item)}</td>
          <td>${mark.attempts ?? 0}</td>
          <td>${mark.hints ?? 0}</td>
        </tr>`,
    );
    const headings = [say.number, say.outcome, aboutMarks.points, say.attempts, say.hints];
    const { earned, most } = totalPoints(marks);
    const isEstimate = marks.some(({ outcome, points }) => points && outcome !== 'solved');
    return html`
      <div class="card">
        <h2>${say.solvedOf(solved, marks.length)}</h2>
        <p><b>${say.points(earned, most)}.</b> ${say.attempts}: ${attempts}. ${say.hints}: ${hints}.</p>
        ${isEstimate ? html`<p class="hint">${say.estimated}</p>` : nothing}
        ${this.sentToPlatform ? html`<p>${say.sentToPlatform}</p>` : nothing}
        ${name ? this.renderHandIn() : html`<p>${say.nameFirst}</p>`}
        ${marks.map((mark) => this.renderProgram(mark))}
        <p class="hint">${say.forgeable}</p>
        <div class="scrolls" role="group" tabindex="0" aria-label=${say.handInPage}>
          <table>
            <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
            <tbody>${rows}</tbody>
          </table>
        </div>
        ${student && html`<div class="row">${saveWorkButton(words, student)}</div>`}
        ${this.renderClearing()}
      </div>`;
  }

  private titleOf({ item }: Mark): string {
    return item && isTask(item) ? taskTexts(item, this.words).title : '';
  }

  private renderHandIn(): Markup {
    const { words, handIn } = this;
    const say = textsIn(words).sets;
    const link = `${this.site}#show=results&summary=${writeHandIn(handIn)}`;
    const isShort = link.length <= LONGEST_LINK;
    const programs = handIn.marks.filter(({ program }) => program).length;
    const save = (): void => download(`${fileNameFor(handIn.name) || 'triptych'}.txt`, textFile(`${link}\n`));
    return html`
      ${isShort ? handOut(words, say.handIn, link) : html`<p>${say.tooLongForLink}</p>`}
      <p class="row">
        ${button(say.saveHandIn, save, { primary: !isShort })}
        <span class="hint">${programs ? say.carriesPrograms(programs) : nothing}</span>
      </p>`;
  }

  private renderProgram(mark: Mark): Markup {
    const { program, points } = mark;
    const say = textsIn(this.words).sets;
    if (!program)
      return points ? html`<p class="warning">${say.programElsewhere(this.titleOf(mark))}</p>` : nothing;
    const about = [LANGUAGES[program.language].name, say.points(earnedBy(mark), worthOf(mark.item))];
    return html`
      <details class="handed-in">
        <summary>
          ${say.programFor(this.titleOf(mark))} <span class="hint">${about.join(' · ')}</span>
        </summary>
        <pre tabindex="0" translate="no">${program.code}</pre>
      </details>`;
  }

  private renderClearing(): Markup {
    const { words, handIn, clear, question, undoClearing } = this;
    if (!clear) return nothing;
    const say = textsIn(words).sets;
    const ask = (): void => {
      this.question = {};
    };
    const answer = (undo?: () => void): void => {
      this.question = undefined;
      this.undoClearing = undo;
      this.querySelector<HTMLElement>('.clearing button')?.focus();
    };
    const undo = (): void => {
      undoClearing?.();
      answer();
    };
    const confirmation = html`
      <p class="row" role="alert" ${inView(question)}>
        <b><bdi translate="no">${handIn.name}</bdi></b>
        <span class="warning">${say.beforeClearing}</span>
        ${button(say.keepProgress, () => answer())}
        ${button(say.clearProgress, () => answer(clear()))}
      </p>`;
    return html`
      <div class="row clearing">${undoClearing ? button(words.undo, undo) : button(say.clear, ask)}</div>
      ${question ? confirmation : nothing}`;
  }
}

define('triptych-hand-in', HandInPage);
