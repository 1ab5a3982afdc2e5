import { unsafeCSS } from 'lit';
import { Panel } from '../panel/layout/panel.js';
import { definePanel } from '../panel/registry.js';
import { ships } from './puzzle.js';
import type { ShipsAnswer } from './results.js';
import styles from './styles.css?inline';

export class ShipsElement extends Panel<ShipsAnswer> {
  static override styles = [...Panel.styles, unsafeCSS(styles)];

  constructor() {
    super(ships);
  }
}

definePanel(ships, ShipsElement);

declare global {
  interface HTMLElementTagNameMap {
    'triptych-ships': ShipsElement;
  }
}
