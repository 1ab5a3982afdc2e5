// The servers and the folders that a test file needs. Each lasts until the file's last test is over.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, vi } from 'vitest';

const cleanUps = [];
afterAll(async () => {
  for (const cleanUp of cleanUps.reverse()) await cleanUp();
});

export function atEnd(cleanUp) {
  cleanUps.push(cleanUp);
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'triptych-hosts-'));
  atEnd(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** For a program that cannot choose its own port and report it. */
export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts a server, and returns the first truthy value of `ready`, which is given the output so far. */
export async function start(program, args, { ready, ...options }) {
  const child = spawn(program, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  await once(child, 'spawn');
  const ended = once(child, 'exit');
  atEnd(() => child.kill() && ended);
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (chunk) => {
      output += chunk;
    });
  const hasEnded = () => child.exitCode !== null || child.signalCode !== null;
  const wait = vi.waitUntil(() => hasEnded() || ready(output), { timeout: 120_000 });
  const result = await wait.catch(() => undefined);
  if (!result || hasEnded()) throw new Error(`${program} did not start:\n${output}`);
  return result;
}
