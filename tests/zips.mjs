// Zips as the tests make and read them, with the page's own library.
import { Uint8ArrayReader, Uint8ArrayWriter, ZipReader, ZipWriter } from '@zip.js/zip.js';

/** `files` has a text or bytes for each path. */
export async function zipped(files, options) {
  const zip = new ZipWriter(new Uint8ArrayWriter(), options);
  for (const [path, content] of Object.entries(files))
    await zip.add(path, new Uint8ArrayReader(new Uint8Array(Buffer.from(content))));
  return Buffer.from(await zip.close());
}

/** The bytes of each path. */
export async function unzipped(bytes) {
  const entries = await new ZipReader(new Uint8ArrayReader(new Uint8Array(bytes))).getEntries();
  const files = entries.map(async (entry) => [
    entry.filename,
    Buffer.from(await entry.getData(new Uint8ArrayWriter())),
  ]);
  return Object.fromEntries(await Promise.all(files));
}

export const textsInZip = async (bytes) =>
  Object.fromEntries(Object.entries(await unzipped(bytes)).map(([path, content]) => [path, `${content}`]));
