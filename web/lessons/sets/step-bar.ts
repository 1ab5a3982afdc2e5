// The bar above a set's exercises: the result of each, and the Hand in and Next buttons.
import { html, nothing, type TemplateResult } from 'lit';
import { taskTexts } from '../../judge/tasks/course.js';
import type { Messages } from '../../locales/en.js';
import { button, type Markup } from '../../ui/controls.js';
import { inView } from '../../ui/in-view.js';
import { textsIn } from '../locales/index.js';
import type { Mark } from './hand-in.js';
import { isTask } from './set.js';
import { markInWords, signOf } from './signs.js';

interface Bar {
  marks: Mark[];
  /** The open exercise, from 0. One past the last is the hand-in page. */
  at: number;
  chooser?: Markup;
  /** Whose work it is. */
  student?: Markup;
  /** Scroll request: a new object here scrolls the open exercise's button into view. */
  scrollRequest: object;
  goTo(at: number): void;
}

export function renderStepBar(
  words: Messages,
  { marks, at, chooser, student, scrollRequest, goTo }: Bar,
): TemplateResult {
  const say = textsIn(words).sets;
  const titles = marks.map(({ item }) => (item && isTask(item) ? taskTexts(item, words).title : undefined));
  const nameOf = (index: number): string => [say.exercise(index + 1), titles[index] ?? []].flat().join(', ');
  const labelOf = (mark: Mark, index: number): string =>
    [mark.outcome && signOf(mark), titles[index]].filter(Boolean).join(' ') || `${index + 1}`;
  const steps = marks.map(
    (each, index) => html`
      <button
        type="button"
        class=${titles[index] ? 'task' : nothing}
        aria-label="${nameOf(index)}: ${markInWords(words, each)}"
        aria-current=${index === at ? 'step' : nothing}
        data-outcome=${each.outcome ?? nothing}
        ${inView(index === at ? scrollRequest : undefined)}
        @click=${() => goTo(index)}
      >${labelOf(each, index)}</button>`,
  );
  return html`
    <div class="steps">
      ${chooser}
      <div role="group" aria-label=${say.exercises}>
        <div class="track">${steps}</div>
        <button
          type="button"
          aria-current=${marks[at] ? nothing : 'step'}
          @click=${() => goTo(marks.length)}
        >${say.handInPage}</button>
      </div>
      ${marks[at]?.outcome ? button(say.next, () => goTo(at + 1), { primary: true }) : nothing}
      ${student}
    </div>`;
}
