// Starts the solver before the rest of the page's script has run, so that both get ready together.
import '../connect.js';
import { holdSolver } from '../solver/client.js';

holdSolver();
