/** Rejects if the bytes do not fit gzip's checksum. */
export function gunzipped(packed: Blob | ArrayBuffer): Promise<ArrayBuffer> {
  return new Response(new Response(packed).body?.pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
}
