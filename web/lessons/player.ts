// <triptych-set>: takes a student through a set, one exercise at a time, to its summary.
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Messages } from '../locales/en.js';
import type { SavedWork } from '../panel/state/work.js';
import type { Diagnostic, PuzzleName } from '../solver/results.js';
import { button, type Markup, textField } from '../ui/controls.js';
import { define } from '../ui/define.js';
import { inView } from '../ui/in-view.js';
import { Section } from '../ui/section.js';
import { inputOf, variantFor } from './deal.js';
import { MOST_CHARACTERS } from './fields.js';
import { BrowserKeeper, type Keeper, progressKey } from './keeper.js';
import { textsIn } from './locales/index.js';
import { markInWords, signOf } from './marks.js';
import { NotMade } from './paper.js';
import { freshProgress, isSameWork, type Progress } from './progress.js';
import { connectToCourse } from './scorm/keeper.js';
import type { ExerciseSet } from './set.js';
import { renderSummary } from './summary-page.js';

export interface Assignment {
  id: string;
  set: ExerciseSet;
  /** For Practice: what each level teaches. A level may be tried again. */
  lessons?(words: Messages): string[];
  /** Its progress is kept by a course platform. */
  inCourse?: boolean;
}

type AnyPanel = HTMLElementTagNameMap[`triptych-${PuzzleName}`];

const PARTS = 'tabs board player answer details';

/** Stands for a move to another exercise. Each part is brought into the window once. */
const newArrival = (): { step: object; lesson: object } => ({ step: {}, lesson: {} });

export class SetPlayer extends Section {
  @property({ attribute: false }) assignment!: Assignment;
  @property({ attribute: false }) theme?: AnyPanel['theme'];
  /** A way to another set, which stays in sight. */
  @property({ attribute: false }) chooser?: Markup;
  /** The page that a summary's link opens. */
  @property({ attribute: false }) site = '';

  @state() private progress!: Progress;
  /** Until a set with variants knows whose it is. */
  @state() private typedName?: string;
  @state() private exercises?: { puzzle: PuzzleName; input: string }[];
  @state() private error?: Diagnostic;
  /** What starting again has cleared. */
  @state() private cleared?: Progress;

