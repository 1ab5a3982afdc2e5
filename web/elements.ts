// Defines the elements. This is the entry of dist/triptych.js and of 'triptych/elements'.
import './connect.js';

// The shared types are whole only with each puzzle's, which that entry gathers.
export type { PuzzleName } from './index.js';
export * from './maze/element.js';
export type { PanelEvents, SolveDetail } from './panel/element.js';
export * from './ships/element.js';
export * from './tictactoe/element.js';
