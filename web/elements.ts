// Defines the elements. This is the entry of dist/triptych.js and of 'triptych/elements'.
import './connect.js';

export * from './maze/element.js';
export type { PanelEvents, SolveDetail } from './panel/element.js';
export * from './ships/element.js';
export * from './tictactoe/element.js';
