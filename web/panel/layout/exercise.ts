// Exercise mode: the student answers first, with hints on request, and sees the proof afterwards.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { button, type Markup, onEnter, scrollBox, textField } from '../../ui/controls.js';
import { inView } from '../../ui/in-view.js';
import { renderCaption } from './answer.js';
import type { Frame } from './frame.js';

/** What the student has done on the board. */
export function renderWorkings(frame: Frame): Markup {
  const { state, words, shown } = frame;
  if (state.session.error || !state.shows('board')) return nothing;
  return html`
    <div class="workings">
      ${renderCaption(frame)}
      ${scrollBox('inset', words.state, shown?.inset)}
      ${scrollBox('details', words.evidence, shown?.details)}
    </div>`;
}

export function renderExercise({
  state: { puzzle, attempt, session, exercise, page },
  words,
  context,
}: Frame): Markup {
  if (!context) return session.error ? nothing : html`<div class="exercise to-come"></div>`;
  const question = puzzle.question(context, exercise === 'evidence');
  const counts = attempt.needsCount(question);
  const hints = attempt.hints ? question.hints() : undefined;
  const noMoreHints = hints !== undefined && attempt.hints >= hints.length;
  const check = (): void => attempt.check(question);
  const feedback = {
    wrong: `${words.wrong(attempt.attempts)} ${question.wrongFeedback ?? ''}`,
    incomplete: counts ? words.enterCount : words.chooseVerdict,
    warned: page.beforeGivingUp?.(words),
  };
  // Shown as soon as an answer is chosen, before Check is pressed.
  const lacking = attempt.feedback === 'warned' ? undefined : question.lacks?.(attempt.answerTo(question));
  const verdicts = question.verdicts.map(
    ([verdict, label]) => html`
      <label class="field">
        <input
          type="radio"
          name="verdict"
          .checked=${live(verdict === attempt.verdict)}
          @change=${() => attempt.set({ verdict })}
          @keydown=${onEnter(check)}
        >
        <span>${label}</span>
      </label>`,
  );
  const enter = (count: string): void => attempt.set({ count });
  const count = textField(words.yourCount, attempt.count, enter, { digits: true, submit: check });
  const confirmation = [
    button(words.keepTrying, () => attempt.set({})),
    button(words.giveUp, () => attempt.giveUp()),
  ];

  return html`
    <fieldset class="exercise">
      <legend>${question.prompt}</legend>
      <div class="row">${verdicts}${counts ? count : nothing}</div>
      <div class="row">
        ${button(words.check, check, { primary: true })}
        ${button(words.hint, () => attempt.takeHint(), { disabled: noMoreHints })}
        ${button(words.showAnswer, () => (page.beforeGivingUp ? attempt.warn() : attempt.giveUp()))}
      </div>
      <div class="feedback" role="status" ${inView(attempt.scrollRequest)}>
        ${hints?.slice(0, attempt.hints).map((hint) => html`<p class="hint">${hint}</p>`)}
        <p class="warning">${lacking ?? (attempt.feedback && feedback[attempt.feedback])}</p>
        <div class="row">${attempt.feedback === 'warned' ? confirmation : nothing}</div>
      </div>
    </fieldset>`;
}
