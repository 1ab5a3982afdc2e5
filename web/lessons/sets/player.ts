// <triptych-set>: takes a student through a set, one exercise at a time, to its summary.
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Assigned } from '../../judge/tasks/course.js';
import type { Messages } from '../../locales/en.js';
import { stateOf } from '../../panel/element.js';
import type { Diagnostic, PuzzleName } from '../../solver/results.js';
import { SolverError } from '../../solver/results.js';
import { button, type Markup } from '../../ui/controls.js';
import { define } from '../../ui/define.js';
import { inView } from '../../ui/in-view.js';
import { Section } from '../../ui/section.js';
import { textsIn } from '../locales/index.js';
import { findApi } from '../scorm/api.js';
import { connectToPlatform, fitsPlatform } from '../scorm/platform-store.js';
import { inputOf, variantFor } from './deal.js';
import { freshProgress, isSameWork, type Progress } from './progress.js';
import { BrowserStore, type ProgressStore, progressKey } from './progress-store.js';
import { type ExerciseSet, type Item, isTask } from './set.js';
import { renderStepBar } from './step-bar.js';
import type { ExerciseWork } from './work.js';
import './student-form.js';
import type { Students } from './student-form.js';
import { totalsOf } from './summary.js';
import './summary-page.js';
import { hasOpenTask, renderTaskExercise } from './task-exercise.js';

export interface Assignment {
  id: string;
  set: ExerciseSet;
  /** For Practice: what each level teaches. A level may be tried again, and needs no name. */
  lessons?(words: Messages): string[];
  /** Its progress is kept by a platform. */
  onPlatform?: boolean;
}

type AnyPanel = HTMLElementTagNameMap[`triptych-${PuzzleName}`];

const PARTS = 'tabs board player answer details';

/** Scroll requests: after a move to another exercise, each of these parts is scrolled into view once. */
const newScrollRequest = (): { step: object; lesson: object } => ({ step: {}, lesson: {} });

export class SetPlayer extends Section {
  @property({ attribute: false }) assignment!: Assignment;
  @property({ attribute: false }) theme?: AnyPanel['theme'];
  /** A control for choosing another set. It always stays visible. */
  @property({ attribute: false }) chooser?: Markup;
  /** The page that a summary's link opens. */
  @property({ attribute: false }) site = '';
  /** The id of the progress that this tab has open. The page keeps it over a reload. */
  @property({ attribute: false }) student?: string;
  @property({ attribute: false }) changeStudent!: (id: string) => void;

  /** None until it is known whose work this is. */
  @state() private progress?: Progress;
  @state() private choosingStudent = false;
  /** As they were dealt to this student. A board has its input. */
  @state() private exercises?: { item: Item; input?: string }[];
  @state() private error?: Diagnostic;

  private store!: ProgressStore;
  private panel?: AnyPanel;
  private scrollRequest = newScrollRequest();

