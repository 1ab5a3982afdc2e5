// A runtime's files: gzipped, a line of JSON with their names and sizes, and then their bytes.
import { gunzipped } from '../gzip.js';

export interface Archive {
  names: string[];
  bytes(name: string): Uint8Array<ArrayBuffer>;
  load<Module>(name: string): Promise<Module>;
}

const asDataAddress = (script: Uint8Array): string =>
  `data:text/javascript,${encodeURIComponent(new TextDecoder().decode(script))}`;

/** From then on, the worker's `fetch` answers from the archive, for the libraries that ask it. */
export async function mount(archives: ArrayBuffer[]): Promise<Archive> {
  const files = new Map<string, Uint8Array<ArrayBuffer>>();
  for (const packed of archives) {
    const all = new Uint8Array(await gunzipped(packed));
    let offset = all.indexOf(10) + 1;
    const sizes: [string, number][] = JSON.parse(new TextDecoder().decode(all.subarray(0, offset)));
    for (const [name, size] of sizes) {
      files.set(name, all.subarray(offset, offset + size));
      offset += size;
    }
  }
  const bytes = (name: string): Uint8Array<ArrayBuffer> => {
    const file = files.get(name);
    if (!file) throw new TypeError(`The runtime has no file ${name}`);
    return file;
  };
  self.fetch = async (address) => {
    const name = `${address}`.replace(/.*\//, '');
    const type = name.endsWith('.wasm') ? 'application/wasm' : 'application/octet-stream';
    return new Response(bytes(name), { headers: { 'Content-Type': type } });
  };
  return {
    names: [...files.keys()],
    bytes,
    load: (name) => import(/* @vite-ignore */ asDataAddress(bytes(name))),
  };
}
