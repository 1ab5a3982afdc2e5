import { type Program, Unavailable } from './types.js';

/** The best of a few runs of a fixed workload, against its time on the reference machine. */
export async function measureSlowdown(workload: Program, referenceMilliseconds: number): Promise<number> {
  let best = Number.POSITIVE_INFINITY;
  for (let attempt = 0; attempt < 4; attempt++) {
    const { end, milliseconds, problem } = await workload.run('', { milliseconds: 30_000 });
    if (end !== 'finished') throw Object.assign(new Unavailable('unsupported'), { cause: problem });
    best = Math.min(best, milliseconds);
  }
  return Math.max(1, best / referenceMilliseconds);
}
