// <triptych-worksheet>: makes a set, and shows it as it would be printed.
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { NAMES, PUZZLES } from '../../panel/registry.js';
import type { Diagnostic, PuzzleName } from '../../solver/results.js';
import { SolverError } from '../../solver/results.js';
import { button, checkbox, enteredIn, type Markup, numbers, select, textField } from '../../ui/controls.js';
import { define } from '../../ui/define.js';
import { Section } from '../../ui/section.js';
import { randomSeed, selectDifficulty } from '../generator.js';
import { textsIn } from '../locales/index.js';
import { SET_LINK } from '../marks/links.js';
import { itemsFor, type Order } from '../sets/deal.js';
import { MOST_CHARACTERS } from '../sets/fields.js';
import { type Item, identityOf, MOST_ITEMS, readSet } from '../sets/set.js';
import { readClassList } from '../students/class-list.js';
import { selectTask } from '../task-select.js';
import { type Publisher, renderOutlets } from './outlets.js';
import { renderSheets } from './printed.js';
import { renderSetList } from './set-list.js';
import { type Sheet, SheetMaker } from './sheet.js';
import { asNewHomework, MOST_OF_EACH, type Settings, sizeOf, withItem, withOrder } from './sheet-settings.js';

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

export class Worksheet extends Section {
  /** The settings are stored in the page's address. */
  @property({ attribute: false }) settings!: Settings;
  @property({ attribute: false }) save!: (settings: Settings) => void;
  @property({ attribute: false }) publisher!: Publisher;
  /** The board that a puzzle's panel shows. */
  @property({ attribute: false }) currentBoard!: (puzzle: PuzzleName) => Item | undefined;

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

