// Every call, the panels' own included, straight from the sources.
import { binary } from '#wasm/binary.js';
import { calls } from '../../web/calls';
import type { Operation } from '../../web/solver/api';
import { Engine } from '../../web/solver/engine';

export const engine = await Engine.create(calls, binary);

export const call = (operation: Operation, ...args: unknown[]) => engine.run(operation, args);
