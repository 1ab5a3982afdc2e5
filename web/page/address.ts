// Keeps the panels and the page's address in step. The address holds only what its section shows, since it
// gets copied and sent. The rest, and what a link cannot carry, such as text with a mistake, goes in the
// history entry, which survives a reload and is allowed where storage is not.

import { NAMELESS } from '../judge/state/student.js';
import { COURSE, TaskStore } from '../judge/state/task-store.js';
import { idOfTask } from '../judge/tasks/course.js';
import { SetWork } from '../lessons/sets/set-work.js';
import { stateOf } from '../panel/element.js';
import { isPuzzleName, NAMES } from '../panel/registry.js';
import type { Draft } from '../panel/state/session.js';
import type { SavedWork } from '../panel/state/student-work.js';
import type { PuzzleName } from '../solver/results.js';
import { recall, remember } from '../ui/storage.js';
import type { Entry } from './offline.js';
import { panelOf } from './panels.js';
import type { SectionState } from './section.js';
import { guardHistoryEntry } from './spare-entry.js';

/** See docs/formats.md. It is newer than the address, if the page was left before that was rewritten. */
interface Saved extends Entry, Partial<Omit<SectionState, 'parameters'>> {
  version: 1;
  works?: Partial<Record<PuzzleName, SavedWork>>;
  /** The same in entries that differ only in their section. Going between those keeps the work. */
  visit?: number;
  /** These two are an earlier release's. */
  students?: Record<string, string | undefined>;
  submission?: { puzzle: PuzzleName; input: string; output: string };
}

/** An earlier release's entry names a set's progress, and not its student. */
function placeIn({ place, students = {} }: Omit<Saved, 'version'>): SectionState['place'] {
  const isOpen = ({ set, progress }: SetWork): boolean => progress?.id === students[set];
  return place ?? { student: SetWork.all('').find(isOpen)?.student, exercises: {} };
}

/** An earlier release kept Judge's pasted texts in the entry. */
function keepPasted({ puzzle, input, output }: NonNullable<Saved['submission']>): void {
  const store = new TaskStore({
    student: NAMELESS,
    scope: COURSE,
    task: idOfTask({ puzzle, task: 'whole' }),
  });
  if (input || output) store.update(() => ({ language: 'output', pasted: { input, output } }));
}

/** Browsers refuse to rewrite the address more often than about this. */
const SAVE_EVERY_MS = 300;
/** A page that is still here after this long was not left after all, as after a download. */
const LEAVING_MS = 10_000;

/** A hand-in's link may load the page afresh, with a new history entry, so the tab keeps these too. */
const SUMMARIES = 'triptych.summaries';

/** The section to show. A link to one puzzle opens on that puzzle. */
function sectionOf(fragment: URLSearchParams): string {
  const [only, other] = NAMES.filter((name) => fragment.has(name));
  return fragment.get('show') ?? (only && !other ? only : 'all');
}

export class Address {
  /** The fragment was not empty, yet named no section and no puzzle. */
  unknown = false;

  private fragment = new URLSearchParams();
  private place: SectionState['place'] = { exercises: {} };
  private pasted = recall(SUMMARIES, 'sessionStorage');
  private drafts: Saved['drafts'] = {};
  private works: NonNullable<Saved['works']> = {};
  /** Each panel as it was last seen, to tell when it changes. */
  private seen: Partial<Record<PuzzleName, { link: string; draft: Draft; work: string }>> = {};
  private visit?: number;
  private timer?: ReturnType<typeof setTimeout>;
  private unsaved = false;

  /** `start` is what an offline file opens on, unless its address or a reload says otherwise. */
  constructor(
    private readonly query: URLSearchParams,
    private readonly parametersOf: (section: string) => string[],
    private readonly opened: () => void,
    start?: Entry,
  ) {
    for (const name of NAMES) panelOf(name)?.addController({ hostUpdated: () => this.notice(name) });
    window.addEventListener('popstate', () => {
      this.open();
      this.opened();
    });
    // Chromium drops the whole entry if its address changes once a reload has begun.
    window.addEventListener('beforeunload', () => {
      this.holdSaves(LEAVING_MS);
      this.flush();
    });
    // iOS never fires that event, and may end a hidden page without any.
    for (const type of ['pagehide', 'visibilitychange']) window.addEventListener(type, () => this.flush());
    // After those listeners, so that the spare has the last changes.
    guardHistoryEntry();
    this.open(location.hash.length > 1 ? undefined : start);
  }

  /** For a file that opens on what is shown: the puzzles, without anyone's answers. */
  get shown(): Entry {
    const names = this.parametersOf(this.section);
    const fragment = new URLSearchParams(
      [...this.fragment].filter(([name]) => name === 'show' || names.includes(name)),
    );
    // Without variants, Homework does not show its list of names.
    if (!fragment.has('variants')) fragment.delete('names');
    const drafts = Object.entries(this.drafts).filter(([name]) => names.includes(name));
    return { fragment: `${fragment}`, drafts: Object.fromEntries(drafts) };
  }

  get state(): SectionState {
    const { place, pasted: summaries = '' } = this;
    return { parameters: new URLSearchParams(this.fragment), summaries, place };
  }

  update(changes: Partial<SectionState>): void {
    const { parameters, summaries, place } = { ...this.state, ...changes };
    // The section and the panels' links may have changed since the caller's copy was made.
    const isOwn = ([name]: string[]): boolean => name === 'show' || isPuzzleName(name ?? null);
    this.fragment = new URLSearchParams([
      ...[...this.fragment].filter(isOwn),
      ...[...parameters].filter((entry) => !isOwn(entry)),
    ]);
    this.place = place;
    if (changes.summaries !== undefined) this.setSummaries(summaries);
    this.save();
  }

