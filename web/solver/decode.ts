/** UTF-16 if a byte-order mark says so, and else UTF-8. The mark stays, so that saving the text keeps it. */
export function decode(bytes: Uint8Array, { fatal = false } = {}): string {
  const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[bytes.subarray(0, 2).join()];
  return new TextDecoder(encoding, { fatal, ignoreBOM: true }).decode(bytes);
}

export function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}
