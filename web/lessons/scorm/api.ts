// The calls of SCORM 1.2, as a platform offers them.

type Method = 'Initialize' | 'GetValue' | 'SetValue' | 'Commit' | 'Finish' | 'GetLastError';
export type Api = Record<`LMS${Method}`, (...args: string[]) => unknown>;

/** Looks for the SCORM API in this window and its parents, then in the opener and its parents. */
export function findApi(): Api | undefined {
  for (const start of [window, window.top?.opener] as (Window | null | undefined)[]) {
    for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
      try {
        const { API } = frame as { API?: Api };
        if (API) return API;
      } catch {
        // That window is on another origin, but the one around it may not be.
      }
    }
  }
  return undefined;
}

function asTimespan(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => `${Math.floor(part)}`.padStart(2, '0')).join(':');
}

/** One visit to the platform. Nothing here throws, whatever the platform does. */
export class Platform {
  private readonly started = Date.now();

  constructor(private readonly api: Api | undefined) {}

  start(): boolean {
    return this.call('Initialize', '') === 'true';
  }

  read(name: string): string | undefined {
    const value = this.call('GetValue', name);
    return Number(this.call('GetLastError') ?? 0) === 0 ? value : undefined;
  }

  /** False means that it failed. True is no guarantee: Moodle reports success even if its request failed. */
  commit(values: Record<string, string>): boolean {
    const replies = Object.entries(values).map((entry) => this.call('SetValue', ...entry));
    return [...replies, this.call('Commit', '')].every((reply) => reply === 'true');
  }

  finish(): void {
    this.call('SetValue', 'cmi.core.session_time', asTimespan(Date.now() - this.started));
    this.call('Finish', '');
  }

  private call(method: Method, ...args: string[]): string | undefined {
    try {
      return this.api && `${this.api[`LMS${method}`](...args) ?? ''}`;
    } catch {
      return undefined;
    }
  }
}
