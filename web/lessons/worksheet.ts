// <triptych-worksheet>: makes a set, and shows it as it would be printed.
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { NAMES, PUZZLES } from '../panel/registry.js';
import type { Diagnostic, PuzzleName } from '../solver/results.js';
import { button, checkbox, enteredIn, type Markup, numbers, select, textField } from '../ui/controls.js';
import { define } from '../ui/define.js';
import { Section } from '../ui/section.js';
import { isPlainNumber, itemsFor, type Order } from './deal.js';
import { MOST_CHARACTERS } from './fields.js';
import { selectDifficulty } from './generator.js';
import { textsIn } from './locales/index.js';
import { type Publisher, renderOutlets } from './outlets.js';
import { NotMade, PAPERS } from './paper.js';
import { renderSheets } from './printed.js';
import { type Item, MOST_ITEMS } from './set.js';
import { renderSetList } from './set-list.js';
import { type Sheet, SheetMaker } from './sheet.js';
import {
  MOST_OF_EACH,
  randomSheetSeed,
  type Settings,
  sizeOf,
  withItem,
  withOrder,
} from './sheet-settings.js';

const MOST_STUDENTS = 40;

function studentsIn({ variants, names }: Settings): string[] {
  const students = names.split('\n').map((name) => name.trim().slice(0, MOST_CHARACTERS).trim());
  return variants ? students.filter(Boolean) : [];
}

/** What the puzzles depend on. */
function contentOf(settings: Settings): string {
  const { puzzles, count, difficulty, seed, ordered, items } = settings;
  return JSON.stringify([puzzles, count, difficulty, seed, ordered, items, studentsIn(settings)]);
}

export class Worksheet extends Section {
  /** The page's address owns them. */
  @property({ attribute: false }) settings!: Settings;
  @property({ attribute: false }) change!: (settings: Settings) => void;
  @property({ attribute: false }) publisher!: Publisher;
  /** The board that a puzzle's panel shows. */
  @property({ attribute: false }) inHand!: (puzzle: PuzzleName) => Item | undefined;

  @state() private items?: Item[];
  @state() private sheets?: Sheet[];
  @state() private error?: Diagnostic;

  private readonly maker = new SheetMaker();
  private madeFor?: string;
  /** The settings before each change to the list. */
  private readonly past: Settings[] = [];

  /** Elsewhere on the page a board may be added, which going back would drop. */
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
        ${this.renderOrder()}
        ${this.renderChoices()}
        <p role="status" class=${problem ? 'warning' : 'hint'}
        >${problem || (ready ? say.ready(sizeOf(settings)) : words.working)}</p>
        ${renderOutlets(words, set, this.publisher, print)}
        ${this.renderList()}
      </div>
      ${ready ? renderSheets(words, settings, sheets) : nothing}`;
  }

  private get problem(): string {
    const { words, settings, error } = this;
    const say = textsIn(words).worksheet;
    const size = sizeOf(settings);
    if (error) return words.diagnostic(error);
    if (settings.damaged !== undefined && !settings.items.length) return say.damagedList;
    if (studentsIn(settings).length > MOST_STUDENTS) return say.tooManyStudents(MOST_STUDENTS);
    return size > MOST_ITEMS ? say.tooMany(MOST_ITEMS) : size ? '' : say.chooseOne;
  }

  private renderOrder(): TemplateResult {
    const { words, settings } = this;
    const texts = textsIn(words);
    const say = texts.worksheet;
    const order = (changes: Partial<Order>): void => {
      if (!settings.ordered) this.past.push(settings);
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
      <p>${say.intro}</p>
      <div class="row">${choices}</div>
      <div class="row">
        ${select(say.count, settings.count, numbers(1, MOST_OF_EACH), (count) => order({ count }))}
        ${selectDifficulty(words, settings.difficulty, (difficulty) => order({ difficulty }))}
        <span class="seed">
          ${textField(texts.seed, settings.seed, (seed) => order({ seed }), { most: 20 })}
        </span>
        ${button(say.others, () => order({ seed: randomSheetSeed() }))}
      </div>
      ${isPlainNumber(settings.seed) ? html`<p class="hint">${say.plainSeed}</p>` : nothing}`;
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

  private renderList(): Markup {
    const { words, settings, items = [], past } = this;
    const say = textsIn(words).worksheet;
    const arrange = async (arranged: Item[], focus?: string): Promise<void> => {
      past.push(settings);
      this.change({ ...settings, ordered: false, items: arranged });
      await this.updateComplete;
      this.querySelector<HTMLElement>(`.set-list [aria-label="${focus}"]`)?.focus();
    };
    const undo = (): void => {
      const { puzzles, count, difficulty, seed, ordered, items: before } = past.pop() ?? settings;
      this.change({ ...settings, puzzles, count, difficulty, seed, ordered, items: before });
    };
    const additions = NAMES.map((name) => {
      const add = (): void => {
        const item = this.inHand(name);
        const added = item && withItem(settings, item);
        if (!added) return;
        past.push(settings);
        this.change(added);
      };
      return button(`+ ${PAPERS[name].textsIn(words).shortName}`, add, {
        disabled: sizeOf(settings) >= MOST_ITEMS,
      });
    });
    return html`
      ${renderSetList(words, items, this.maker, arrange)}
      <div class="row" role="group" aria-labelledby="in-hand">
        ${button(words.undo, undo, { icon: 'undo', disabled: past.length === 0 })}
        <span id="in-hand" class="hint">${say.addInHand}</span>
        ${additions}
      </div>`;
  }

  private async make(): Promise<void> {
    const { settings, maker } = this;
    const how = { signal: this.restart() };
    this.madeFor = contentOf(settings);
    this.sheets = this.error = undefined;
    this.items = settings.ordered ? undefined : settings.items;
    try {
      if (settings.ordered) this.items = [...(await itemsFor(settings, how)), ...settings.items];
      const set = { ...settings, items: this.items ?? [] };
      const common = await maker.sheetFor(set, '', how);
      this.requestUpdate();
      const students = studentsIn(settings).slice(0, MOST_STUDENTS);
      const variants = await Promise.all(students.map((student) => maker.sheetFor(set, student, how)));
      this.sheets = variants.length ? variants : [common];
    } catch (error) {
      if (!(error instanceof NotMade)) throw error;
      this.error = error.diagnostic;
    }
  }
}

define('triptych-worksheet', Worksheet);