  private keeper!: Keeper;
  private panel?: AnyPanel;
  private arrival = newArrival();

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
    const exercise = this.exercises?.[this.progress.at];
    if (exercise && !this.panel) this.panel = this.panelFor(exercise);
    if (!this.panel) return;
    // Beside a proof, the rules would take its room.
    const parts = this.work?.outcome ? PARTS : `rules ${PARTS}`;
    Object.assign(this.panel, { theme: this.theme, parts });
  }

  protected override render(): TemplateResult {
    const { words, assignment, typedName, error } = this;
    const say = textsIn(words).sets;
    const { trouble } = this.keeper;
    const content =
      typedName === undefined ? [this.renderBar(), this.renderStep()] : this.renderNaming(typedName);
    return html`
      ${assignment.lessons ? nothing : html`<h2>${assignment.set.title || say.untitled}</h2>`}
      <p class="notice warning" role="status">${trouble ? say.troubles[trouble] : nothing}</p>
      ${error ? html`<p class="warning" role="alert">${words.diagnostic(error)}</p>` : nothing}
      <div class="exercises" ${inView(this.arrival)}>${content}</div>`;
  }

  private get work(): SavedWork | undefined {
    return this.progress.works[this.progress.at];
  }

  private begin(): void {
    const { id, set, inCourse } = this.assignment;
    this.keeper = inCourse
      ? connectToCourse(set.variants, () => this.requestUpdate())
      : new BrowserKeeper(set.variants);
    const { student } = this.keeper;
    this.progress =
      this.keeper.load(id, set.items.length) ?? freshProgress(id, set.items.length, student?.name);
    this.typedName = set.variants && !student && !this.progress.name ? '' : undefined;
    this.cleared = undefined;
    if (student) this.keeper.save(this.progress);
    void this.dealExercises();
  }

  private readonly followOtherTab = ({ key }: StorageEvent): void => {
    if (key?.startsWith(progressKey(this.assignment.id))) this.catchUp();
  };

  /** Otherwise a second tab would write its older progress over the first one's. */
  private catchUp(): void {
    const { assignment, keeper, progress, work } = this;
    const { set, name, at, works } = progress;
    const stored = keeper.student
      ? undefined
      : keeper.load(set, works.length, assignment.set.variants ? name : undefined);
    if (!stored || this.typedName !== undefined) return;
    this.progress = { ...stored, at };
    if (!isSameWork(work, this.work)) this.panel = undefined;
  }

  private async dealExercises(): Promise<void> {
    const how = { signal: this.restart() };
    this.exercises = this.panel = this.error = undefined;
    if (this.typedName !== undefined) return;
    try {
      const items = await variantFor(this.assignment.set, this.keeper.student?.id || this.progress.name, how);
      this.exercises = await Promise.all(
        items.map(async (item) => ({ puzzle: item.puzzle, input: await inputOf(item, how) })),
      );
      this.arrival = newArrival();
    } catch (error) {
      if (!(error instanceof NotMade)) throw error;
      this.error = error.diagnostic;
    }
  }

  private keep(changes: Partial<Progress>): void {
    this.progress = { ...this.progress, ...changes };
    this.keeper.save(this.progress);
  }

  private keepWork(work: SavedWork): void {
    const { works, at } = this.progress;
    this.keep({ works: works.map((old, index) => (index === at ? work : old)) });
  }

  private panelFor({ puzzle, input }: { puzzle: PuzzleName; input: string }): AnyPanel {
    const panel = document.createElement(`triptych-${puzzle}`);
    const { evidence } = this.assignment.set;
    Object.assign(panel, { exercise: true, readonly: true, evidence, value: input, work: this.work });
    if (!this.assignment.lessons) panel.beforeGivingUp = (words) => textsIn(words).sets.beforeGivingUp;
    let seen = JSON.stringify(panel.work);
    const hostUpdated = (): void => {
      const now = JSON.stringify(panel.work);
      if (panel !== this.panel || now === seen) return;
      const answered = panel.work.outcome && !this.work?.outcome;
      seen = now;
      this.keepWork(panel.work);
      if (answered) void this.offerNext();
    };
    panel.addController({ hostUpdated });
    // The board is there once it has been solved. Whoever is going through a list keeps the focus.
    const focus = (): unknown => document.activeElement?.matches('select') || panel.focusBoard();
    panel.addEventListener('solve', focus, { once: true });
    return panel;
  }

  private async offerNext(): Promise<void> {
    this.arrival = newArrival();
    await this.updateComplete;
    // After the panel, whose Check has gone, has moved the focus to its board.
    requestAnimationFrame(() =>
      this.querySelector<HTMLElement>('.steps > button')?.focus({ preventScroll: true }),
    );
  }

  private async goTo(at: number): Promise<void> {
    this.panel = undefined;
    this.arrival = newArrival();
    this.keep({ at });
    await this.updateComplete;
    if (!this.work) this.querySelector<HTMLElement>('[aria-current]')?.focus({ preventScroll: true });
  }

  private renderNaming(typed: string): TemplateResult {
    const { id, set } = this.assignment;
    const say = textsIn(this.words).sets;
    const start = (): void => {
      const name = typed.trim();
      if (!name) return;
      this.typedName = undefined;
      this.keep(this.keeper.load(id, set.items.length, name) ?? freshProgress(id, set.items.length, name));
      void this.dealExercises();
    };
    const type = (name: string): void => {
      this.typedName = name;
    };
    return html`
      <div class="card">
        <p>${say.whyName}</p>
        <div class="row">
          ${textField(say.yourName, typed, type, { most: MOST_CHARACTERS, submit: start })}
          ${button(say.start, start, { primary: true, disabled: !typed.trim() })}
        </div>
      </div>`;
  }

  private renderBar(): TemplateResult {
    const { words, progress, work } = this;
    const say = textsIn(words).sets;
    const { at, works } = progress;
    const steps = works.map(
      (each, index) => html`
        <button
          type="button"
          aria-label="${say.exercise(index + 1)}: ${markInWords(words, each)}"
          aria-current=${index === at ? 'step' : nothing}
          data-outcome=${each.outcome ?? nothing}
          ${inView(index === at ? this.arrival.step : undefined)}
          @click=${() => this.goTo(index)}
        >${each.outcome ? signOf(each) : index + 1}</button>`,
    );
    const next = at + 1 < works.length ? say.next : say.summary;
    return html`
      <div class="steps">
        ${this.chooser}
        <div role="group" aria-label=${say.exercises}>
          ${steps}
          <button
            type="button"
            aria-current=${work ? nothing : 'step'}
            @click=${() => this.goTo(works.length)}
          >${say.summary}</button>
        </div>
        ${work?.outcome ? button(next, () => this.goTo(at + 1), { primary: true }) : nothing}
      </div>`;
  }

  private renderStep(): Markup {
    const { words, assignment, progress, work } = this;
    const say = textsIn(words).sets;
    if (!work) return this.renderEnd();
    const again = (): void => {
      this.keepWork({ attempts: work.attempts, hints: work.hints });
      void this.goTo(progress.at);
    };
    const opening = progress.at === 0 && !this.keeper.student ? say.toHandIn : nothing;
    const ending = work.outcome && { solved: words.right, shown: say.wasShown }[work.outcome];
    return html`
      <p class="lesson" role="status" data-outcome=${work.outcome ?? nothing} ${inView(this.arrival.lesson)}>
        <b>${ending ?? `${say.exercise(progress.at + 1)}.`}</b>
        ${work.outcome ? nothing : (assignment.lessons?.(words)[progress.at] ?? opening)}
        ${work.outcome === 'shown' && assignment.lessons ? button(say.tryAgain, again) : nothing}
      </p>
      ${this.panel ?? html`<progress aria-label=${words.working}></progress>`}`;
  }

  private renderEnd(): TemplateResult {
    const { words, assignment, progress, keeper, cleared, site } = this;
    const { id, set } = assignment;
    const say = textsIn(words).sets;
    const clear = (): void => {
      this.cleared = progress;
      this.keep({ ...freshProgress(id, set.items.length), at: progress.at });
    };
    const restore = (): void => {
      this.keep(cleared ?? {});
      this.cleared = undefined;
    };
    const anotherStudent = (): void => {
      this.typedName = '';
    };
    const own = set.variants
      ? button(say.anotherStudent, anotherStudent)
      : cleared
        ? button(words.undo, restore)
        : button(say.clear, clear);
    return renderSummary(words, {
      summary: { set: id, title: set.title, name: progress.name, marks: progress.works },
      site,
      recorded: keeper.student !== undefined && !keeper.trouble,
      rename: set.variants || keeper.student ? undefined : (name) => this.keep({ name }),
      actions: keeper.student ? nothing : own,
    });
  }
}

define('triptych-set', SetPlayer);
