import { packed } from '#wasm/packed.js';

let unpacked: Promise<ArrayBuffer> | undefined;

/** The module's bytes. They ship deflated, because gzip does poorly on base64 of raw WebAssembly. */
export function wasmBytes(): Promise<ArrayBuffer> {
  unpacked ??= (async () => {
    const deflated = new Blob([Uint8Array.from(atob(packed), (character) => character.charCodeAt(0))]);
    return new Response(deflated.stream().pipeThrough(new DecompressionStream('deflate'))).arrayBuffer();
  })();
  return unpacked;
}
