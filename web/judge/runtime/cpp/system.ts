// The operating system of one run: files in memory, and clocks. The names are those that Emscripten's C
// library calls. Those that begin with fd_ return an error number, and the system calls its negative.
import { type Job, OUTPUT_BYTES } from '../protocol.js';
import { Stop } from '../worker/stops.js';
import type { Memory } from './memory.js';

const [EBADF, ENOENT, ENOTTY] = [8, 44, 59];
const [O_CREAT, O_TRUNC, O_APPEND] = [0o100, 0o1000, 0o2000];
const STREAMS = ['/dev/stdin', '/dev/stdout', '/dev/stderr'];

export class Exit extends Error {
  constructor(readonly status: number) {
    super();
  }
}

class File {
  size: number;

  constructor(private data = new Uint8Array()) {
    this.size = data.length;
  }

  get bytes(): Uint8Array {
    return this.data.subarray(0, this.size);
  }

  write(bytes: Uint8Array, at: number): void {
    const end = at + bytes.length;
    if (end > 32 * OUTPUT_BYTES) throw new Stop('output');
    if (end > this.data.length) {
      const larger = new Uint8Array(2 * end);
      larger.set(this.bytes);
      this.data = larger;
    }
    this.data.set(bytes, at);
    this.size = Math.max(this.size, end);
  }
}

export class System {
  /** The names that the program has tried to open. */
  readonly opened = new Set<string>();

  private readonly files = new Map<string, File>();
  private readonly descriptors: ({ name: string; file: File; at: number; appends?: boolean } | undefined)[];

  /** `wrote` is told of each write, by the file's name. */
  constructor(
    private readonly memory: Memory,
    { input, fileNames = [] }: Job,
    private readonly wrote: (name: string, bytes: Uint8Array) => void,
  ) {
    for (const name of ['/dev/stdin', ...fileNames.map((stem) => `${stem}.in`)])
      this.files.set(name, new File(new TextEncoder().encode(input)));
    for (const name of ['/dev/stdout', '/dev/stderr', '/dev/null']) this.files.set(name, new File());
    this.descriptors = STREAMS.map((name, fd) => ({
      name,
      file: this.files.get(name) as File,
      at: 0,
      appends: fd > 0,
    }));
  }

  read(name: string): string | undefined {
    const file = this.files.get(name);
    return file && new TextDecoder().decode(file.bytes);
  }

  sizeOf(name: string): number | undefined {
    return this.files.get(name)?.size;
  }

  readonly calls = {
    fd_read: (fd: number, vectors: bigint, count: bigint, total: bigint): number =>
      this.transfer(fd, vectors, count, total, ({ file, at }, buffer) => {
        const bytes = file.bytes.subarray(at, at + buffer.length);
        buffer.set(bytes);
        return bytes.length;
      }),
    fd_write: (fd: number, vectors: bigint, count: bigint, total: bigint): number =>
      this.transfer(fd, vectors, count, total, ({ name, file, at, appends }, buffer) => {
        if (buffer.length) this.wrote(name, buffer);
        file.write(buffer, appends ? file.size : at);
        return buffer.length;
      }),
    fd_seek: (fd: number, offset: bigint, whence: number, result: bigint): number => {
      const open = this.descriptors[fd];
      if (!open) return EBADF;
      open.at = Math.max(0, ([0, open.at, open.file.size][whence] ?? 0) + Number(offset));
      this.memory.setWord(result, open.at);
      return 0;
    },
    fd_close: (fd: number): number => {
      this.descriptors[fd] = undefined;
      return 0;
    },
    fd_fdstat_get: (): number => ENOTTY,
    __syscall_openat: (_folder: number, path: bigint, flags: number): number => {
      const name = this.memory.text(path).replace(/^\.\//, '');
      const isStream = STREAMS.includes(name);
      this.opened.add(name);
      if (!isStream && (flags & O_TRUNC || (flags & O_CREAT && !this.files.has(name))))
        this.files.set(name, new File());
      const file = this.files.get(name);
      return file
        ? this.descriptors.push({ name, file, at: 0, appends: isStream || (flags & O_APPEND) > 0 }) - 1
        : -ENOENT;
    },
    __syscall_dup3: (from: number, to: number): number => {
      this.descriptors[to] = this.descriptors[from];
      return to;
    },
    __syscall_faccessat: (_folder: number, path: bigint): number =>
      this.files.has(this.memory.text(path)) ? 0 : -ENOENT,
    __syscall_fcntl64: (): number => 0,
    __syscall_ioctl: (): number => -ENOTTY,
    // As for system("pause"), which Linux does not have either.
    _emscripten_system: (): number => 127 << 8,
    environ_sizes_get: (count: bigint, size: bigint): number => {
      for (const address of [count, size]) this.memory.setWord(address, 0);
      return 0;
    },
    environ_get: (): number => 0,
    getentropy: (address: bigint, length: bigint): number => {
      crypto.getRandomValues(this.memory.bytes(address, Number(length)) as Uint8Array<ArrayBuffer>);
      return 0;
    },
    emscripten_date_now: (): number => Date.now(),
    emscripten_get_now: (): number => performance.now(),
    _emscripten_get_now_is_monotonic: (): number => 1,
    proc_exit: (status: number): never => {
      throw new Exit(status);
    },
  };

  private transfer(
    fd: number,
    vectors: bigint,
    count: bigint,
    total: bigint,
    move: (open: NonNullable<System['descriptors'][number]>, buffer: Uint8Array) => number,
  ): number {
    const { memory } = this;
    const open = this.descriptors[fd];
    if (!open) return EBADF;
    const start = open.at;
    for (let index = 0; index < count; index++)
      open.at += move(
        open,
        memory.bytes(memory.word(vectors, 2 * index), Number(memory.word(vectors, 2 * index + 1))),
      );
    memory.setWord(total, open.at - start);
    return 0;
  }
}
