import type { Arguments, Operation, Reply } from '../solver/api.js';
import { ask, NEVER_STOPPED } from '../solver/client.js';
import { orThrow } from '../solver/results.js';
import { orAborted } from './runtime/signals.js';

/** Unlike `ask`, this rejects when it is stopped or the solver refuses. */
export async function askFor<Name extends Operation>(
  operation: Name,
  args: Arguments<Name>,
  signal = NEVER_STOPPED.signal,
): Promise<Extract<Reply<Name>, { ok: true }>> {
  const reply = await orAborted(ask(operation, args, { signal, rank: 'verdict' }), signal);
  return orThrow<unknown>(reply) as Extract<Reply<Name>, { ok: true }>;
}
