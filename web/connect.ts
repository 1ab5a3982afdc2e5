// Hands the puzzles' calls to the solver's client. Import it before anything that may ask.
import { calls } from './calls.js';
import { provideSolver } from './solver/client.js';
import SolverWorker from './worker.js?worker&inline';

provideSolver({ calls, createWorker: () => new SolverWorker() });
