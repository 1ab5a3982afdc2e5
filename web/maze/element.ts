import { unsafeCSS } from 'lit';
import { Panel } from '../panel/layout/panel.js';
import { definePanel } from '../panel/registry.js';
import { maze } from './puzzle.js';
import type { MazeAnswer } from './results.js';
import styles from './styles.css?inline';

export class MazeElement extends Panel<MazeAnswer> {
  static override styles = [...Panel.styles, unsafeCSS(styles)];

  constructor() {
    super(maze);
  }
}

definePanel(maze, MazeElement);

declare global {
  interface HTMLElementTagNameMap {
    'triptych-maze': MazeElement;
  }
}
