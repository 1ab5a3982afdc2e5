import { unsafeCSS } from 'lit';
import { Panel } from '../panel/layout/panel.js';
import { definePanel } from '../panel/registry.js';
import { tictactoe } from './puzzle.js';
import type { ProtocolExplanation } from './results.js';
import styles from './styles.css?inline';

export class TicTacToeElement extends Panel<ProtocolExplanation> {
  static override styles = [...Panel.styles, unsafeCSS(styles)];

  constructor() {
    super(tictactoe);
  }
}

definePanel(tictactoe, TicTacToeElement);

declare global {
  interface HTMLElementTagNameMap {
    'triptych-tictactoe': TicTacToeElement;
  }
}
