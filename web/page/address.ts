// Keeps the panels and the page's address in step. The fragment holds a link for each panel that
// has been changed. What a link cannot carry, such as text with a mistake or a file of many games,
// goes in the history entry, which survives a reload and is allowed where storage is not.
import type { Draft } from '../panel/session.js';
import type { PuzzleName } from '../solver/results.js';
import { NAMES, panelOf } from './puzzles.js';

interface Saved {
  version: 1;
  drafts: Partial<Record<PuzzleName, Draft>>;
}

/** Browsers refuse to rewrite the address more often than about this. */
const SAVE_EVERY_MS = 300;

export class Address {
  fragment = new URLSearchParams();
  readonly query = new URLSearchParams(location.search);

  private drafts: Saved['drafts'] = {};
  /** Each panel as it was last seen, to tell when it changes. */
  private seen: Partial<Record<PuzzleName, { link: string; draft: Draft }>> = {};
  private timer?: ReturnType<typeof setTimeout>;
  private unsaved = false;

  constructor(private readonly opened: () => void) {
    for (const name of NAMES) panelOf(name)?.addController({ hostUpdated: () => this.notice(name) });
    window.addEventListener('hashchange', () => {
      this.open();
      this.opened();
    });
    window.addEventListener('beforeunload', () => this.unsaved && this.write());
    this.open();
  }

  save(): void {
    this.unsaved = true;
    if (this.timer !== undefined) return;
    this.write();
    this.timer = setTimeout(() => {
      this.timer = undefined;
      if (this.unsaved) this.save();
    }, SAVE_EVERY_MS);
  }

  private open(): void {
    const saved = history.state as Saved | null;
    this.fragment = new URLSearchParams(location.hash.slice(1));
    this.drafts = saved?.version === 1 ? saved.drafts : {};
    this.unsaved = false;
    for (const name of NAMES) {
      const [panel, link, draft] = [panelOf(name), this.fragment.get(name), this.drafts[name]];
      if (!panel || link === null) continue;
      panel.link = link;
      if (draft) panel.draft = draft;
    }
  }

  private notice(name: PuzzleName): void {
    const panel = panelOf(name);
    if (!panel?.link) return;
    const { link, draft } = panel;
    const before = this.seen[name];
    this.seen[name] = { link, draft };
    if (
      !before ||
      (before.link === link && before.draft.text === draft.text && before.draft.game === draft.game)
    )
      return;
    // Without this, a reload would take the fragment for a link to this one panel.
    if (
      !this.query.has('panel') &&
      !NAMES.some((each) => this.fragment.has(each)) &&
      !this.fragment.has('show')
    )
      this.fragment.set('show', 'all');
    this.fragment.set(name, link);
    this.drafts[name] = draft;
    this.save();
  }

  private write(): void {
    this.unsaved = false;
    const url = Object.assign(new URL(location.href), { search: `${this.query}`, hash: `${this.fragment}` });
    // The drafts may be over the browser's limit, and a sandboxed frame may refuse altogether.
    for (const drafts of [this.drafts, {}]) {
      try {
        history.replaceState({ version: 1, drafts } satisfies Saved, '', url);
        return;
      } catch {}
    }
  }
}
