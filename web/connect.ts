// Hands the solver, which knows the puzzles, to its client. Import it before anything that may ask.
import { binary } from '#wasm/binary.js';
import { serve } from './serve.js';
import { provideSolver } from './solver/client.js';
import SolverWorker from './worker.ts?worker&inline';

function newWorker(): Worker {
  const worker = new SolverWorker();
  worker.postMessage(binary);
  return worker;
}

provideSolver({ newWorker, serve: (port) => serve(port, binary) });
