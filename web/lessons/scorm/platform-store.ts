// Saves progress to a platform (SCORM). There is no way to confirm a commit, so the browser keeps a
// copy of each attempt until a later launch reads the same work back.
import { hashOf } from '../../ui/hash.js';
import { forget, remember } from '../../ui/storage.js';
import { normalised } from '../sets/deal.js';
import { totalPoints } from '../sets/points.js';
import {
  freshProgress,
  isSameWork,
  merged,
  type Progress,
  readProgress,
  writeProgress,
} from '../sets/progress.js';
import { BrowserStore, type ProgressStore, progressKey, storedUnder } from '../sets/progress-store.js';
import type { Item } from '../sets/set.js';
import { writeMarks } from '../sets/summary.js';
import { type Api, Platform } from './api.js';

const MOST_SUSPEND_DATA = 4096;
/** A commit may block the page, so work on the board is sent only after this delay. */
const WORKINGS_WAIT_MS = 5000;

/** Whether all of it, with its programs, has room in what is sent to the platform. */
export const fitsPlatform = (progress: Progress): boolean =>
  writeProgress(progress).length <= MOST_SUSPEND_DATA;

class PlatformStore implements ProgressStore {
  readonly launch: { login: string; progress: Progress };
  trouble?: ProgressStore['trouble'];

  private readonly prefix: string;
  /** The platform's score at launch. It may have been earned on another computer. */
  private readonly earlierScore: number;
  private latest: Progress;
  private unsent = false;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly platform: Platform,
    private readonly set: string,
    private readonly items: Item[],
    { login, suspended }: { login: string; suspended: string },
    private readonly changed: () => void,
  ) {
    const mode = platform.read('cmi.core.lesson_mode');
    this.prefix = `${progressKey(set)}.${hashOf(normalised(login)).toString(36)}.unsent`;
    this.earlierScore = Number(platform.read('cmi.core.score.raw')) || 0;
    // A preview gets different variants from the real attempt, or it would give their answers away.
    const resumed = mode === 'browse' ? undefined : this.resume(suspended);
    const fresh = freshProgress(set, items.length, platform.read('cmi.core.student_name') || login);
    this.latest = resumed ?? { ...fresh, dealtBy: fresh.id };
    // Version 1 chose the variants by the login.
    if (!this.latest.id) this.latest.dealtBy = login;
    this.launch = { login, progress: this.latest };
    // Send nothing in these modes: Moodle would grade it, and counts even a lone Finish as a completed
    // attempt.
    if (mode === 'browse' || mode === 'review') this.trouble = 'preview';
    else this.startReporting();
  }

  all(): Progress[] {
    return this.trouble === 'preview' ? [] : this.copies().map(([, progress]) => progress);
  }

  save(progress: Progress): void {
    if (this.trouble === 'preview') return;
    const before = this.latest;
    this.latest = progress;
    this.unsent = true;
    remember(this.prefix + (progress.id && `.${progress.id}`), writeProgress(progress));
    if (progress.at === this.count && before.at !== progress.at) this.sendAgain();
    else if (progress.at !== before.at || writeMarks(progress.works) !== writeMarks(before.works))
      this.send();
    else this.timer ??= setTimeout(() => this.send(), WORKINGS_WAIT_MS);
  }

  private get count(): number {
    return this.items.length;
  }

  private copies(): [string, Progress][] {
    return storedUnder(this.prefix, this.set, this.count);
  }

  /** Returns the saved progress, or undefined for a new attempt. */
  private resume(suspended: string): Progress | undefined {
    const received = readProgress(suspended, this.set, this.count);
    if (!received) return this.platform.read('cmi.core.entry') === 'ab-initio' ? undefined : this.all()[0];
    const [key, copy] = this.copies().find(([, { id }]) => id === received.id) ?? [];
    if (!key || !copy) return received;
    const both = merged(received, copy);
    if (both.works.every((work, index) => isSameWork(work, received.works[index]))) forget(key);
    else remember(key, writeProgress(both));
    return both;
  }

  private startReporting(): void {
    // Send everything at once, including the score, in case the last commit was lost.
    this.unsent = true;
    this.send();
    window.addEventListener('online', () => this.sendAgain());
    // Some platforms end the session before the page is hidden, and phones fire no beforeunload.
    window.addEventListener('beforeunload', () => this.send());
    document.addEventListener('visibilitychange', () => this.send());
    const finish = (): void => {
      this.send();
      this.platform.finish();
    };
    window.addEventListener('pagehide', finish, { once: true });
  }

  /** Undefined until something is answered or given up, so that just opening the set does not score 0. */
  private get score(): number | undefined {
    const { works } = this.latest;
    if (!works.some(({ outcome, attempts }) => outcome || attempts)) return undefined;
    const { earned, most } = totalPoints(this.items, works);
    return Math.max(this.earlierScore, Math.round((100 * earned) / most));
  }

  private send(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (!this.unsent) return;
    const { latest, score } = this;
    const scored = {
      'cmi.core.score.min': '0',
      'cmi.core.score.max': '100',
      'cmi.core.score.raw': `${score}`,
    };
    this.unsent = !this.platform.commit({
      'cmi.suspend_data': writeProgress(latest, MOST_SUSPEND_DATA),
      ...(score !== undefined && scored),
      'cmi.core.lesson_status': latest.works.every(({ outcome }) => outcome) ? 'completed' : 'incomplete',
      'cmi.core.exit': 'suspend',
    });
    this.trouble = this.unsent ? 'platform' : undefined;
    this.changed();
  }

  /**
   * Moodle sends only the values that changed since its last try, even if that try failed. To force a resend,
   * commit slightly different values first and then the real ones.
   */
  private sendAgain(): void {
    const { latest, score } = this;
    this.platform.commit({
      'cmi.suspend_data': writeProgress({ ...latest, time: latest.time - 1 }, MOST_SUSPEND_DATA),
      ...(score ? { 'cmi.core.score.raw': (score - 0.001).toFixed(3) } : {}),
    });
    this.unsent = true;
    this.send();
  }
}

class Unconnected extends BrowserStore {
  override trouble: ProgressStore['trouble'] = 'platform';

  override save(progress: Progress): void {
    super.save(progress);
    this.trouble = 'platform';
  }
}

export function connectToPlatform(
  api: Api | undefined,
  set: string,
  items: Item[],
  changed: () => void,
): ProgressStore {
  const count = items.length;
  const platform = new Platform(api);
  if (!platform.start()) return new Unconnected(set, count);
  const [suspended, login] = [platform.read('cmi.suspend_data'), platform.read('cmi.core.student_id')];
  // The saved work could not be read, and starting a new attempt would overwrite it.
  if (suspended === undefined || login === undefined) return new Unconnected(set, count);
  return new PlatformStore(platform, set, items, { login, suspended }, changed);
}
