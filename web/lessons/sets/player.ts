// <triptych-set>: takes a student through a set, one exercise at a time, to its hand-in page.
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Assigned } from '../../judge/tasks/course.js';
import { prose } from '../../judge/view/prose.js';
import type { Messages } from '../../locales/en.js';
import type { Diagnostic } from '../../solver/results.js';
import { SolverError } from '../../solver/results.js';
import { button, type Markup } from '../../ui/controls.js';
import { define } from '../../ui/define.js';
import { inView } from '../../ui/in-view.js';
import { Section } from '../../ui/section.js';
import { textsIn } from '../locales/index.js';
import { findApi } from '../scorm/api.js';
import { Launch } from '../scorm/launch.js';
import { StudentChoice, type Tab } from '../students/student-choice.js';
import { type AnyPanel, BoardExercise } from './board-exercise.js';
import { type Dealt, dealtTo } from './deal.js';
import { type Mark, totalsOf } from './hand-in.js';
import { type Exercise, type ExerciseSet, exercisesOf, identityOf, idOf, isTask, writeSet } from './set.js';
import { SetWork } from './set-work.js';
import { renderStepBar } from './step-bar.js';
import './hand-in-page.js';
import { hasOpenTask, renderTaskExercise } from './task-exercise.js';

export interface Assignment {
  set: ExerciseSet;
  /** For the course: what each level teaches. A level may be tried again, and needs no name. */
  lessons?(words: Messages): string[];
  /** Its progress is kept by a platform. */
  onPlatform?: boolean;
}

/** In place of an exercise's id, for the hand-in page. */
const END = 'end';

/** Scroll requests: after a move to another exercise, each of these parts is scrolled into view once. */
const newScrollRequest = (): { step: object; lesson: object } => ({ step: {}, lesson: {} });

export class SetPlayer extends Section {
  @property({ attribute: false }) assignment!: Assignment;
  @property({ attribute: false }) theme?: AnyPanel['theme'];
  /** A control for choosing another set. It always stays visible. */
  @property({ attribute: false }) chooser?: Markup;
  /** The page that a hand-in's link opens. */
  @property({ attribute: false }) site = '';
  @property({ attribute: false }) tab!: Tab;

  /** As they were dealt to this student. */
  @state() private dealt?: Dealt[];
  @state() private error?: Diagnostic;

