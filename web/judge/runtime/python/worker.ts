// The worker that checks and runs Python programs.
import type { Job } from '../protocol.js';
import type { Problem, RecordOptions, Run } from '../types.js';
import { mount } from '../worker/archive.js';
import { serve } from '../worker/serve.js';
import { isStackOverflow, OutputWatcher, Stop, tailOf } from '../worker/stops.js';
import { type FileSystem, type HarnessCall, type Interpreter, startInterpreter } from './interpreter.js';

const HOME = '/home/pyodide';
const STREAMS = { stdin: '/judge/input', stdout: '/judge/output', stderr: '/judge/errors' };
const recordCall = ({ toError, line = 0, after = 0 }: RecordOptions): HarnessCall =>
  `record(${toError ? 'True' : 'False'}, ${line}, ${after})`;

let python: Interpreter;
let files: FileSystem;
/** Only while a program runs. */
let watcher: OutputWatcher | undefined;
const opened = new Set<string>();

const read = (path: string): string | undefined =>
  files.analyzePath(path).exists ? new TextDecoder().decode(files.readFile(path)) : undefined;

function empty(folder: string): void {
  files.mkdirTree(folder);
  for (const name of files.readdir(folder).filter((each) => each !== '.' && each !== '..')) {
    const path = `${folder}/${name}`;
    if (files.isDir(files.lstat(path).mode)) {
      empty(path);
      files.rmdir(path);
    } else files.unlink(path);
  }
}

function prepare(source: string, input: string): void {
  python.reset();
  watcher = undefined;
  for (const stream of files.streams) if (stream) files.close(stream);
  files.chdir('/');
  for (const folder of ['/judge', '/tmp', HOME]) empty(folder);
  files.chdir(HOME);
  files.writeFile('/judge/source', source);
  files.writeFile('/judge/input', input);
  // These get the descriptors 0, 1 and 2.
  files.open('/judge/input', 'r');
  files.open('/judge/output', 'a');
  files.open('/judge/errors', 'a');
}

function problemOf(error: unknown): Problem | undefined {
  if (error instanceof Stop) return { kind: error.kind, text: error.message };
  if (isStackOverflow(error)) return { kind: 'browser-stack', text: '' };
  const { status } = error as { status?: number };
  if (status === undefined) return { kind: 'trap', text: `${error}` };
  return status === 0 ? undefined : { kind: 'exit', text: `SystemExit: ${status}` };
}

function attempt(call: HarnessCall): Problem | undefined {
  try {
    // The harness catches everything, so it fails only when it has no memory to work in.
    if (!python.call(call)) return { kind: 'memory', text: 'MemoryError' };
    const report = read('/judge/problem');
    return report ? JSON.parse(report) : undefined;
  } catch (error) {
    return problemOf(error);
  }
}

serve({
  async start(archives: ArrayBuffer[]) {
    python = await startInterpreter(await mount(archives), () => watcher?.sendIfDue());
    files = python.files;
    for (const [name, path] of Object.entries(STREAMS)) {
      files.unlink(`/dev/${name}`);
      files.symlink(path, `/dev/${name}`);
    }
    const { write, open } = files;
    files.write = (stream, buffer, offset, length, ...rest) => {
      const isHarness = ['/judge/problem', '/judge/steps'].includes(stream.path);
      if (!isHarness)
        watcher?.wrote(
          stream.path === STREAMS.stderr ? 'errors' : 'output',
          buffer.subarray(offset, offset + length),
        );
      return write(stream, buffer, offset, length, ...rest);
    };
    files.open = (path, ...how) => {
      if (`${path}`.startsWith(`${HOME}/`)) opened.add(path.slice(HOME.length + 1).replace(/^\.\//, ''));
      return open(path, ...how);
    };
  },
  check(source: string) {
    prepare(source, '');
    return attempt('check()');
  },
  run(job: Job & { source: string }, notify): Run {
    prepare(job.source, job.input);
    const { fileNames = [] } = job;
    for (const name of fileNames) files.writeFile(`${name}.in`, job.input);
    watcher = new OutputWatcher(notify);
    opened.clear();
    notify({ started: true });
    const start = performance.now();
    python.stopAt(start + job.milliseconds);
    const problem = attempt(job.record ? recordCall(job.record) : 'run()');
    const milliseconds = performance.now() - start;
    const names = [...opened].filter(Boolean);
    const [written] = fileNames.flatMap((name) => read(`${HOME}/${name}.out`) ?? []);
    const output = written ?? read('/judge/output') ?? '';
    const run = {
      output,
      errors: tailOf(read('/judge/errors') ?? ''),
      milliseconds,
      opened: names,
      steps: read('/judge/steps'),
    };
    if (problem?.kind === 'exit' && milliseconds >= job.milliseconds) return { ...run, end: 'time-limit' };
    return problem ? { ...run, end: 'error', problem } : { ...run, end: 'finished' };
  },
});