  override connectedCallback(): void {
    super.connectedCallback();
    window.addEventListener('storage', this.followOtherTab);
    if (this.hasUpdated) this.catchUp();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    window.removeEventListener('storage', this.followOtherTab);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('assignment') && changed.get('assignment')?.id !== this.assignment.id) this.begin();
    const exercise = this.progress && this.exercises?.[this.progress.at];
    if (exercise?.input !== undefined) this.panel ??= this.panelFor(exercise.item.puzzle, exercise.input);
    if (!this.panel) return;
    // Hide the rules once the exercise is over, to make room for the proof.
    const parts = this.work?.outcome ? PARTS : `rules ${PARTS}`;
    Object.assign(this.panel, { theme: this.theme, parts });
  }

  protected override render(): TemplateResult {
    const { words, assignment, progress, error } = this;
    const say = textsIn(words).sets;
    const { trouble } = this.store;
    const content = progress && !this.choosingStudent ? this.renderWork(progress) : this.renderStudentForm();
    return html`
      ${assignment.lessons ? nothing : html`<h2>${assignment.set.title || say.untitled}</h2>`}
      <p class="notice warning" role="status">${trouble ? say.troubles[trouble] : nothing}</p>
      ${error ? html`<p class="warning" role="alert">${words.diagnostic(error)}</p>` : nothing}
      <div class="exercises" ${inView(progress && this.scrollRequest)}>${content}</div>`;
  }

  private get work(): ExerciseWork | undefined {
    return this.progress?.works[this.progress.at];
  }

  private begin(): void {
    const { id, set, onPlatform, lessons } = this.assignment;
    const count = set.items.length;
    this.store = onPlatform
      ? connectToPlatform(findApi(), id, set.items, () => this.requestUpdate())
      : new BrowserStore(id, count);
    const known = this.store.all();
    const needsNoName = lessons && known.every(({ name }) => !name);
    void this.open(
      this.store.launch?.progress ??
        known.find((progress) => progress.id === this.student) ??
        (needsNoName ? (known[0] ?? freshProgress(id, count)) : undefined),
    );
  }

  private async open(progress: Progress | undefined): Promise<void> {
    const how = { signal: this.restart() };
    this.progress = progress;
    this.choosingStudent = false;
    this.exercises = this.panel = this.error = undefined;
    if (!progress) return;
    try {
      const items = await variantFor(this.assignment.set, progress.dealtBy, how);
      this.exercises = await Promise.all(
        items.map(async (item) => ({ item, input: isTask(item) ? undefined : await inputOf(item, how) })),
      );
      this.scrollRequest = newScrollRequest();
    } catch (error) {
      if (!(error instanceof SolverError)) throw error;
      this.error = error.diagnostic;
    }
  }

  private switchTo(progress: Progress): void {
    void this.open(progress);
    this.keep({});
  }

  private readonly followOtherTab = ({ key }: StorageEvent): void => {
    if (key?.startsWith(progressKey(this.assignment.id))) this.catchUp();
  };

  /** Reloads the stored progress, so that this tab does not overwrite newer work from another tab. */
  private catchUp(): void {
    const { progress, work } = this;
    const all = this.store.all();
    // Two tabs that both began Practice without a name are the same student.
    const stored =
      all.find(({ id }) => id === progress?.id) ?? all.find(({ name }) => !name && !progress?.name);
    this.requestUpdate();
    if (!progress || !stored) return;
    this.progress = { ...stored, at: progress.at };
    if (!isSameWork(work, this.work)) this.panel = undefined;
  }

  private keep(changes: Partial<Progress>): void {
    if (!this.progress) return;
    const time = changes.works || changes.name ? Date.now() : this.progress.time;
    this.progress = { ...this.progress, ...changes, time };
    this.store.save(this.progress);
    if (this.student !== this.progress.id) this.changeStudent(this.progress.id);
  }

  private keepWork(work: ExerciseWork, at = this.progress?.at): void {
    const { works = [] } = this.progress ?? {};
    this.keep({ works: works.map((old, index) => (index === at ? work : old)) });
  }

  private panelFor(puzzle: PuzzleName, input: string): AnyPanel {
    const panel = document.createElement(`triptych-${puzzle}`);
    const { evidence, items } = this.assignment.set;
    Object.assign(panel, { exercise: true, readonly: true, evidence, value: input });
    const state = stateOf(panel);
    state.openWork(this.work ?? {});
    if (!this.assignment.lessons && this.progress) {
      state.page.beforeGivingUp = (words) => textsIn(words).sets.beforeGivingUp;
      state.page.withholdsPrograms = hasOpenTask(items, this.progress, puzzle);
    }
    let seen = JSON.stringify(state.work.saved);
    const hostUpdated = (): void => {
      const work = state.work.saved;
      if (panel !== this.panel || JSON.stringify(work) === seen) return;
      const answered = work.outcome && !this.work?.outcome;
      seen = JSON.stringify(work);
      this.keepWork(work);
      if (answered) void this.offerNext();
    };
    panel.addController({ hostUpdated });
    // The board can be focused once it is solved. Do not take the focus from a drop-down list in use.
    const focus = (): unknown => document.activeElement?.matches('select') || state.focusBoard();
    panel.addEventListener('solve', focus, { once: true });
    return panel;
  }

  private async offerNext(): Promise<void> {
    this.scrollRequest = newScrollRequest();
    await this.updateComplete;
    // Wait a frame: the panel first moves the focus to its board, because its Check button is gone.
    requestAnimationFrame(() =>
      this.querySelector<HTMLElement>('.steps > button')?.focus({ preventScroll: true }),
    );
  }

  private async goTo(at: number): Promise<void> {
    this.panel = undefined;
    this.scrollRequest = newScrollRequest();
    this.keep({ at });
    await this.updateComplete;
    if (!this.work) this.querySelector<HTMLElement>('[aria-current]')?.focus({ preventScroll: true });
  }

  private renderStudentForm(): TemplateResult {
    const { id, set, lessons } = this.assignment;
    const students: Students = {
      known: this.store.all(),
      current: this.progress,
      variants: set.variants,
      resume: (progress) => this.switchTo(progress),
      start: (name) => this.switchTo(freshProgress(id, set.items.length, name)),
      rename: (name) => {
        this.keep({ name });
        this.choosingStudent = false;
      },
    };
    return html`
      <div class="row">${lessons && this.chooser}</div>
      <triptych-student .words=${this.words} .students=${students}></triptych-student>`;
  }

  private renderWork(progress: Progress): Markup {
    const { words, chooser, work } = this;
    const goTo = (at: number): unknown => this.goTo(at);
    // Practice needs a name only to be handed in.
    const student = progress.name || !this.assignment.lessons || !work ? this.renderName(progress) : nothing;
    const { items } = this.assignment.set;
    return [
      renderStepBar(words, {
        progress,
        items,
        chooser,
        student,
        scrollRequest: this.scrollRequest.step,
        goTo,
      }),
      this.renderEarlierAttempt(progress),
      work ? this.renderExercise(progress, work) : this.renderSummary(progress),
    ];
  }

  /** Offers to resume a better attempt: if the platform lost a whole visit, it looks like a new attempt. */
  private renderEarlierAttempt({ id, works }: Progress): Markup {
    const say = textsIn(this.words).sets;
    const solvedIn = (all: ExerciseWork[]): number => totalsOf(all).solved;
    const begun = this.work && works.some(({ outcome }) => outcome);
    const attempts = this.store.launch && !begun ? this.store.all() : [];
    const better = attempts.find((other) => other.id !== id && solvedIn(other.works) > solvedIn(works));
    if (!better) return nothing;
    return html`
      <p class="row">
        <span>${say.earlierAttempt(solvedIn(better.works), works.length)}</span>
        ${button(say.backToAttempt, () => this.switchTo(better))}
      </p>`;
  }

  private renderName({ name }: Progress): TemplateResult {
    const say = textsIn(this.words).sets;
    const choose = (): void => {
      this.choosingStudent = true;
    };
    return html`
      <span class="student">
        <bdi translate="no">${name || say.unnamed}</bdi>
        ${this.store.launch ? nothing : button(say.changeStudent, choose)}
      </span>`;
  }

  private renderTask(opened: Progress, assigned: Assigned): TemplateResult {
    const { words, assignment, theme } = this;
    const say = textsIn(words).sets;
    const { at } = opened;
    const note = this.store.launch
      ? say.codeIsKept[fitsPlatform(opened) ? 'both' : 'here']
      : !at && say.toHandIn;
    // A run may end after another student or set has been opened.
    const stillOpen = (): Progress | undefined =>
      this.progress?.id === opened.id && this.progress.set === opened.set ? this.progress : undefined;
    const judge = renderTaskExercise(assigned, {
      words,
      theme,
      items: assignment.set.items,
      at,
      isPractice: assignment.lessons !== undefined,
      progress: () => stillOpen() ?? opened,
      keepWork: (index, work) => stillOpen() && this.keepWork(work, index),
      goTo: (index) => void this.goTo(index),
      // The Next button narrows the bar.
      judged: () => {
        this.scrollRequest.step = {};
        this.requestUpdate();
      },
    });
    return html`<p class="lesson hint" ${inView(this.scrollRequest.lesson)}>${note || nothing}</p>${judge}`;
  }

  private renderExercise(progress: Progress, work: ExerciseWork): TemplateResult {
    const { words, assignment } = this;
    const item = assignment.set.items[progress.at];
    if (item && isTask(item)) return this.renderTask(progress, item);
    const say = textsIn(words).sets;
    const again = (): void => {
      this.keepWork({ attempts: work.attempts, hints: work.hints });
      void this.goTo(progress.at);
    };
    const opening = progress.at === 0 && !this.store.launch ? say.toHandIn : nothing;
    const ending = work.outcome && { solved: words.right, shown: say.wasShown }[work.outcome];
    return html`
      <p class="lesson" role="status" data-outcome=${work.outcome ?? nothing}
        ${inView(this.scrollRequest.lesson)}
      >
        <b>${ending ?? `${say.exercise(progress.at + 1)}.`}</b>
        ${work.outcome ? nothing : (assignment.lessons?.(words)[progress.at] ?? opening)}
        ${work.outcome === 'shown' && assignment.lessons ? button(say.tryAgain, again) : nothing}
      </p>
      ${this.panel ?? html`<progress aria-label=${words.working}></progress>`}`;
  }

  private renderSummary(progress: Progress): TemplateResult {
    const { id, name, time, works } = progress;
    const { title, variants } = this.assignment.set;
    const { launch, trouble } = this.store;
    // No clearing with variants: the student would get the same boards after seeing their answers.
    const items = this.exercises?.map(({ item }) => item);
    if (!items) return html`<progress aria-label=${this.words.working}></progress>`;
    const marks = works.map((work, index) => ({ ...work, item: items[index] }));
    const setWorks = (all: ExerciseWork[]): void => this.keep({ works: all });
    return html`
      <triptych-summary
        .words=${this.words}
        .summary=${{ set: progress.set, title, name, marks, id, time, login: launch?.login }}
        .site=${this.site}
        .sentToPlatform=${launch !== undefined && !trouble}
        .setWorks=${variants || launch ? undefined : setWorks}
      ></triptych-summary>`;
  }
}

define('triptych-set', SetPlayer);
