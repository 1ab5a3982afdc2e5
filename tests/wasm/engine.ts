// Every call, the panels' own included, straight from the sources.

import { packed } from '#wasm/packed.js';
import { calls } from '../../web/calls';
import type { Operation } from '../../web/solver/api';
import { Engine } from '../../web/solver/engine';
import { unpack } from '../../web/solver/wasm';

export const engine = await Engine.create(unpack(packed), calls);

export const call = (operation: Operation, ...args: unknown[]) => engine.run(operation, args);
