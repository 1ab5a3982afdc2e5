import { packed } from '#wasm/packed.js';
import { decodeLzma } from './lzma.js';

let unpacked: ArrayBuffer | undefined;

/** The module's bytes. They ship compressed, because gzip does poorly on base64 of raw WebAssembly. */
export async function wasmBytes(): Promise<ArrayBuffer> {
  unpacked ??= decodeLzma(atob(packed.base64), packed.size).buffer;
  return unpacked;
}
