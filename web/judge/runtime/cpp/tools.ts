// Runs Clang, its linker and their like, on files in memory.
import type { Tree } from '@yowasp/clang';
import type { Archive } from '../worker/archive.js';
import { isStackOverflow } from '../worker/stops.js';
import { diagnosticsIn } from './diagnostics.js';
import { treeOf } from './flags.js';

type Clang = typeof import('@yowasp/clang');

/** It makes nothing if it refuses its input, and throws if it crashes. The files under /sys are given too. */
export type Tool = (
  name: keyof Clang['commands'],
  flags: string[],
  files: Tree,
) => Promise<{ made?: Tree; messages: string }>;

export async function startTools(archive: Archive): Promise<Tool> {
  const { commands } = await archive.load<Clang>('bundle.js');
  await commands['clang++'](undefined, {}, { fetchProgress() {} });
  const names = archive.names.filter((name) => name.startsWith('sys/'));
  const system = treeOf(Object.fromEntries(names.map((name) => [name, archive.bytes(name)])));

  return async (name, flags, files) => {
    const decoder = new TextDecoder();
    let messages = '';
    const print = (bytes: Uint8Array | null): void => {
      if (bytes) messages += decoder.decode(bytes, { stream: true });
    };
    try {
      const options = { stdout: print, stderr: print, decodeASCII: false };
      return { made: await commands[name](flags, { ...system, ...files }, options), messages };
    } catch (error) {
      if (diagnosticsIn(messages, 'error').length) return { messages };
      // Templates that nest some hundreds deep do this.
      if (isStackOverflow(error)) return { messages: `${name}: error: the compiler has run out of stack` };
      throw error;
    }
  };
}
