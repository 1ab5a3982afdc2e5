// Making and reading zips. Import this late: the library would delay the page's first answer.
import {
  BlobWriter,
  type FileEntry,
  TextReader,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import type { Files, Job } from './job.js';

/** A page on file:// can start no worker from a script of its own. */
const IN_THIS_THREAD = { useWebWorkers: false };

/** With `lastModDate`, the same files always give the same bytes. */
export async function zipOf(files: Files, job?: Job, lastModDate?: Date): Promise<Blob> {
  // Some platforms read only the plainest zips.
  const plain = { dataDescriptor: false, extendedTimestamp: false, zip64: false, lastModDate };
  const zip = new ZipWriter(new BlobWriter('application/zip'), { ...IN_THIS_THREAD, ...plain });
  const entries = Object.entries(files);
  for (const [index, [path, text]] of entries.entries()) {
    job?.report(index / entries.length);
    await zip.add(path, new TextReader(text), { signal: job?.signal });
  }
  return zip.close();
}

export interface Packed {
  path: string;
  size: number;
  /** Rejects if the file fails its checksum, or needs a password. */
  bytes(): Promise<Uint8Array>;
}

/** Rejects if it is no zip. */
export async function filesInZip(bytes: Uint8Array): Promise<Packed[]> {
  const entries = await new ZipReader(new Uint8ArrayReader(bytes), {
    ...IN_THIS_THREAD,
    checkCrc32: true,
  }).getEntries();
  return entries
    .filter((entry): entry is FileEntry => !entry.directory)
    .map((entry) => ({
      // macOS writes a letter and its accent apart, and Windows may write backslashes.
      path: entry.filename.normalize().replaceAll('\\', '/'),
      size: entry.uncompressedSize,
      bytes: () => entry.getData(new Uint8ArrayWriter()),
    }));
}