  /** Clears the undo stack: a board may be added elsewhere on the page, and Undo would then lose it. */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.past.length = 0;
    this.requestUpdate();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('settings') && contentOf(this.settings) !== this.madeFor) void this.make();
  }

  protected override render(): TemplateResult {
    const { words, settings, items, sheets, problem } = this;
    const say = textsIn(words).worksheet;
    const set = items && !problem ? { ...settings, items } : undefined;
    const ready = set && sheets;
    const print = button(say.print, () => window.print(), { disabled: !ready });
    return html`
      <div class="card">
        <h2>${say.title}</h2>
        <p>${say.intro}</p>
        ${this.renderReopening()}
        ${this.renderOrder()}
        ${this.renderList()}
        ${this.renderChoices()}
        <p role="status" class=${problem || !isPrintable(settings) ? 'warning' : 'hint'}
        >${problem || this.status}</p>
        ${renderOutlets(words, set, this.publisher, print)}
        <p class="row">
          <span class="hint">${say.keepsWork}</span> ${button(say.startNew, () => this.startNew())}
        </p>
      </div>
      ${ready ? renderSheets(words, settings, sheets) : nothing}`;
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
    const { title } = this.settings;
    this.noteForUndo({ title });
    this.change(
      asNewHomework({ ...withOrder({ ...this.settings, items: [] }, { seed: randomSeed() }), title: '' }),
    );
  }

  private get status(): string {
    const { words, settings } = this;
    const say = textsIn(words).worksheet;
    const students = studentsIn(settings).length;
    if (!isPrintable(settings)) return say.tooManyToPrint(MOST_STUDENTS, MOST_PRINTED);
    if (this.sheets) return say.ready(sizeOf(settings));
    return students ? say.making(this.sheetsMade, students) : words.working;
  }

  private get problem(): string {
    const { words, settings, error } = this;
    const say = textsIn(words).worksheet;
    const size = sizeOf(settings);
    if (error) return words.diagnostic(error);
    if (settings.damaged !== undefined && !settings.items.length) return say.damagedList;
    return size > MOST_ITEMS ? say.tooMany(MOST_ITEMS) : size ? '' : say.chooseOne;
  }

  private renderOrder(): TemplateResult {
    const { words, settings } = this;
    const texts = textsIn(words);
    const say = texts.worksheet;
    const order = (changes: Partial<Order>): void => {
      if (!settings.ordered) this.noteForUndo();
      this.change({ ...withOrder(settings, changes), damaged: undefined });
    };
    const choices = NAMES.map((name) => {
      const include = (wanted: boolean): void =>
        order({
          puzzles: NAMES.filter((each) => (each === name ? wanted : settings.puzzles.includes(each))),
        });
      return checkbox(PUZZLES[name].textsIn(words).title, settings.puzzles.includes(name), include);
    });
    return html`
      <p class="notice hint" role="status">${settings.ordered ? nothing : say.ownList(sizeOf(settings))}</p>
      <div class="row">${choices}</div>
      <div class="row">
        ${select(say.count, settings.count, numbers(1, MOST_OF_EACH), (count) => order({ count }))}
        ${selectDifficulty(words, settings.difficulty, (difficulty) => order({ difficulty }))}
        <span class="seed">
          ${textField(texts.seed, settings.seed, (seed) => order({ seed }), { most: 20 })}
        </span>
        ${button(say.others, () => order({ seed: randomSeed() }))}
      </div>
      <div class="row">${selectTask(words, say.addTask, undefined, (task) => this.add(task))}</div>`;
  }

  private renderChoices(): TemplateResult {
    const { words, settings } = this;
    const say = textsIn(words).worksheet;
    const set = (changes: Partial<Settings>): void => this.change({ ...settings, ...changes });
    const names = html`
      <label>
        <span class="hint">${say.names}</span>
        <textarea
          rows="3"
          .value=${live(settings.names)}
          @input=${(event: Event) => set({ names: enteredIn(event) })}
        ></textarea>
      </label>`;
    return html`
      <div class="row">
        ${textField(say.heading, settings.title, (title) => set({ title }), { most: MOST_CHARACTERS })}
        ${checkbox(say.withEvidence, settings.evidence, (evidence) => set({ evidence }))}
        ${checkbox(say.withVariants, settings.variants, (variants) => set({ variants }))}
        ${checkbox(say.withStatements, settings.statements, (statements) => set({ statements }))}
      </div>
      ${settings.variants ? names : nothing}`;
  }

  private add(item: Item | undefined): void {
    const added = item && withItem(this.settings, item);
    if (!added) return;
    this.noteForUndo();
    this.change(added);
  }

  private renderList(): Markup {
    const { words, settings, items = [], past } = this;
    const say = textsIn(words).worksheet;
    const arrange = async (arranged: Item[], focus?: string): Promise<void> => {
      this.noteForUndo();
      this.change({ ...settings, ordered: false, items: arranged });
      await this.updateComplete;
      this.querySelector<HTMLElement>(`.set-list [aria-label="${focus}"]`)?.focus();
    };
    const undo = (): void => this.change({ ...settings, ...past.pop() });
    const additions = NAMES.map((name) => {
      const add = (): void => this.add(this.currentBoard(name));
      return button(`+ ${PUZZLES[name].material.textsIn(words).shortName}`, add, {
        disabled: sizeOf(settings) >= MOST_ITEMS || !this.currentBoard(name),
      });
    });
    return html`
      ${renderSetList(words, items, this.maker, arrange)}
      <div class="row" role="group" aria-labelledby="current-board">
        ${button(words.undo, undo, { icon: 'undo', disabled: past.length === 0 })}
        <span id="current-board" class="hint">${say.addCurrent}</span>
        ${additions}
      </div>`;
  }

  /** Opens the set of a students' link. */
  reopen(link: string): void {
    const { settings } = this;
    const set = setIn(link);
    this.link = typeof set === 'string' ? link : '';
    if (typeof set === 'string') return;
    const { title, evidence, variants } = settings;
    this.noteForUndo({ title, evidence, variants });
    this.change({ ...settings, ...set, ...identityOf(set), ordered: false, damaged: undefined });
  }

  private renderReopening(): TemplateResult {
    const say = textsIn(this.words);
    const fault = setIn(this.link) === 'newer' ? say.sets.badSet.newer : say.worksheet.notASet;
    return html`
      <div class="row reopen">
        ${textField(say.worksheet.reopen, this.link, (link) => this.reopen(link), {})}
      </div>
      <p class="notice warning" role="status">${this.link ? fault : nothing}</p>`;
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

define('triptych-worksheet', Worksheet);

declare global {
  interface HTMLElementTagNameMap {
    'triptych-worksheet': Worksheet;
  }
}
