// <triptych-homework>: makes a homework in three steps, and shows it as it would be printed.
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { type Assigned, idOfTask } from '../../judge/tasks/course.js';
import { watchStorage } from '../../ui/storage.js';
import { forStudents, hasTests, makeTests } from '../tasks/copies.js';
import '../tasks/editor.js';
import { NAMES, shortNameOf } from '../../panel/registry.js';
import { NEVER_STOPPED } from '../../solver/client.js';
import type { Diagnostic, PuzzleName } from '../../solver/results.js';
import { SolverError } from '../../solver/results.js';
import { button, fileButton, type Markup, textField } from '../../ui/controls.js';
import { define } from '../../ui/define.js';
import { inView } from '../../ui/in-view.js';
import { Section } from '../../ui/section.js';
import { randomSeed } from '../generator.js';
import { textsIn } from '../locales/index.js';
import { SET_LINK } from '../marks/links.js';
import { itemsFor, type Order } from '../sets/deal.js';
import { MOST_CHARACTERS } from '../sets/fields.js';
import { type Item, identityOf, isTask, MOST_ITEMS, readSet } from '../sets/set.js';
import { readClassList } from '../students/class-list.js';
import { FolderFault } from '../tasks/folder.js';
import {
  forgetOwnTask,
  isOwnTaskKey,
  keepOwnTask,
  type OwnTask,
  ownTaskWithId,
  textsOf,
} from '../tasks/own-task.js';
import { readTaskZip, takeOwnTask } from '../tasks/task-zip.js';
import { renderBoardChoice, renderNaming } from './fields.js';
import { faultInWords, ownTasksIn, saveHomework, withCurrentCopies } from './homework-file.js';
import { type Publisher, renderOutlets } from './outlets.js';
import { renderSheets } from './printed.js';
import { renderSetList } from './set-list.js';
import { asNewHomework, readSettings, type Settings, sizeOf, withItem, withOrder } from './settings.js';
import { type Sheet, SheetMaker } from './sheet.js';
import { renderTaskChoice } from './task-choice.js';

const MOST_STUDENTS = 40;
/** The limit on puzzles in all variants together. Each takes time to generate and memory to print. */
const MOST_PRINTED = 480;

function studentsIn({ variants, names }: Settings): string[] {
  const students = readClassList(names).map(({ name, email = '' }) =>
    (name || email).slice(0, MOST_CHARACTERS).trim(),
  );
  return variants ? students.filter(Boolean) : [];
}

function setIn(link: string): ReturnType<typeof readSet> {
  return readSet(SET_LINK.exec(link)?.[1] ?? '');
}

function isPrintable(settings: Settings): boolean {
  const { length } = studentsIn(settings);
  return length <= MOST_STUDENTS && length * sizeOf(settings) <= MOST_PRINTED;
}

/** What the puzzles depend on. */
function contentOf(settings: Settings): string {
  const { puzzles, count, difficulty, seed, consecutiveSeeds, ordered, items } = settings;
  return JSON.stringify([
    puzzles,
    count,
    difficulty,
    seed,
    consecutiveSeeds,
    ordered,
    items,
    studentsIn(settings),
    settings.mindsAccents || !settings.id,
  ]);
}

export class HomeworkMaker extends Section {
  /** The settings are stored in the page's address. */
  @property({ attribute: false }) settings!: Settings;
  @property({ attribute: false }) save!: (settings: Settings) => void;
  @property({ attribute: false }) publisher!: Publisher;
  /** The board that a puzzle's panel shows. */
  @property({ attribute: false }) currentBoard!: (puzzle: PuzzleName) => Item | undefined;

  /** The id of the teacher's task that is open in the editor. It is in the page's address too. */
  @property({ attribute: false }) editing?: string;
  @property({ attribute: false }) edit!: (id?: string) => void;

  /** About a file that was opened, or a task that was deleted. */
  @state() private notice?: Markup[];
  @state() private items?: Item[];
  @state() private sheets?: Sheet[];
  /** How many students' sheets are ready. */
  @state() private sheetsMade = 0;
  @state() private error?: Diagnostic;
  /** A students' link that is being entered. */
  @state() private link = '';

  private readonly maker = new SheetMaker();
  private madeFor?: string;
  /** The undo stack for changes to the list. */
  private readonly past: Partial<Settings>[] = [];

  constructor() {
    super();
    watchStorage((key, inThisTab) => isOwnTaskKey(key) && !inThisTab && this.requestUpdate());
  }

