// The side of a panel: the words about the board, and the ways to get another.
import { html, nothing, type TemplateResult } from 'lit';
import { renderAnswer, renderCaption } from './answer.js';
import { renderExercise } from './exercise.js';
import type { Frame } from './frame.js';
import { renderGames } from './games.js';
import { renderSources, type Supplier } from './sources.js';
import { renderText } from './text.js';
import { renderShape } from './tools.js';

export function renderSide(frame: Frame, supplier: Supplier | undefined): TemplateResult {
  const { state, shown } = frame;
  const details = state.shows('details') && shown?.details;
  return html`
    <div class="side">
      ${renderCaption(frame)}
      ${state.secret ? renderExercise(frame) : renderAnswer(frame)}
      ${details ? html`<section class="details">${details}</section>` : nothing}
      ${state.shows('answer') ? renderGames(frame) : nothing}
      ${renderShape(frame)}
      ${state.shows('examples') && !state.host.readonly ? renderSources(frame, supplier) : nothing}
      ${state.shows('text') ? renderText(frame) : nothing}
    </div>`;
}
