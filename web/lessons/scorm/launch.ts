// One visit to a set in a platform (SCORM). The work is stored in the browser like any other. This adds what
// the platform holds to it, and sends it there.
import { TaskStore } from '../../judge/state/task-store.js';
import { hashOf } from '../../ui/hash.js';
import { forget, watchStorage } from '../../ui/storage.js';
import { type Mark, writeMarks } from '../sets/hand-in.js';
import { totalPoints } from '../sets/points.js';
import { attemptOf, freshProgress, randomId } from '../sets/progress.js';
import { adoptProgress } from '../sets/progress-1-2.js';
import type { Exercise } from '../sets/set.js';
import { SetWork } from '../sets/set-work.js';
import { normalised } from '../students/names.js';
import { type Api, Platform } from './api.js';
import { type Attempt, addAttempt, readSuspendData, writeSuspendData } from './suspend-data.js';

/** A commit may block the page, so typing and work on a board are sent only after this delay. */
const WORKINGS_WAIT_MS = 5000;
/** The student of a preview or a review. Each begins afresh. */
const PREVIEW = 'preview';

export class Launch {
  work!: SetWork;
  readonly name: string;
  /** Why the work is not being recorded. */
  trouble?: 'platform' | 'preview';
  /** All the programs had room in what was last sent. */
  isWhole = true;

  /** The platform's score at launch. It may have been earned on another computer. */
  private readonly earlierScore: number;
  private unsent = true;
  private sentSigns = '';
  private timer?: ReturnType<typeof setTimeout>;

  private constructor(
    private readonly platform: Platform,
    private readonly set: string,
    private readonly exercises: Exercise[],
    readonly login: string,
    private readonly changed: () => void,
  ) {
    this.name = platform.read('cmi.core.student_name') || login;
    this.earlierScore = Number(platform.read('cmi.core.score.raw')) || 0;
  }

  /**
   * Undefined if there is no platform, or its saved work cannot be read: a new attempt would overwrite that.
   */
  static connect(
    api: Api | undefined,
    set: string,
    exercises: Exercise[],
    changed: () => void,
  ): Launch | undefined {
    const platform = new Platform(api);
    if (!platform.start()) return undefined;
    const [suspended, login] = [platform.read('cmi.suspend_data'), platform.read('cmi.core.student_id')];
    if (suspended === undefined || login === undefined) return undefined;
    const launch = new Launch(platform, set, exercises, login, changed);
    const [mode, received] = [platform.read('cmi.core.lesson_mode'), readSuspendData(suspended, set)];
    // A preview gets different variants from the real attempt, or it would give their answers away.
    if (mode === 'browse' || mode === 'review') launch.preview(mode === 'review' ? received : undefined);
    else launch.resume(received);
    return launch;
  }

  /** This student's attempts that the platform has not been seen to hold, the latest first. */
  get unconfirmed(): SetWork[] {
    return SetWork.all(this.studentFor(''))
      .filter(({ set, progress }) => set === this.set && progress?.unsent && this.trouble !== 'preview')
      .sort((first, second) => second.timeOf(this.exercises) - first.timeOf(this.exercises));
  }

  switchTo(work: SetWork): void {
    this.work = work;
    work.open(this.exercises);
    this.sendAgain();
  }

  /**
   * Moodle sends only the values that changed since its last try, even if that try failed. To force a resend,
   * commit slightly different values first and then the real ones.
   */
  sendAgain(): void {
    const { score } = this;
    if (this.trouble === 'preview') return;
    this.platform.commit({
      'cmi.suspend_data': writeSuspendData(this.work, this.exercises, 1).text,
      ...(score ? { 'cmi.core.score.raw': (score - 0.001).toFixed(3) } : {}),
    });
    this.unsent = true;
    this.send();
  }

  private studentFor(attempt: string): string {
    return attemptOf(hashOf(normalised(this.login)).toString(36), attempt);
  }

