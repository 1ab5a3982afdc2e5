// What one render of a panel shows. Every part of the layout draws from this.
import type { Context, Presentation } from '../puzzle.js';
import type { Steps } from '../state/navigation.js';
import type { PanelView } from '../state/panel-state.js';
import type { Answered } from '../state/session.js';
import type { Mode } from '../views.js';

export interface Frame extends PanelView {
  mode: Mode;
  /** A theatre shares the window's height among its parts. In a flow, each takes the room that it needs. */
  layout: 'editor' | 'theatre' | 'flow';
  /** Undefined until the board is solved. */
  context?: Context<Answered>;
  /** Undefined only if the text has an error and there is no earlier valid board. */
  shown?: Presentation;
  steps?: Steps;
  step: number;
  /** The view is still waiting for the solver. */
  pending: boolean;
}
