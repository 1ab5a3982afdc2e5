// The stage of a panel: the tabs, the tools or the player, and the board.
import { html, nothing, type TemplateResult } from 'lit';
import { isFlat, type Remark } from '../../board/board.js';
import { marginOf } from '../../board/pen.js';
import { button, type Markup, tab } from '../../ui/controls.js';
import type { Presentation } from '../puzzle.js';
import { MODES, type Mode, VIEWS } from '../views.js';
import type { Frame } from './frame.js';
import { lookalike, renderMistake } from './mistake.js';
import { renderNotice } from './notice.js';
import { renderPlayer } from './player.js';

function renderTabs({ state, words, mode }: Frame): TemplateResult {
  const { session, navigation, notices, puzzle, editable } = state;
  const { canUndo, canRedo } = session.history;
  const label = (each: Mode): string =>
    each === 'edit' && !editable ? words.board : VIEWS[each].label[words.code];
  const open = (each: Mode): void => {
    notices.clear('board');
    navigation.open(each);
  };
  const tabs = MODES.filter((each) => each === 'edit' || puzzle.views[each]).map((each) =>
    tab(label(each), each === mode, () => open(each)),
  );
  const travel = [
    button(words.undo, () => session.travel('undo'), { icon: 'undo', disabled: !canUndo }),
    button(words.redo, () => session.travel('redo'), { icon: 'redo', disabled: !canRedo }),
  ];
  return html`
    <div class="top">
      <div class="tabs" role="group" aria-label=${words.views}>${tabs}</div>
      ${mode === 'edit' && editable && state.shows('tools') ? travel : nothing}
    </div>`;
}

/**
 * From a press until the pointer leaves, the board keeps its place and its size. Otherwise an edit
 * that shortens the panel could scroll the page, or one that lengthens it squeeze the board.
 */
function holdStill(board: HTMLElement, released: () => void): void {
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
  if (!state.session.grid) {
    const shape = `--_across: ${scene.width + marginOf(scene)}; --_down: ${scene.height + marginOf(scene)}`;
    return html`
      <p class="board-to-come hint ${isFlat(scene) ? 'flat' : ''}" .style=${shape}>${words.loading}</p>`;
  }
  const onPress = ({ currentTarget, target }: PointerEvent): void => {
    if (handlers.press && (target as Element).closest('[role=grid]'))
      holdStill(currentTarget as HTMLElement, () => state.host.requestUpdate());
  };
  return html`
    <triptych-board
      .scene=${scene}
      .handlers=${handlers}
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
  const bar = steps ? renderPlayer(frame, steps) : shown?.controls;
  return bar ? html`<div class="bar">${bar}</div>` : nothing;
}

export function renderStage(frame: Frame): TemplateResult {
  const { state, shown } = frame;
  const withoutBoard = (): Markup => [renderMistake(frame, 'board'), renderNotice(frame, 'board')];
  return html`
    <div class="stage">
      ${shown && state.shows('tabs') && !state.secret ? renderTabs(frame) : nothing}
      ${renderBar(frame)}
      ${shown && state.shows('board') ? renderBoard(frame, shown) : withoutBoard()}
    </div>`;
}
