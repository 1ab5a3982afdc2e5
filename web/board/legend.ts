// What the marks on a board mean.
import { html, nothing } from 'lit';
import type { Markup } from '../ui/controls.js';
import { figure } from './figure.js';
import type { Pen, Picture } from './pen.js';

/** A mark's meaning, and how to draw it at `SAMPLE`. False for one that is not on the board. */
export type LegendEntry = [meaning: string, draw: Picture['draw']] | false;

export const SAMPLE = { row: 0, column: 0 };

export function renderLegend(label: string, entries: LegendEntry[], labelled?: boolean): Markup {
  const items = entries.map((entry) => {
    if (!entry) return nothing;
    const [meaning, drawMark] = entry;
    const draw = (pen: Pen): void => {
      pen.tile(SAMPLE, pen.colours.board);
      drawMark(pen);
    };
    return html`<li>${figure({ width: 1, height: 1, labelled, draw })}<span>${meaning}</span></li>`;
  });
  return entries.some(Boolean) ? html`<ul class="marks" aria-label=${label}>${items}</ul>` : nothing;
}
