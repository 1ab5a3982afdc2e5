// Compiles a method's C++ so that it notes each tagged line as it is reached, as tagged_lines.py does.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { ensurePinnedToolchain } from '../../scripts/lib/toolchain.mjs';
import { ROOT } from '../cases';

const { env } = await ensurePinnedToolchain();
const FLAGS = ['-std=c++20', '-D_GLIBCXX_ASSERTIONS', '-static-libstdc++', '-static-libgcc'];

/** `probes` has, by tag, an expression to note just before the line runs. */
export function compileTagged(source, probes) {
  const noting = source.replace(/^(.*) \/\/ (@.*)$/gm, (_line, code, comment) => {
    const tags = comment.match(/[a-z-]+/g);
    const value = probes[tags[0]] ?? 'Json{"null"}';
    return `note(R"(${JSON.stringify(tags)})", ${value}); ${code}`;
  });
  const folder = mkdtempSync(join(tmpdir(), 'triptych-method-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const program = join(folder, 'method');
  const files = ['-include', `${ROOT}/tests/long/notes.h`, '-o', program, '-x', 'c++', '-'];
  execFileSync('clang++', [...FLAGS, ...files], { input: noting, env });
  return (input) => {
    const { status, stdout, stderr } = spawnSync(program, { input, encoding: 'utf8', maxBuffer: 2 ** 26 });
    expect(status, stderr.slice(-500)).toBe(0);
    return { output: stdout, notes: JSON.parse(`[${stderr.trim().replaceAll('\n', ',')}]`) };
  };
}