  addSummaries(text: string): void {
    const { summaries } = this.state;
    if (!summaries.includes(text)) this.setSummaries(`${summaries.replace(/[^\n]$/, '$&\n')}${text}\n`);
  }

  option(name: 'theme'): string | null {
    return this.query.get(name);
  }

  setOption(name: 'lang' | 'theme', value: string): void {
    this.query.set(name, value);
    this.save();
  }

  private setSummaries(text: string): void {
    this.pasted = text;
    remember(SUMMARIES, text, 'sessionStorage');
  }

  private save(): void {
    this.unsaved = true;
    if (this.timer !== undefined) return;
    this.write();
    this.holdSaves(SAVE_EVERY_MS);
  }

  /** Shows a section in a new history entry, so that Back returns to the present one. */
  branch(section: string): void {
    this.unknown = false;
    if (section === this.section) return;
    this.write();
    this.fragment.set('show', section);
    this.write('pushState');
  }

  /** Stores all changes now, even an edit that its panel has not drawn yet. */
  private flush(): void {
    for (const name of NAMES) this.notice(name);
    if (this.unsaved) this.store('replaceState');
  }

  private holdSaves(milliseconds: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.timer = undefined;
      if (this.unsaved) this.save();
    }, milliseconds);
  }

  private open(start?: Entry): void {
    const saved: Omit<Saved, 'version'> | undefined = history.state?.version === 1 ? history.state : start;
    const fragment = new URLSearchParams(saved?.fragment ?? location.hash.slice(1));
    const sameVisit = saved?.visit !== undefined && saved.visit === this.visit;
    this.visit = saved?.visit ?? Math.random();
    this.pasted ??= saved?.summaries;
    // A link that is opened in this tab may be the next student's.
    // The same link again keeps its entry's state, but unlike Back it leads to the same section.
    if (!sameVisit) this.place = placeIn(saved ?? { fragment: '', drafts: {} });
    else if (sectionOf(fragment) === this.section) this.place = { exercises: {} };
    if (sameVisit) {
      this.fragment.set('show', sectionOf(fragment));
      this.save();
    } else this.openLinks(fragment, saved);
  }

  private openLinks(fragment: URLSearchParams, saved: Omit<Saved, 'version'> | undefined): void {
    const before = this.fragment;
    this.fragment = fragment;
    const linked = NAMES.filter((name) => this.fragment.has(name));
    this.unknown = location.hash.length > 1 && linked.length === 0 && !this.fragment.has('show');
    for (const name of linked) {
      const [draft, work] = [saved?.drafts[name], saved?.works?.[name]];
      const panel = panelOf(name);
      if (!panel) continue;
      panel.link = fragment.get(name) ?? '';
      if (draft) stateOf(panel).openDraft(draft);
      if (work) stateOf(panel).openWork(work);
      this.works[name] = work;
      this.drafts[name] = draft;
    }
    if (saved?.submission) {
      keepPasted(saved.submission);
      fragment.set('puzzle', saved.submission.puzzle);
      this.save();
    }
    const summary = fragment.get('summary');
    if (summary !== null) this.addSummaries(`#show=results&summary=${summary}`);
    const parameters = this.parametersOf(this.section);
    const hasHidden = [...fragment.keys()].some((name) => name !== 'show' && !parameters.includes(name));
    fragment.delete('summary');
    // A link opened in the same tab leaves the other panels and sections as they are.
    for (const [name, value] of before) {
      const isOthers = isPuzzleName(name) || (name !== 'show' && !parameters.includes(name));
      if (isOthers && !fragment.has(name)) this.keep(name, value);
    }
    if (saved ? this.shown.fragment !== location.hash.slice(1) : hasHidden && !this.unknown) this.save();
  }

  get section(): string {
    return sectionOf(this.fragment);
  }

  private keep(name: string, value: string): void {
    const { section } = this;
    this.fragment.set(name, value);
    if (this.section !== section && !this.query.has('panel')) this.fragment.set('show', section);
    this.save();
  }

  private notice(name: PuzzleName): void {
    const panel = panelOf(name);
    if (!panel) return;
    const [{ link }, { draft }, { saved }] = [panel, stateOf(panel).session, stateOf(panel).work];
    if (!link) return;
    const before = this.seen[name];
    const work = JSON.stringify(saved);
    this.seen[name] = { link, draft, work };
    const sameText = before?.draft.text === draft.text && before.draft.game === draft.game;
    if (!before || (before.link === link && sameText && before.work === work)) return;
    this.drafts[name] = draft;
    this.works[name] = saved;
    this.keep(name, link);
  }

  private write(method: 'replaceState' | 'pushState' = 'replaceState'): void {
    this.unsaved = false;
    const url = Object.assign(new URL(location.href), { search: `${this.query}`, hash: this.shown.fragment });
    this.store(method, url);
  }

  private store(method: 'replaceState' | 'pushState', url?: URL): void {
    const entry = {
      version: 1,
      fragment: `${this.fragment}`,
      visit: this.visit,
      place: this.place,
    } as const;
    // The drafts may be over the browser's limit, and a sandboxed frame may refuse altogether.
    for (const kept of [{ drafts: this.drafts, works: this.works, summaries: this.pasted }, { drafts: {} }]) {
      try {
        history[method]({ ...entry, ...kept } satisfies Saved, '', url);
        return;
      } catch {}
    }
  }
}