  private begin(student: string, received?: Attempt): void {
    this.work = new SetWork(student, this.set);
    if (received?.progress.unplaced) adoptProgress(student, { set: this.set, name: '', ...received });
    else if (received) addAttempt(this.work, received);
    const { id } = this.work.open(this.exercises);
    // Version 1 has no id, and chose the variants by the login.
    if (!id) this.work.change({ dealtBy: this.login });
  }

  /** Sends nothing: Moodle would grade it, and counts even a lone Finish as a completed attempt. */
  private preview(received?: Attempt): void {
    this.trouble = 'preview';
    for (const { key } of TaskStore.of(PREVIEW)) forget(key);
    new SetWork(PREVIEW, this.set).forget();
    this.begin(PREVIEW, received ?? { progress: freshProgress(randomId()), tasks: {} });
  }

  private resume(received?: Attempt): void {
    const isNew = this.platform.read('cmi.core.entry') === 'ab-initio';
    const [copy] = received || isNew ? [] : this.unconfirmed;
    const id = randomId();
    const attempt = received ?? { progress: copy?.progress ?? freshProgress(id, id), tasks: {} };
    const student = this.studentFor(attempt.progress.id);
    const before = new SetWork(student, this.set).timeOf(this.exercises);
    this.begin(student, attempt);
    const times = Object.values(attempt.tasks).map(({ time }) => time);
    if (received && before <= Math.max(received.progress.time, ...times))
      this.work.change({ unsent: undefined });
    this.startReporting();
  }

  private startReporting(): void {
    // Send everything at once, including the score, in case the last commit was lost.
    this.send();
    const visit = new AbortController();
    let seen = this.work.timeOf(this.exercises);
    watchStorage(() => {
      const [before, time] = [seen, this.work.timeOf(this.exercises)];
      seen = time;
      this.unsent = true;
      if (time > before && !this.work.progress?.unsent) this.work.change({ unsent: true });
      else if (this.signs !== this.sentSigns) this.send();
      else this.timer ??= setTimeout(() => this.send(), WORKINGS_WAIT_MS);
    }, visit.signal);
    window.addEventListener('online', () => this.sendAgain());
    // Some platforms end the session before the page is hidden, and phones fire no beforeunload.
    window.addEventListener('beforeunload', () => this.send());
    document.addEventListener('visibilitychange', () => this.send());
    const finish = (): void => {
      this.send();
      visit.abort();
      this.platform.finish();
    };
    window.addEventListener('pagehide', finish, { once: true });
  }

  private get marks(): Mark[] {
    return this.exercises.map((exercise) => this.work.markOf(exercise));
  }

  /** A change in these is sent at once. */
  private get signs(): string {
    return `${writeMarks(this.marks)} ${this.score} ${this.work.progress?.at}`;
  }

  /** Undefined until something is answered or given up, so that just opening the set does not score 0. */
  private get score(): number | undefined {
    const { marks } = this;
    if (!marks.some(({ outcome, attempts }) => outcome || attempts)) return undefined;
    const { earned, most } = totalPoints(marks);
    return Math.max(this.earlierScore, Math.round((100 * earned) / most));
  }

  private send(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (!this.unsent) return;
    const { score, marks } = this;
    const scored = {
      'cmi.core.score.min': '0',
      'cmi.core.score.max': '100',
      'cmi.core.score.raw': `${score}`,
    };
    const { text, isWhole } = writeSuspendData(this.work, this.exercises);
    this.isWhole = isWhole;
    this.sentSigns = this.signs;
    this.unsent = !this.platform.commit({
      'cmi.suspend_data': text,
      ...(score !== undefined && scored),
      'cmi.core.lesson_status': marks.every(({ outcome }) => outcome) ? 'completed' : 'incomplete',
      'cmi.core.exit': 'suspend',
    });
    this.trouble = this.unsent ? 'platform' : undefined;
    this.changed();
  }
}