  private readonly choice: StudentChoice = new StudentChoice(this, () => !this.assignment.lessons);
  private exercises: Exercise[] = [];
  private launch?: Launch;
  /** None until it is known whose work this is. */
  private work?: SetWork;
  private marks: Mark[] = [];
  private board?: BoardExercise;
  /** What the exercises were listed for, and what they were dealt for. */
  private opened = { set: '', student: '' };
  private scrollRequest = newScrollRequest();

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('assignment')) this.openSet();
    const student = this.launch?.work.student ?? this.choice.student?.id;
    this.work = student === undefined ? undefined : new SetWork(student, idOf(this.assignment.set));
    const { work } = this;
    if (!work) return;
    const whose = `${student} ${work.open(this.exercises).dealtBy}`;
    if (whose !== this.opened.student) void this.deal(work, whose);
    const before = this.marks[this.at];
    this.marks = (this.dealt ?? this.exercises).map((exercise) => work.markOf(exercise));
    // The Next button narrows the bar.
    if (before && before.outcome !== this.marks[this.at]?.outcome) this.scrollRequest.step = {};
    this.updateBoard(work);
  }

  protected override updated(): void {
    // So that another tab's move does not become this one's at a reload.
    const set = idOf(this.assignment.set);
    if (this.work && !this.tab.exercises[set]) this.keepPlace(this.at);
  }

  protected override render(): TemplateResult {
    const { words, assignment, work, launch, error } = this;
    const say = textsIn(words).sets;
    const { instructions } = assignment.set;
    const trouble = assignment.onPlatform && !launch ? 'platform' : launch?.trouble;
    return html`
      ${assignment.lessons ? nothing : html`<h2>${assignment.set.title || say.untitled}</h2>`}
      ${instructions ? html`<div class="markdown">${prose(instructions)}</div>` : nothing}
      <p class="notice warning" role="status">${trouble ? say.troubles[trouble] : nothing}</p>
      ${error ? html`<p class="warning" role="alert">${words.diagnostic(error)}</p>` : nothing}
      <div class="exercises" ${inView(work && this.scrollRequest)}>
        ${work ? this.renderWork(work) : this.renderStudentForm()}
      </div>`;
  }

  /** The open exercise, from 0. One past the last is the hand-in page. */
  private get at(): number {
    const { exercises, work } = this;
    const id = (this.launch ? undefined : work && this.tab.exercises[work.set]) ?? work?.progress?.at;
    const isEnd = id === END || id === `${identityOf(this.assignment.set).formerly?.length}`;
    const index = exercises.findIndex((exercise) => exercise.id === id);
    return index < 0 && isEnd ? exercises.length : Math.max(0, index);
  }

  private openSet(): void {
    const { set, onPlatform } = this.assignment;
    const written = writeSet({ ...set, title: '' });
    if (written === this.opened.set) return;
    this.opened = { set: written, student: '' };
    this.exercises = exercisesOf(set);
    if (onPlatform)
      this.launch = Launch.connect(findApi(), idOf(set), this.exercises, () => this.requestUpdate());
  }

  private async deal(work: SetWork, whose: string): Promise<void> {
    this.opened.student = whose;
    this.dealt = this.board = this.error = undefined;
    try {
      this.dealt = await dealtTo(work.open(this.exercises), this.assignment.set, { signal: this.restart() });
      this.scrollRequest = newScrollRequest();
    } catch (error) {
      if (!(error instanceof SolverError)) throw error;
      this.error = error.diagnostic;
    }
  }

  private updateBoard(work: SetWork): void {
    const { assignment, marks, theme } = this;
    const exercise = this.dealt?.[this.at];
    if (!this.board?.shows(exercise))
      this.board =
        exercise?.input === undefined
          ? undefined
          : new BoardExercise(work, exercise, assignment.set, () => void this.offerNext());
    this.board?.update(theme, !assignment.lessons && hasOpenTask(marks, exercise?.item.puzzle ?? ''));
  }

  private async offerNext(): Promise<void> {
    this.scrollRequest = newScrollRequest();
    await this.updateComplete;
    // Wait a frame: the panel first moves the focus to its board, because its Check button is gone.
    requestAnimationFrame(() =>
      this.querySelector<HTMLElement>('.steps > button')?.focus({ preventScroll: true }),
    );
  }

  private keepPlace(index: number): string {
    const at = this.exercises[index]?.id ?? END;
    this.tab.update({ exercises: { ...this.tab.exercises, [idOf(this.assignment.set)]: at } });
    return at;
  }

  private async goTo(index: number): Promise<void> {
    this.board = undefined;
    this.scrollRequest = newScrollRequest();
    const at = this.keepPlace(index);
    this.work?.change({ at });
    if (at !== END) return;
    this.launch?.sendAgain();
    await this.updateComplete;
    this.querySelector<HTMLElement>('[aria-current]')?.focus({ preventScroll: true });
  }

  private solvedIn(work: SetWork): number {
    if (work.progress) work.open(this.exercises);
    return totalsOf(this.exercises.map((exercise) => work.markOf(exercise))).solved;
  }

  private renderStudentForm(): TemplateResult {
    const { set, lessons } = this.assignment;
    const describe = (student: string): string =>
      textsIn(this.words).sets.solvedOf(this.solvedIn(new SetWork(student, idOf(set))), set.items.length);
    return html`
      <div class="row">${lessons && this.chooser}</div>
      ${this.choice.renderForm({ variants: set.variants, describe })}`;
  }

  private renderWork(work: SetWork): Markup {
    const { words, chooser, marks, at, launch, choice } = this;
    const named = launch ? undefined : choice.student;
    const student = named
      ? choice.renderName(named)
      : html`<span class="student"><bdi translate="no">${launch?.name}</bdi></span>`;
    const goTo = (index: number): unknown => this.goTo(index);
    const item = marks[at]?.item;
    return [
      renderStepBar(words, { marks, at, chooser, student, scrollRequest: this.scrollRequest.step, goTo }),
      named ? choice.renderNotes(named) : this.renderEarlierAttempt(work),
      !item ? this.renderHandIn(work) : isTask(item) ? this.renderTask(work, item) : this.renderBoard(),
    ];
  }

  /** Offers to resume a better attempt: if the platform lost a whole visit, it looks like a new attempt. */
  private renderEarlierAttempt(work: SetWork): Markup {
    const { launch, marks, at } = this;
    const say = textsIn(this.words).sets;
    const begun = marks[at] && marks.some(({ outcome }) => outcome);
    const better = (begun ? [] : (launch?.unconfirmed ?? [])).find(
      (other) => this.solvedIn(other) > this.solvedIn(work),
    );
    if (!better) return nothing;
    return html`
      <p class="row">
        <span>${say.earlierAttempt(this.solvedIn(better), marks.length)}</span>
        ${button(say.backToAttempt, () => launch?.switchTo(better))}
      </p>`;
  }

  private renderTask({ owner }: SetWork, assigned: Assigned): TemplateResult {
    const { words, theme, marks, at, launch } = this;
    const say = textsIn(words).sets;
    const note = launch ? say.codeIsKept[launch.isWhole ? 'both' : 'here'] : !at && say.toHandIn;
    const goTo = (index: number): void => void this.goTo(index);
    return html`
      <p class="lesson hint" ${inView(this.scrollRequest.lesson)}>${note || nothing}</p>
      ${renderTaskExercise(assigned, { words, theme, owner, marks, at, goTo })}`;
  }

  private renderBoard(): TemplateResult {
    const { words, assignment, at, board } = this;
    const { outcome } = this.marks[at] ?? {};
    const say = textsIn(words).sets;
    const again = (): void => {
      board?.reopen();
      void this.goTo(at);
    };
    const opening = at === 0 && !this.launch ? say.toHandIn : nothing;
    const ending = outcome && { solved: words.right, shown: say.wasShown }[outcome];
    return html`
      <p class="lesson" role="status" data-outcome=${outcome ?? nothing} ${inView(this.scrollRequest.lesson)}>
        <b>${ending ?? `${say.exercise(at + 1)}.`}</b>
        ${outcome ? nothing : (assignment.lessons?.(words)[at] ?? opening)}
        ${outcome === 'shown' && assignment.lessons ? button(say.tryAgain, again) : nothing}
      </p>
      ${board?.panel ?? html`<progress aria-label=${words.working}></progress>`}`;
  }

  private renderHandIn(work: SetWork): TemplateResult {
    const { words, launch, marks, exercises } = this;
    const { title, variants } = this.assignment.set;
    if (!this.dealt) return html`<progress aria-label=${words.working}></progress>`;
    const name = launch?.name ?? this.choice.student?.name ?? '';
    const whose = { id: work.progress?.id, time: work.timeOf(exercises), login: launch?.login };
    // No clearing with variants: the student would get the same boards after seeing their answers.
    return html`
      <span class="lesson" ${inView(this.scrollRequest.lesson)}></span>
      <triptych-hand-in
        .words=${words}
        .handIn=${{ set: work.set, title, name, marks, ...whose }}
        .site=${this.site}
        .student=${launch ? undefined : work.student}
        .sentToPlatform=${launch !== undefined && !launch.trouble}
        .clear=${variants || launch ? undefined : () => work.clear(exercises)}
      ></triptych-hand-in>`;
  }
}

define('triptych-set', SetPlayer);
