// Browsers that are too old for a panel get a sentence in its place.
import { wordsFor } from '../locales/index.js';

/**
 * These arrived in Chrome 105, Firefox 121 and Safari 16.4, after all else that a panel needs.
 * DecompressionStream stands for WebAssembly's SIMD, which came to Safari with it and is harder to detect.
 */
export function isSupported(): boolean {
  // On a server there is nothing to draw, and so nothing to lack.
  if (typeof document === 'undefined') return true;
  const styles = ['selector(:has(*))', '(container-type: inline-size)'];
  const scripts = typeof DecompressionStream === 'function' && typeof WebAssembly === 'object';
  return scripts && styles.every((condition) => CSS.supports(condition));
}

/** A class of its own for each call, since two tags cannot share one. */
export function unsupportedElement(): CustomElementConstructor {
  return class extends HTMLElement {
    connectedCallback(): void {
      if (this.shadowRoot) return;
      const words = wordsFor(this);
      const message = Object.assign(document.createElement('p'), { textContent: words.oldBrowser });
      message.setAttribute('role', 'alert');
      message.style.cssText = 'padding: 1em; border: 1px solid; border-radius: 8px';
      this.attachShadow({ mode: 'open' }).append(message);
    }
  };
}
