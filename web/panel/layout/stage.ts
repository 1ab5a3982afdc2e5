// The main area of a panel (`.stage` in CSS): the board with its tools, or with the step player, the caption
// and the details.

import { html, nothing, type TemplateResult } from 'lit';
import { isFlat, type Remark } from '../../board/board.js';
import { highlighted, readHighlights } from '../../board/highlight.js';
import { marginOf } from '../../board/pen.js';
import type { Markup } from '../../ui/controls.js';
import { scrollBox } from '../../ui/controls.js';
import { inView } from '../../ui/in-view.js';
import type { Presentation } from '../puzzle.js';
import { renderCaption } from './answer.js';
import type { Frame } from './frame.js';
import { lookalike, renderMistake } from './mistake.js';
import { renderNotice } from './notice.js';
import { renderPlayer } from './player.js';
import { renderWayBack } from './sources.js';

/**
 * Locks the board's position and size from a press until the pointer leaves. Otherwise an edit that shortens
 * the panel could scroll the page, and one that lengthens it could shrink the board.
 */
function lockLayout(board: HTMLElement, released: () => void): void {
  const stage = board.closest('.stage') as HTMLElement;
  const panel = board.closest('.panel') as HTMLElement;
  if (panel.style.minHeight) return;
  const [stageHeight, panelHeight] = [stage, panel].map((box) => getComputedStyle(box).height);
  Object.assign(stage.style, { minHeight: stageHeight, maxHeight: stageHeight });
  Object.assign(panel.style, { minHeight: panelHeight });
  const release = (): void => {
    stage.style.minHeight = stage.style.maxHeight = panel.style.minHeight = '';
    released();
  };
  board.addEventListener('pointerleave', release, { once: true });
}

function remarkOf(frame: Frame): Remark | undefined {
  const { state, words, context } = frame;
  const notice = state.notices.at('board');
  if (notice) return { text: notice.text(words), cell: notice.cell, cause: notice };
  const doubtful = !state.secret && !state.session.file && context?.answer.warnings.length;
  const text = doubtful ? lookalike(frame) : undefined;
  return text ? { text } : undefined;
}

function renderBoard(frame: Frame, { scene, handlers = {}, follow }: Presentation): TemplateResult {
  const { state, words } = frame;
  if (!state.session.grid)
    return html`<p class="board-to-come hint ${isFlat(scene) ? 'flat' : ''}">${words.loading}</p>`;
  const { cells } = readHighlights(state.host.highlight ?? '', scene);
  const onPress = ({ currentTarget, target }: PointerEvent): void => {
    if (handlers.drags && (target as Element).closest('[role=grid]'))
      lockLayout(currentTarget as HTMLElement, () => state.host.requestUpdate());
  };
  return html`
    <triptych-board
      .scene=${{ ...highlighted(scene, cells, words.marked), labelled: state.host.labels }}
      .handlers=${state.page.pointAt ? { press: state.page.pointAt } : handlers}
      .words=${words}
      .follow=${follow}
      .label=${words.board}
      .remark=${remarkOf(frame)}
      .cover=${renderMistake(frame, 'board')}
      @pointerdown=${{ handleEvent: onPress, capture: true }}
    ></triptych-board>`;
}

function renderBar(frame: Frame): Markup {
  const { state, mode, steps, shown } = frame;
  if (mode !== 'edit' && !state.shows('player')) return nothing;
  const bar = steps
    ? renderPlayer({ ...frame, navigation: state.navigation, last: steps.last })
    : shown?.controls;
  return bar ? html`<div class="bar">${bar}${renderWayBack(frame)}</div>` : nothing;
}

export function renderStage(frame: Frame): TemplateResult {
  const { state, words, mode, shown } = frame;
  const withoutBoard = (): Markup => [renderMistake(frame, 'board'), renderNotice(frame, 'board')];
  const { width = 1, height = 1 } = shown?.scene ?? {};
  const margin = shown ? marginOf(shown.scene) : 0;
  // An exercise shows its caption and details beside the question instead.
  const explained = mode === 'edit' ? undefined : shown;
  const bar = renderBar(frame);
  const board = shown && state.shows('board') ? renderBoard(frame, shown) : withoutBoard();
  const choices =
    explained?.choices && state.shows('methods')
      ? html`<div class="choices">${explained.choices}</div>`
      : nothing;
  const caption = explained && state.shows('caption') ? renderCaption(frame) : nothing;
  const data = state.shows('data') ? scrollBox('inset', words.state, explained?.inset) : nothing;
  const detailed = state.shows(mode === 'how' ? 'program' : 'details');
  const details = detailed ? scrollBox('details', words.evidence, explained?.details) : nothing;
  // The player comes before all that changes its height from step to step, so that it stays put.
  const beside = html`<div class="beside">${bar}${caption}${data}${choices}</div>`;
  const flows = frame.layout === 'flow';
  return html`
    <div
      class="stage ${state.shows('details') ? 'detailed' : ''}"
      .style=${`--_across: ${width + margin}; --_down: ${height + margin}`}
      ${inView(state.boardScrollRequest)}
    >
      ${flows ? nothing : [choices, bar]}
      ${board}
      ${flows ? beside : [caption, data]}
      ${details}
    </div>`;
}

/** Scrolls the inner boxes, but never the page, to the elements that the caption refers to. */
export function revealNamed(stage: Element): void {
  for (const named of stage.querySelectorAll('[data-named]')) {
    for (let box = named.parentElement; box && box !== stage; box = box.parentElement) {
      const [inner, outer] = [named.getBoundingClientRect(), box.getBoundingClientRect()];
      // The last factor undoes any scaling by a slide show.
      const toMiddle = (from: 'top' | 'left', to: 'bottom' | 'right'): number =>
        inner[from] >= outer[from] && inner[to] <= outer[to]
          ? 0
          : ((inner[from] + inner[to] - outer[from] - outer[to]) / 2) * (box.offsetWidth / outer.width);
      box.scrollBy(inner.width < outer.width ? toMiddle('left', 'right') : 0, toMiddle('top', 'bottom'));
    }
  }
}
