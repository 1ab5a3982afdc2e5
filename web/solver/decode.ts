/** UTF-16 if a byte-order mark says so, and else UTF-8. The mark stays, so that saving the text keeps it. */
export function decode(bytes: Uint8Array, { fatal = false } = {}): string {
  const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[bytes.subarray(0, 2).join()];
  return new TextDecoder(encoding, { fatal, ignoreBOM: true }).decode(bytes);
}
