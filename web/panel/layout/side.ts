// The side column of a panel: the answer or the exercise, and the controls for loading another puzzle.
import { html, nothing, type TemplateResult } from 'lit';
import { renderLegend } from '../../board/legend.js';
import { renderAnswer } from './answer.js';
import { renderExercise, renderWorkings } from './exercise.js';
import type { Frame } from './frame.js';
import { renderGames } from './games.js';
import { renderSources } from './sources.js';
import { renderText } from './text.js';
import { renderShape } from './tools.js';

export function renderSide(frame: Frame): TemplateResult {
  const { state, words, shown } = frame;
  const legend = state.shows('legend') ? shown?.scene.legend?.() : undefined;
  return html`
    <div class="side">
      ${legend && renderLegend(words.figure.parts.legend, legend, state.host.labels)}
      ${state.secret ? [renderWorkings(frame), renderExercise(frame)] : renderAnswer(frame)}
      ${state.shows('answer') ? renderGames(frame) : nothing}
      ${renderShape(frame)}
      ${state.shows('examples') && !state.host.readonly ? renderSources(frame) : nothing}
      ${state.shows('text') ? renderText(frame) : nothing}
    </div>`;
}
