import { decodeLzma } from './lzma.js';

/** The module as it ships: compressed, because gzip does poorly on base64 of raw WebAssembly. */
export interface Packed {
  base64: string;
  size: number;
}

export function unpack({ base64, size }: Packed): Uint8Array<ArrayBuffer> {
  return decodeLzma(atob(base64), size);
}
