// Every call, the panels' own included, straight from the sources.
import { calls } from '../../web/calls';
import type { Operation } from '../../web/solver/api';
import { Engine } from '../../web/solver/engine';
import { wasmBytes } from '../../web/solver/wasm';

export const engine = await Engine.create(await wasmBytes(), calls);

export const call = (operation: Operation, ...args: unknown[]) => engine.run(operation, args);
