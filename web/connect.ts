// Hands the solver, which knows the puzzles, to its client. Import it before anything that may ask.
import serve from 'triptych:solver';
import { provideSolver } from './solver/client.js';

provideSolver(serve);