  /** Clears the undo stack: a board may be added elsewhere on the page, and Undo would then lose it. */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.past.length = 0;
    this.requestUpdate();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('settings') && contentOf(this.settings) !== this.madeFor) void this.make();
  }

  protected override updated(): void {
    const items = this.editing ? undefined : withCurrentCopies(this.settings.items, this.words);
    if (!items) return;
    this.notice = [textsIn(this.words).tasks.linkChanged];
    this.change({ ...this.settings, items });
  }

  protected override render(): TemplateResult {
    const { words, settings, items, sheets, problem } = this;
    const say = textsIn(words).homework;
    const task = ownTaskWithId(this.editing);
    if (task) return this.renderEditor(task);
    const set = items && !problem ? { ...settings, items } : undefined;
    const ready = set && sheets;
    const print = button(say.print, () => window.print(), { disabled: !ready });
    return html`
      <div class="card homework">
        ${this.renderOpening()}
        <h3>1. ${say.steps.choose}</h3>
        ${this.renderExercises()}
        <p role="status" class=${problem || !isPrintable(settings) ? 'warning' : 'hint'}
        >${problem || this.status}</p>
        <h3>2. ${say.steps.name}</h3>
        ${renderNaming(words, settings, (changes) => this.change({ ...settings, ...changes }))}
        <h3>3. ${say.steps.handOut}</h3>
        ${renderOutlets(words, set, this.publisher, print)}
        <p class="row">
          ${button(say.save, () => saveHomework(settings, words))}
          ${button(say.forNewClass, () => this.handOutAgain())}
        </p>
        <p class="hint">${say.aboutSaving} ${say.keepsWork}</p>
      </div>
      ${ready ? renderSheets(words, settings, sheets) : nothing}`;
  }

  private renderEditor(task: OwnTask): TemplateResult {
    const { words, settings } = this;
    const say = textsIn(words).tasks;
    const isIn = ownTasksIn(settings.items).some(({ id }) => id === task.id);
    const close = (use: boolean): void => {
      const latest = ownTaskWithId(task.id) ?? task;
      // One that was only opened is no draft.
      if (!Object.keys({ ...latest.texts, ...latest.models }).length) forgetOwnTask(task.id);
      if (use && !isIn) this.add(forStudents(latest, words));
      this.edit();
    };
    const deleteTask = (): void => {
      const latest = ownTaskWithId(task.id) ?? task;
      forgetOwnTask(task.id);
      if (isIn) this.toggle(forStudents(latest, words));
      this.notice = [
        say.deleted(textsOf(latest, words).title),
        button(say.bringBack, () => this.open(latest)),
      ];
      this.edit();
    };
    return html`
      <triptych-task-editor .words=${words} .taskId=${task.id} .isInHomework=${isIn} .close=${close}
        .deleteTask=${deleteTask}
      ></triptych-task-editor>`;
  }

  private open(task: OwnTask): void {
    keepOwnTask(task);
    this.notice = undefined;
    this.edit(task.id);
  }

  private async openFile(file: File): Promise<void> {
    const { words } = this;
    try {
      const { tasks, settings } = await readTaskZip(file);
      const replaces = tasks.map(takeOwnTask).includes(true);
      this.notice = replaces ? [textsIn(words).tasks.replaced] : undefined;
      for (const task of tasks) void this.bringUpToDate(task);
      // The editor would hide the notice.
      if (!settings) return this.edit(replaces ? undefined : tasks[0]?.id);
      this.past.push(this.settings);
      this.save(readSettings(new URLSearchParams(settings)));
    } catch (error) {
      if (!(error instanceof FolderFault)) throw error;
      this.notice = [faultInWords(error, words)];
    }
  }

  /** A file has no tests, and the homework's link must have those of the model that Marks will use. */
  private async bringUpToDate(task: OwnTask): Promise<void> {
    await makeTests(task, NEVER_STOPPED.signal).catch(() => this.edit(task.id));
    this.requestUpdate();
  }

  private handOutAgain(): void {
    this.noteForUndo();
    this.change(asNewHomework(this.settings));
    this.notice = [textsIn(this.words).homework.isForNewClass];
  }

  /** A changed homework is still the same one, so one without an id first gets the id that it has had. */
  private change(changed: Settings): void {
    const { settings, items } = this;
    this.save(
      changed.id
        ? changed
        : { ...changed, ...(items ? identityOf({ ...settings, items }) : asNewHomework(changed)) },
    );
  }

  private startNew(): void {
    const { title, instructions } = this.settings;
    this.noteForUndo({ title, instructions });
    this.change(
      asNewHomework({
        ...withOrder({ ...this.settings, items: [] }, { seed: randomSeed() }),
        title: '',
        instructions: '',
      }),
    );
  }

  private get status(): string {
    const { words, settings } = this;
    const say = textsIn(words).homework;
    const students = studentsIn(settings).length;
    if (!isPrintable(settings)) return say.tooManyToPrint(MOST_STUDENTS, MOST_PRINTED);
    if (this.sheets) return say.ready(sizeOf(settings));
    return students ? say.making(this.sheetsMade, students) : words.working;
  }

  private get problem(): string {
    const { words, settings, error } = this;
    const say = textsIn(words).homework;
    const size = sizeOf(settings);
    const unready = ownTasksIn(settings.items).find((task) => task.table && !hasTests(task));
    if (error) return words.diagnostic(error);
    if (unready) return textsIn(words).tasks.notReady(textsOf(unready, words).title);
    if (settings.damaged !== undefined && !settings.items.length) return say.damagedList;
    return size > MOST_ITEMS ? say.tooMany(MOST_ITEMS) : size ? '' : say.chooseOne;
  }

  private toggle(task: Assigned): void {
    const { settings } = this;
    const items = settings.items.filter((item) => !isTask(item) || idOfTask(item) !== idOfTask(task));
    if (items.length === settings.items.length) this.add(task);
    else {
      this.noteForUndo();
      this.change({ ...settings, items });
    }
  }

  private add(item: Item | undefined): void {
    const added = item && withItem(this.settings, item);
    if (!added) return;
    this.noteForUndo();
    this.change(added);
  }

  private renderExercises(): Markup {
    const { words, settings, items = [], past } = this;
    const say = textsIn(words).homework;
    const arrange = async (arranged: Item[], focus?: string): Promise<void> => {
      this.noteForUndo();
      this.change({ ...settings, ordered: false, items: arranged });
      await this.updateComplete;
      this.querySelector<HTMLElement>(`.set-list [aria-label="${focus}"]`)?.focus();
    };
    const undo = (): void => this.change({ ...settings, ...past.pop() });
    const order = (changes: Partial<Order>): void => {
      if (!settings.ordered) this.noteForUndo();
      this.change({ ...withOrder(settings, changes), damaged: undefined });
    };
    const toggle = (task: Assigned): void => this.toggle(task);
    const additions = NAMES.map((name) => {
      const add = (): void => this.add(this.currentBoard(name));
      return button(`+ ${shortNameOf(name, words)}`, add, {
        disabled: sizeOf(settings) >= MOST_ITEMS || !this.currentBoard(name),
      });
    });
    return html`
      <h4>${say.boards}</h4>
      ${renderBoardChoice(words, settings, order, additions)}
      <h4>${say.programs}</h4>
      ${renderTaskChoice({ words, items: settings.items, toggle, edit: (task) => this.open(task) })}
      <div class="row">
        <h4>${say.inHomework}</h4>
        ${button(words.undo, undo, { icon: 'undo', disabled: past.length === 0 })}
      </div>
      ${renderSetList(words, items, this.maker, arrange)}`;
  }

  /** Opens the set of a students' link. */
  reopen(link: string): void {
    const { settings } = this;
    const set = setIn(link);
    this.link = typeof set === 'string' ? link : '';
    if (typeof set === 'string') return;
    const { title, instructions, evidence, variants } = settings;
    this.noteForUndo({ title, instructions, evidence, variants });
    this.change({
      ...settings,
      instructions: '',
      ...set,
      ...identityOf(set),
      ordered: false,
      damaged: undefined,
    });
  }

  private renderOpening(): TemplateResult {
    const say = textsIn(this.words);
    const fault = setIn(this.link) === 'newer' ? say.sets.badSet.newer : say.homework.notASet;
    return html`
      <div class="row reopen">
        <h2>${say.homework.title}</h2>
        ${button(say.homework.startNew, () => this.startNew())}
        ${fileButton(say.homework.openFile, (file) => this.openFile(file))}
        ${textField(say.homework.reopen, this.link, (link) => this.reopen(link), {})}
      </div>
      <p class="notice warning" role="status" ${inView(this.notice)}
      >${this.link ? fault : (this.notice ?? nothing)}</p>`;
  }

  private noteForUndo(more: Partial<Settings> = {}): void {
    const { puzzles, count, difficulty, seed, consecutiveSeeds, ordered, items } = this.settings;
    const identity = this.items && identityOf({ ...this.settings, items: this.items });
    this.past.push({
      puzzles,
      count,
      difficulty,
      seed,
      consecutiveSeeds,
      ordered,
      items,
      ...identity,
      ...more,
    });
  }

  private async make(): Promise<void> {
    const { settings, maker } = this;
    const how = { signal: this.restart() };
    this.madeFor = contentOf(settings);
    this.sheets = this.error = undefined;
    this.sheetsMade = 0;
    this.items = settings.ordered ? undefined : settings.items;
    try {
      if (settings.ordered) this.items = [...(await itemsFor(settings, how)), ...settings.items];
      const set = { ...settings, items: this.items ?? [] };
      const students = isPrintable(settings) ? studentsIn(settings) : [];
      const sheets: Sheet[] = [];
      for await (const sheet of maker.sheets(set, students, how)) {
        this.sheetsMade = sheets.push(sheet) - 1;
        this.requestUpdate();
      }
      if (!how.signal.aborted && isPrintable(settings)) this.sheets = sheets.slice(students.length ? 1 : 0);
    } catch (error) {
      if (!(error instanceof SolverError)) throw error;
      this.error = error.diagnostic;
    }
  }
}

define('triptych-homework', HomeworkMaker);

declare global {
  interface HTMLElementTagNameMap {
    'triptych-homework': HomeworkMaker;
  }
}
