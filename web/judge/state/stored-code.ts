// A student's code for one exercise in one language, and its earlier versions. docs/formats.md has the keys.
import { keysStartingWith, recall, remember } from '../../ui/storage.js';

/** Why a version was kept. Code that is kept twice takes the later of its reasons in this list. */
const REASONS = ['judged', 'replaced', 'accepted'] as const;

export interface Version {
  code: string;
  reason: (typeof REASONS)[number];
  /** As `Date.now()`; 0 if it is not known. */
  time: number;
}

export interface CodeKeys {
  /** The start of every exercise's key for this task and language. */
  family: string;
  /** Where format 1 kept the code, for all pages together. It is read until the exercise has its own. */
  formerly: string;
  own: string;
}

/** For each reason, so that many runs do not push out the code that was replaced or accepted. */
const MOST_VERSIONS = 8;
/** All exercises of a site share some 5 MB of storage. */
const MOST_CHARACTERS = 200_000;
const LEAST_LOSS = 40;

/** Whether one change has taken away most of the code, as Select all and Paste does. */
function losesMost(before: string, after: string): boolean {
  let [start, end] = [0, 0];
  const shorter = Math.min(before.length, after.length);
  while (start < shorter && before[start] === after[start]) start++;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  return before.length - start - end > Math.max(LEAST_LOSS, before.length / 2);
}

function trimmed(versions: Version[]): Version[] {
  const kept = versions.filter(
    ({ reason }, index) =>
      versions.slice(index).filter((later) => later.reason === reason).length <= MOST_VERSIONS,
  );
  while (kept.length > 2 && kept.reduce((sum, { code }) => sum + code.length, 0) > MOST_CHARACTERS)
    kept.shift();
  return kept;
}

function readVersions(written: string): Version[] {
  try {
    return (JSON.parse(written) as Version[]).filter(
      ({ code, reason, time }) =>
        typeof code === 'string' && REASONS.includes(reason) && Number.isFinite(time),
    );
  } catch {
    return [];
  }
}

/** The code that any of a family's exercises last had accepted. */
export function lastAccepted(family: string): string | undefined {
  const versions = keysStartingWith(family)
    .filter((key) => key.endsWith('/history'))
    .flatMap((key) => readVersions(recall(key) ?? ''))
    .filter(({ reason }) => reason === 'accepted');
  return versions.sort((a, b) => a.time - b.time).at(-1)?.code;
}

/** Each method that writes gives false if the browser has refused to keep something. */
export class StoredCode {
  constructor(
    private readonly keys: CodeKeys,
    private readonly starter: string,
    /** What it holds until the student changes it. */
    private readonly opening = starter,
  ) {}

  get code(): string {
    return recall(this.keys.own) ?? recall(this.keys.formerly) ?? this.opening;
  }

  /** The oldest first, without the present code. */
  get earlier(): Version[] {
    const { code } = this;
    return this.versions.filter((version) => version.code !== code);
  }

  /** What this site's other exercises hold. A lesson that was moved or renamed finds its code here. */
  get elsewhere(): string[] {
    const { code } = this;
    const keys = keysStartingWith(this.keys.family).filter((key) => !/\/(history|replaced)$/.test(key));
    return [...new Set(keys.map((key) => recall(key) ?? ''))].filter(
      (other) => other.trim() && other !== code,
    );
  }

  /** A change in the editor. After several presses of Undo, `before` is the code before the first. */
  edit(code: string, before: string, undone: boolean): boolean {
    const returns = undone && this.versions.some((version) => version.code === code);
    const kept = !(returns || losesMost(before, code)) || this.keep(before, 'replaced');
    return remember(this.keys.own, code) && kept;
  }

  replace(code: string): boolean {
    const kept = code === this.code || this.keep(this.code, 'replaced');
    return remember(this.keys.own, code) && kept;
  }

  keep(code: string, reason: Version['reason']): boolean {
    if (code === this.starter || !code.trim()) return true;
    const { versions } = this;
    const before = versions.find((version) => version.code === code)?.reason ?? reason;
    const version: Version = {
      code,
      reason: REASONS.indexOf(before) > REASONS.indexOf(reason) ? before : reason,
      time: Date.now(),
    };
    const all = [...versions.filter((other) => other.code !== code), version];
    return remember(`${this.keys.own}/history`, JSON.stringify(trimmed(all)));
  }

  private get versions(): Version[] {
    const written = recall(`${this.keys.own}/history`);
    if (written !== undefined) return readVersions(written);
    const code = recall(`${this.keys.formerly}/replaced`);
    return code ? [{ code, reason: 'replaced', time: 0 }] : [];
  }
}
