// Starts the solver before the rest of the page's script has run, so that both get ready together.
import '../connect.js';
import { holdSolver } from '../solver/client.js';

const LONGEST_PAUSE_MS = 50;

holdSolver();

/** A worker begins only when this thread pauses. The pause is over by the time that the page has loaded. */
export const afterWarmUp = new Promise((resolve) => {
  window.addEventListener('load', resolve);
  setTimeout(resolve, LONGEST_PAUSE_MS);
});
