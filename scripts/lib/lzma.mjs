// Packs bytes for web/solver/lzma.ts. Node has no LZMA, but Python does, and Emscripten needs Python.
import { execFileSync } from 'node:child_process';

const PROGRAM = `
import lzma, sys
options = dict(id=lzma.FILTER_LZMA1, preset=6 | lzma.PRESET_EXTREME, lc=3, lp=0, pb=0)
sys.stdout.buffer.write(lzma.compress(sys.stdin.buffer.read(), lzma.FORMAT_RAW, filters=[options]))
`;

/** @param {Uint8Array} input @returns {Buffer} */
export function encodeLzma(input) {
  return execFileSync(process.env.EMSDK_PYTHON || 'python3', ['-E', '-c', PROGRAM], { input });
}
