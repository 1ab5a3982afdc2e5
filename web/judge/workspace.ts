// What a student keeps in one judge: the code for each puzzle and language, an input, and two choices.
// docs/formats.md has the keys.
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { OwnText } from '../panel/own-text.js';
import { isPuzzleName, NAMES } from '../panel/registry.js';
import { facts } from '../solver/facts.js';
import type { PuzzleName } from '../solver/results.js';
import { hashOf } from '../ui/hash.js';
import { recall, remember } from '../ui/storage.js';
import { LANGUAGE_IDS } from './languages.js';
import type { Language } from './runtime/index.js';
import { starterIn, usualStarter } from './starter.js';
import { suiteOf, withSizesTurned } from './suite.js';

export type SizeOrder = 'width-first' | 'height-first';

/** What a lesson has fixed. */
type Host = ReactiveControllerHost & HTMLElement & { puzzle?: string; language?: string; sizeOrder?: string };

const PREFIX = 'triptych.judge.1';

export class Workspace implements ReactiveController {
  /** The browser has refused to keep the last edit. */
  unsaved = false;

  private ownStarter = '';
  /** Code that was set before the element knew its attributes and its text. */
  private early?: string;
  private settled = false;
  private readonly chosen: Record<string, string | undefined>;

  constructor(private readonly host: Host) {
    host.addController(this);
    this.chosen = { language: recall(`${PREFIX}.language`), 'size-order': recall(`${PREFIX}.size-order`) };
    const started = (starter: string): void => {
      this.ownStarter = starter;
      host.requestUpdate();
    };
    new OwnText(host, started, starterIn);
  }

  get puzzle(): PuzzleName {
    const { puzzle = null } = this.host;
    return isPuzzleName(puzzle) ? puzzle : (NAMES[0] as PuzzleName);
  }

  get language(): Language {
    return LANGUAGE_IDS.find((id) => id === (this.host.language || this.chosen.language)) ?? 'python';
  }

  get sizeOrder(): SizeOrder | undefined {
    if (!facts.puzzles[this.puzzle].eitherSizeOrder) return undefined;
    return (this.host.sizeOrder || this.chosen['size-order']) === 'height-first'
      ? 'height-first'
      : 'width-first';
  }

  get starter(): string {
    return this.ownStarter || usualStarter(this.puzzle, this.language);
  }

  /** Lessons on one site share its storage, so each exercise has a place of its own. */
  get key(): string {
    const exercise = this.host.id || (this.ownStarter && hashOf(this.ownStarter).toString(36));
    return [PREFIX, this.puzzle, this.language, exercise].filter(Boolean).join('.');
  }

  get code(): string {
    return this.early ?? recall(this.key) ?? this.starter;
  }

  set code(code: string) {
    if (this.settled) this.unsaved = !remember(this.key, code);
    else this.early = code;
    this.host.requestUpdate();
  }

  /** The code that Open or Starter code last replaced, so that Undo finds it after a reload. */
  get replaced(): string | undefined {
    return recall(`${this.key}/replaced`);
  }

  get ownInput(): string {
    const sample = suiteOf(this.puzzle)[0]?.input ?? '';
    const usual = this.sizeOrder === 'height-first' ? withSizesTurned(sample) : sample;
    return recall(`${PREFIX}.${this.puzzle}/input`) ?? usual;
  }

  set ownInput(input: string) {
    remember(`${PREFIX}.${this.puzzle}/input`, input);
    this.host.requestUpdate();
  }

  /** True if that has taken the place of the student's own work. */
  replace(code: string): boolean {
    const lost = ![code, this.starter].includes(this.code);
    if (lost) remember(`${this.key}/replaced`, this.code);
    this.code = code;
    return lost;
  }

  choose(setting: 'language' | 'size-order', value: Language | SizeOrder): void {
    this.chosen[setting] = value;
    remember(`${PREFIX}.${setting}`, value);
    this.host.requestUpdate();
  }

  hostConnected(): void {
    // Otherwise a second tab would write its older code over the first one's.
    window.addEventListener('storage', this.refresh);
    document.addEventListener('readystatechange', this.refresh);
  }

  hostDisconnected(): void {
    window.removeEventListener('storage', this.refresh);
    document.removeEventListener('readystatechange', this.refresh);
  }

  hostUpdated(): void {
    this.settled = document.readyState !== 'loading';
    const { early } = this;
    if (early === undefined || !this.settled) return;
    this.early = undefined;
    this.code = early;
  }

  private readonly refresh = (): void => this.host.requestUpdate();
}
