// The files through which the worker and the harness talk, and those that a program sees.

/** The program's folder. */
export const HOME = '/home/pyodide';
export const PROGRAM_NAME = 'main.py';

/** In /judge. harness.py and recorder.py use the same names. */
const CHANNELS = ['input', 'output', 'errors', 'code', 'report', 'steps'] as const;
export type Channel = (typeof CHANNELS)[number];

/** A file or a folder of Emscripten's. */
interface Node {
  name: string;
  contents?: Int8Array | Uint8Array | Record<string, Node>;
  usedBytes?: number;
}

interface Stream {
  node: Node;
}

/** The parts of Emscripten's file system that are used. */
export interface FileSystem {
  streams: (Stream | null)[];
  open(path: string, ...how: unknown[]): Stream;
  close(stream: Stream): void;
  write(stream: Stream, buffer: Uint8Array, offset: number, length: number, ...rest: unknown[]): number;
  writeFile(path: string, content: string | Uint8Array): void;
  lookupPath(path: string): { node: Node };
  mkdirTree(path: string): void;
  symlink(target: string, path: string): void;
  unlink(path: string): void;
}

const bytesOf = (node?: Node): Uint8Array | undefined =>
  ArrayBuffer.isView(node?.contents) ? new Uint8Array(node.contents.subarray(0, node.usedBytes)) : undefined;

/** It reads by node and not by path, since a program can move, lock or delete any path. */
export class Files {
  /** The names in its folder that the program has tried to open. */
  readonly opened = new Set<string>();
  /** Is told of each write but the harness's. A file of the program's own comes with its name. */
  onWrite?: (name: string, bytes: Uint8Array) => void;
  /** Gets what the recorder writes, which is not kept here. */
  onSteps?: (steps: string) => void;

  private readonly channels = new Map<Channel, Node>();
  private readonly home: Node;

  constructor(private readonly system: FileSystem) {
    this.home = system.lookupPath(HOME).node;
    system.mkdirTree('/judge');
    for (const channel of CHANNELS) {
      this.write(channel, '');
      this.channels.set(channel, system.lookupPath(`/judge/${channel}`).node);
    }
    for (const stream of system.streams) if (stream) system.close(stream);
    // These get the descriptors 0, 1 and 2.
    this.openStream('/dev/stdin', 'input', 'r');
    this.openStream('/dev/stdout', 'output', 'a');
    this.openStream('/dev/stderr', 'errors', 'a');
    this.watch();
  }

  write(channel: Channel, content: string | Uint8Array): void {
    this.system.writeFile(`/judge/${channel}`, content);
  }

  bytes(channel: Channel): Uint8Array {
    return bytesOf(this.channels.get(channel)) ?? new Uint8Array();
  }

  read(channel: Channel): string {
    return new TextDecoder().decode(this.bytes(channel));
  }

  writeAtHome(name: string, text: string): void {
    this.system.writeFile(`${HOME}/${name}`, text);
  }

  readAtHome(name: string): string | undefined {
    const bytes = bytesOf((this.home.contents as Record<string, Node>)[name]);
    return bytes && new TextDecoder().decode(bytes);
  }

  private openStream(device: string, channel: Channel, mode: string): void {
    this.system.unlink(device);
    this.system.symlink(`/judge/${channel}`, device);
    this.system.open(device, mode);
  }

  private watch(): void {
    const { system, channels } = this;
    const { write, open } = system;
    const devices = new Map([
      [channels.get('output'), '/dev/stdout'],
      [channels.get('errors'), '/dev/stderr'],
    ]);
    system.write = (stream, buffer, offset, length, ...rest) => {
      const { node } = stream;
      const bytes = buffer.subarray(offset, offset + length);
      if (node === channels.get('steps')) {
        this.onSteps?.(new TextDecoder().decode(bytes));
        return length;
      }
      if (node !== channels.get('report')) this.onWrite?.(devices.get(node) ?? node.name, bytes);
      return write(stream, buffer, offset, length, ...rest);
    };
    system.open = (path, ...how) => {
      const name = `${path}`.startsWith(`${HOME}/`) && path.slice(HOME.length + 1).replace(/^\.(\/|$)/, '');
      if (name && name !== PROGRAM_NAME) this.opened.add(name);
      return open(path, ...how);
    };
  }
}
