// Gathers the calls: the shared ones, and those of every puzzle's folder.
import type { Solvers } from './solver/api.js';
import { panelCalls } from './solver/calls.js';
import type { Calls } from './solver/engine.js';

const folders = import.meta.glob<Partial<Calls>>('./*/calls.ts', { eager: true, import: 'default' });

export const publicCalls: Calls<Solvers> = Object.assign({}, ...Object.values(folders));
export const calls: Calls = { ...publicCalls, ...panelCalls };
