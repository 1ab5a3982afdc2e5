// All the state of a panel, apart from its layout. Each piece is stored in one of the objects listed here.

import type { ReactiveControllerHost } from 'lit';
import type { Grid } from '../../board/grid.js';
import type { Messages } from '../../locales/en.js';
import { contestLanguage } from '../../locales/index.js';
import type { Diagnostic } from '../../solver/results.js';
import type { Markup } from '../../ui/controls.js';
import { LANGUAGE_IDS, type Language } from '../../ui/programming-language.js';
import { isFigure, type Part, showsPart } from '../parts.js';
import type { Puzzle } from '../puzzle.js';
import { type Mode, PLAIN_BOARD } from '../views.js';
import type { Attempt, AttemptListener } from './attempt.js';
import { Editing } from './editing.js';
import { Intake } from './intake.js';
import { type Exercise, type LinkProblem, linksIn, readLink, writeLink } from './link.js';
import type { Referee } from './moves.js';
import { Navigation } from './navigation.js';
import { Notices, type Wording } from './notices.js';
import { Queries } from './queries.js';
import { type Answered, type Draft, nameOf, Session, type Snapshot } from './session.js';
import { type SavedWork, StudentWork } from './student-work.js';

export type Host = ReactiveControllerHost &
  HTMLElement & {
    readonly: boolean;
    exercise: boolean;
    evidence: boolean;
    parts?: string;
    highlight?: string;
    labels?: boolean;
    language?: string;
    lines?: string;
    wording?: string;
  };

export interface PanelView {
  state: PanelState<Answered>;
  words: Messages;
}

/** Extra controls that the page adds to its own panels, for getting a puzzle and for sharing it. */
export interface PageControls {
  renderButton(view: PanelView): Markup;
  /** Below the row that holds the button. */
  renderSettings(view: PanelView): Markup;
  /** In the Share dialog. */
  renderSharing?(view: PanelView): Markup;
}

/** Set by Triptych's own page, before the panel is first drawn. A lesson has none of them. */
export interface PageOptions {
  controls?: PageControls;
  /** Milliseconds that the first render waits for its answer, so as to be laid out only once. */
  firstWait?: number;
  /** A warning to show before giving up, in sets where that is recorded permanently. */
  beforeGivingUp?: Wording;
  /** How has whole solutions, so it is closed while the student is still to write one. */
  withholdsPrograms?: boolean;
  /** True in an offline file with no site address, which has no triptych.js to link to. */
  scriptless?: boolean;
  /** The names in a frame's address. They stand for the attributes. */
  parameters?: string[];
  /** In Share's preview: takes every press on the board. */
  pointAt?(index: number): void;
}

export interface Reports extends Omit<AttemptListener, 'revealed'> {
  solved(output: string, warnings: Diagnostic[]): void;
  refused(error: Diagnostic): void;
  draftOpened(): void;
}

export const WORDINGS = ['en', 'az'] as const;

/** Typing with pauses shorter than this is one step in the history. */
const TYPING_PAUSE_MS = 1000;

export class PanelState<Answer extends Answered> {
  readonly session: Session<Answer>;
  readonly navigation: Navigation;
  readonly queries: Queries;
  readonly notices: Notices;
  readonly editing: Editing;
  readonly intake: Intake;
  page: PageOptions = {};
  work: StudentWork;
  /** The last puzzle that was replaced while a game was being played on it. */
  leftGame?: Snapshot;
  linkProblem?: LinkProblem;
  /** Exercise mode set by a link. The student may leave it, unlike the mode set by the host's attribute. */
  linkedExercise: Exercise = false;
  /** The edition of the text that the user last pasted or dropped. An error in it is scrolled into view. */
  pastedEdition?: number;

  /** Scroll request: a new object here scrolls the board into view. */
  boardScrollRequest?: object;

  private readonly workByPuzzle = new Map<string, StudentWork>();
  private typing = { at: 0 };
  /** A user compares one method of How across boards. */
  private keepsMethod = true;

  constructor(
    readonly host: Host,
    readonly puzzle: Puzzle<Answer>,
    private readonly reports: Reports,
  ) {
    this.session = new Session(puzzle, {
      ...reports,
      changed: () => host.requestUpdate(),
      boardShown: () => {
        for (const game of this.work.games) void game.review();
      },
      replaced: (left, nextName) => this.switchPuzzle(left, nextName),
    });
    // Wait a moment: the host may set a choice first, and then the view that it is meant for.
    const selected = (): void =>
      queueMicrotask(() => this.navigation.view.mode === 'play' && this.work.play.review());
    this.navigation = new Navigation(host, () => this.usualMode, selected);
    this.queries = new Queries(host, () => this.session.boardText);
    this.notices = new Notices(host);
    this.editing = new Editing(host, puzzle.editor, this.session, this.notices);
    this.work = this.newWork();
    this.intake = new Intake(
      {
        editable: () => this.editable,
        signal: () => this.navigation.signal,
        follow: (text) => this.openPastedLink(text),
        take: (text, origin) => {
          this.session.setText(text, { origin });
          this.pastedEdition = this.session.edition;
        },
      },
      this.notices,
    );
  }

  get attempt(): Attempt {
    return this.work.attempt;
  }

  get exercise(): Exercise {
    const exercise = this.linkedExercise || this.host.exercise;
    return exercise && this.host.evidence ? 'evidence' : exercise;
  }

  get isExercise(): boolean {
    return this.exercise !== false;
  }

