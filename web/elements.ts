// Defines the three elements. This is the entry of dist/triptych.js and of 'triptych/elements'.
import './connect.js';
import { maze } from './maze/puzzle.js';
import type { MazeAnswer } from './maze/results.js';
import { Panel } from './panel/panel.js';
import { ships } from './ships/puzzle.js';
import type { ShipsAnswer } from './ships/results.js';
import { tictactoe } from './tictactoe/puzzle.js';
import type { ProtocolExplanation } from './tictactoe/results.js';
import { define } from './ui/define.js';

export type { PanelEvents, SolveDetail } from './panel/element.js';

export class TicTacToeElement extends Panel<ProtocolExplanation> {
  constructor() {
    super(tictactoe);
  }
}

export class MazeElement extends Panel<MazeAnswer> {
  constructor() {
    super(maze);
  }
}

export class ShipsElement extends Panel<ShipsAnswer> {
  constructor() {
    super(ships);
  }
}

define('triptych-tictactoe', TicTacToeElement);
define('triptych-maze', MazeElement);
define('triptych-ships', ShipsElement);

declare global {
  interface HTMLElementTagNameMap {
    'triptych-tictactoe': TicTacToeElement;
    'triptych-maze': MazeElement;
    'triptych-ships': ShipsElement;
  }
}
