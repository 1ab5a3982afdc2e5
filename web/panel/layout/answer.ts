// The text beside the board: the caption of a step, and the answer.
import { html, nothing } from 'lit';
import { facts } from '../../solver/facts.js';
import { type Markup, tab } from '../../ui/controls.js';
import { inView } from '../../ui/in-view.js';
import { isPrinting } from '../../ui/presence.js';
import type { Summary } from '../puzzle.js';
import { WORDINGS } from '../state/panel-state.js';
import type { Frame } from './frame.js';

const ABOUT_PLAY_BUTTON = /[^.]*▷[^.]*\./g;

export function renderCaption({ state, shown }: Frame): Markup {
  // A screen reader cannot keep up with a fast replay, so only the step where it stops is announced.
  const tooFast = state.navigation.playing && state.navigation.pace < 1000;
  const hasButton = state.shows('player') && !isPrinting();
  const sentences = hasButton ? shown?.caption : shown?.caption.replace(ABOUT_PLAY_BUTTON, '');
  return html`
    <div class="caption" data-tone=${shown?.tone ?? nothing}>
      <p aria-live=${tooFast ? 'off' : 'polite'}>${sentences}</p>
    </div>`;
}

function summaryOf({ state, words, context, shown }: Frame): Summary {
  const { error } = state.session;
  if (context) return shown?.summary ?? state.puzzle.summary(context);
  if (!error) return { headline: words.solving, detail: '', tone: 'plain' };
  const detail = error.code === 'solver-failed' ? words.cannotLoad : words.hasMistake;
  return { headline: words.noAnswer, detail, tone: 'bad' };
}

const YES_AND_NO = { en: 'yes/no', az: 'bəli/xeyr' };

function renderWordings({ state, words }: Frame): Markup {
  if (!facts.puzzles[state.puzzle.format.name].yesOrNo || !state.shows('text')) return nothing;
  const tabs = WORDINGS.map((wording) =>
    tab(YES_AND_NO[wording], wording === state.wordingIn(words), () =>
      Object.assign(state.host, { wording }),
    ),
  );
  return html`<span class="wordings" role="group" translate="no" aria-label=${words.wording}>${tabs}</span>`;
}

export function renderAnswer(frame: Frame): Markup {
  const { state, words, shown, context } = frame;
  if (!state.shows('answer') || !shown || frame.mode === 'play') return nothing;
  const { headline, detail, tone } = summaryOf(frame);
  const repeats = detail === shown.caption && state.shows('caption');
  const translation = context && state.puzzle.translate?.(words, context.answer);
  const guessedRight = state.isExercise && state.attempt.outcome === 'solved';
  return html`
    <section class="answer" data-tone=${tone} ${inView(state.attempt.scrollRequest)}>
      <div role="status">
        ${guessedRight ? html`<p class="right">${words.right}</p>` : nothing}
        <p class="headline">${headline}</p>
        <p class="detail">${repeats ? nothing : detail}</p>
      </div>
      <p class="output">
        <span>${words.contestOutput}</span>
        <samp translate="no">${context?.answer.output.trim()}</samp>
        ${translation ? html`<span>${translation}</span>` : nothing}
        ${renderWordings(frame)}
      </p>
    </section>`;
}