  /** Nothing may give the answer away. */
  get secret(): boolean {
    return this.isExercise && !this.attempt.outcome;
  }

  /** One game's answer must not give away the rest of its file. */
  get fileIsSecret(): boolean {
    return this.secret || (this.isExercise && this.session.file !== undefined);
  }

  get editable(): boolean {
    return !this.host.readonly && !this.isExercise;
  }

  get isFigure(): boolean {
    return isFigure(this.host.parts) && !this.isExercise;
  }

  /** Undefined unless the host has named one. */
  get language(): Language | undefined {
    return LANGUAGE_IDS.find((name) => name === this.host.language);
  }

  wordingIn(words: Messages): (typeof WORDINGS)[number] {
    return WORDINGS.find((name) => name === this.host.wording) ?? contestLanguage(words);
  }

  shows(part: Part): boolean {
    return showsPart(this.host.parts, part);
  }

  offers(mode: Mode): boolean {
    if (mode === 'how' && this.page.withholdsPrograms) return false;
    return mode === 'edit' || (mode in this.puzzle.views && !this.secret);
  }

  scrollToBoard(): void {
    this.boardScrollRequest = {};
    this.host.requestUpdate();
  }

  focusBoard(): void {
    const find = (selector: string): HTMLElement | null | undefined =>
      this.host.shadowRoot?.querySelector(selector);
    (find('[role=grid]') ?? find('button, summary'))?.focus({ preventScroll: true });
  }

  /** From the host page, which is promised a fresh choice with each puzzle. */
  setValue(text: string): void {
    this.keepsMethod = false;
    this.session.setText(text);
    this.keepsMethod = true;
  }

  openDraft(draft: Draft): void {
    this.reports.draftOpened();
    this.session.restore(draft);
  }

  openWork(work: SavedWork): void {
    this.work.saved = work;
    this.host.requestUpdate();
  }

  type(text: string, line: number): void {
    if (this.openPastedLink(text)) return;
    const at = performance.now();
    if (at - this.typing.at >= TYPING_PAUSE_MS) this.typing = { at };
    this.typing.at = at;
    this.session.editText(text, this.typing, line);
  }

  leaveExercise(): void {
    this.linkedExercise = false;
    this.host.requestUpdate();
  }

  /** What a link holds: the grid, or the text if the grid would lose information. */
  get board(): Grid | string | undefined {
    const { grid, boardText } = this.session;
    return grid && this.puzzle.holdsText?.(grid, boardText) === false ? boardText : grid;
  }

  /** A link to an exercise has no view in it. */
  link(exercise = this.exercise, marked = exercise): string {
    const { board } = this;
    if (board === undefined) return '';
    return writeLink(this.puzzle.format, board, exercise ? PLAIN_BOARD : this.navigation.view, marked);
  }

  /** False if the link cannot be read. */
  openLink(link: string): boolean {
    const linked = readLink(this.puzzle.format, link);
    this.host.requestUpdate();
    this.linkProblem = typeof linked === 'string' ? linked : undefined;
    if (typeof linked === 'string') return false;
    this.session.setText(linked.text);
    this.linkedExercise = linked.exercise;
    this.navigation.choose(linked.choice, linked.mode);
    this.navigation.go(linked.step);
    return true;
  }

  /** Without tabs and tools, the view is one that has the parts that the host asks for. */
  private get usualMode(): Mode {
    if (this.shows('tabs') || this.shows('tools')) return 'edit';
    if (!this.shows('details') && (this.shows('program') || this.shows('methods'))) return 'how';
    return this.shows('caption') || this.shows('data') ? 'why' : 'edit';
  }

  /** Opens a pasted link, unless the host has fixed the puzzle. Returns false if it is to be read as text. */
  private openPastedLink(text: string): boolean {
    const links = this.host.readonly || this.host.exercise ? undefined : linksIn(text);
    const link = links?.get(this.puzzle.format.name);
    const linked = link ? readLink(this.puzzle.format, link) : undefined;
    if (typeof linked === 'string') this.notices.say('board', { text: (words) => words.badLink[linked] });
    else if (link) this.openLink(link);
    else if (links) this.notices.say('board', { text: (words) => words.otherLink });
    return links !== undefined;
  }

  private switchPuzzle(left: Snapshot, nextName: string): void {
    const { navigation, work } = this;
    for (const game of work.games) game.stop();
    work.played = work.play.now;
    if (Object.keys(work.saved).length) this.workByPuzzle.set(nameOf(left), work);
    if (work.played || work.play.found.length) this.leftGame = left;
    if (this.leftGame && nameOf(this.leftGame) === nextName) this.leftGame = undefined;
    this.work = this.workByPuzzle.get(nextName) ?? this.newWork();
    const method = this.keepsMethod ? navigation.choiceIn('how') : '';
    navigation.reset();
    navigation.setChoiceIn('how', method);
    navigation.setChoiceIn('play', this.work.played);
    this.notices.clear();
    this.linkProblem = undefined;
  }

  private newWork(): StudentWork {
    const revealed = (): void => this.navigation.choose('', 'why');
    const referees = { play: this.referee(false), trial: this.referee(true) };
    return new StudentWork(this.host, this.navigation, { ...this.reports, revealed }, referees);
  }

  private referee(secret: boolean): Referee {
    return async (moves, how) => {
      const { grid, boardText: text, boardIsCurrent } = this.session;
      return grid && boardIsCurrent ? this.puzzle.solutionsIn({ grid, text, moves, secret }, how) : [];
    };
  }
}
