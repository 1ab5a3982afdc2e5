// Gathers the calls: the shared ones, and those of every puzzle's folder.
import type { Calls } from './solver/engine.js';

const folders = import.meta.glob<Partial<Calls>>('./*/calls.ts', { eager: true, import: 'default' });

export const calls: Calls = Object.assign({}, ...Object.values(folders));
