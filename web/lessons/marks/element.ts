// <triptych-marks>: Marks. It takes what a class has handed in, and shows one homework's table.
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { LANGUAGES } from '../../judge/languages.js';
import { textsIn as judgeTextsIn } from '../../judge/locales/index.js';
import { button, checkbox, fileButton, type Markup } from '../../ui/controls.js';
import { define } from '../../ui/define.js';
import { hashOf } from '../../ui/hash.js';
import { consume } from '../../ui/keys.js';
import { Section } from '../../ui/section.js';
import { textBox } from '../../ui/text-box.js';
import { throttled } from '../../ui/throttled.js';
import { fileNameFor } from '../../ui/transfer.js';
import { textsIn } from '../locales/index.js';
import { keyToSigns } from '../sets/signs.js';
import { type CommonMistake, commonMistakes } from './common-mistakes.js';
import { asCsv, type Separator } from './csv.js';
import type { Row } from './rows.js';
import './mark-dialog.js';
import { renderFileList } from './file-list.js';
import { renderGradebook, saveCsv } from './gradebook.js';
import { type Links, linksIn } from './links.js';
import { Markbook } from './markbook.js';
import { renderNameList } from './name-field.js';
import { renderQuestions } from './questions.js';
import { listIn, MOST_FILES, MOST_MEGABYTES, type Read, readFiles } from './reading.js';
import { renderHomeworks, renderKeeping, renderShelf } from './shelf.js';
import { renderCommonMistakes, renderTable } from './table.js';
import type { TableContext, View } from './view.js';

const MOST_PROBLEMS = 10;

/** In the order of the alphabet, a class could work out whose each row is. */
const shuffled = (rows: Row[]): Row[] =>
  [...rows].sort((first, second) => hashOf(`${first.keys}`) - hashOf(`${second.keys}`));

export class Marks extends Section {
  /** Pasted text that has not been taken in yet. The page stores it. */
  @property({ attribute: false }) pasted = '';
  @property({ attribute: false }) change!: (pasted: string) => void;

  @state() private view: View = {};
  @state() private problems: Links['problems'] = [];
  @state() private refused: Read['refused'] = [];
  @state() private isReading = false;
  @state() private typedList = '';

  private readonly markbook = new Markbook(throttled(() => this.requestUpdate()));
  private common: { of?: unknown[]; mistakes: CommonMistake[] } = { mistakes: [] };

  constructor() {
    super();
    const { markbook } = this;
    // These stay while another section is shown, as the marks do.
    window.addEventListener('beforeunload', (event) => markbook.store.isAtRisk && event.preventDefault());
    window.addEventListener('pagehide', () => markbook.store.isAtRisk && markbook.store.keepInTab());
  }

  protected override willUpdate(changed: PropertyValues): void {
    this.markbook.language = this.words.code;
    if (changed.has('pasted')) void this.takeLinks(this.pasted);
    this.markbook.refresh();
  }

  protected override render(): TemplateResult {
    const { words, pasted, markbook, view } = this;
    const { sets: say, marks: aboutMarks } = textsIn(words);
    const change = (changes: View): void => {
      this.view = { ...this.view, ...changes };
    };
    const [context, { table }] = [{ words, markbook, view, change }, markbook];
    const open = table && { ...table, ...context, rows: view.hidesNames ? shuffled(table.rows) : table.rows };
    const notes = [
      ...this.problems.map(({ line, problem }) => `${words.line} ${line}: ${say.badHandIn[problem]}`),
      ...this.refused.map(
        ({ name, reason }) => `${name}: ${aboutMarks.refused[reason](MOST_MEGABYTES, MOST_FILES)}`,
      ),
    ];
    return html`
      <div class="card markbook" @dragover=${this.onDrag}
        @drop=${{ handleEvent: this.onDrag, capture: true }}
      >
        <div class="intake">
          <h2>${say.marks}</h2>
          <p>${say.marksIntro}</p>
          <div class="row">
            ${fileButton(aboutMarks.openFiles, (...files) => this.open(files), true)}
            ${this.isReading ? html`<progress aria-label=${words.working}></progress>` : nothing}
            <span class="hint">${aboutMarks.fileKinds}</span>
          </div>
          ${textBox({ words, label: say.classLinks, text: pasted, rows: 2, change: this.change })}
          <div class="error" role="status">
            ${notes.slice(0, MOST_PROBLEMS).map((note) => html`<p>${note}</p>`)}
            ${notes.length > MOST_PROBLEMS ? '…' : nothing}
          </div>
          ${renderKeeping(context)}
          ${renderHomeworks(context)}
        </div>
        ${open && this.renderHomework(open)}
        ${renderShelf(context)}
      </div>
      ${open && view.opened && html`<triptych-mark .context=${open}></triptych-mark>`}`;
  }

  /** The box is emptied, unless a line of it needs a look. */
  private async takeLinks(text: string): Promise<void> {
    const { handIns, sets, problems } = linksIn(text);
    this.problems = problems;
    if (!handIns.length && !sets.length) return;
    await this.markbook.take((intake) => intake.addLinks(handIns, sets));
    if (!problems.length && this.pasted === text) this.change('');
  }

  private readonly onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    consume(event);
    if (event.type === 'drop') void this.open([...event.dataTransfer.files]);
  };

  private async open(files: File[]): Promise<void> {
    this.isReading = true;
    const read = await readFiles(files);
    this.refused = read.refused;
    await this.markbook.take((intake) => intake.add(read));
    this.isReading = false;
  }

  private renderListBox(): Markup {
    const { words, typedList } = this;
    const say = textsIn(words).marks;
    const list = listIn(say.roster, typedList);
    const take = async (): Promise<void> => {
      if (typeof list === 'string') return;
      await this.markbook.take((intake) => intake.add({ lists: [list] }));
      this.typedList = '';
    };
    const type = (text: string): void => {
      this.typedList = text;
    };
    return [
      textBox({ words, label: say.roster, text: typedList, rows: 3, change: type }),
      typeof list === 'string' ? nothing : button(say.useList(list.people.length), take),
    ];
  }

  private renderProgress(): Markup {
    const { words } = this;
    const { marker } = this.markbook;
    const { progress, isWaiting, obstacles } = marker;
    const [say, judge] = [textsIn(words).marks, judgeTextsIn(words)];
    if (!progress) return nothing;
    const { pass, done, all } = progress;
    const faults = [...obstacles].map(([language, reason]) =>
      judge.unavailable[reason](LANGUAGES[language].name),
    );
    return html`
      <div class="row marking" data-pass=${pass}>
        <progress aria-label=${say.passes[pass]} max=${all} value=${done}></progress>
        <span class=${isWaiting ? 'warning' : nothing}
        >${isWaiting ? say.unfinished : `${say.passes[pass]} ${done}/${all}`}</span>
        ${isWaiting ? button(say.resume, () => marker.resume()) : button(judge.stop, () => marker.stop())}
      </div>
      ${faults.map((fault) => html`<p class="warning" role="alert">${fault}</p>`)}`;
  }

  /** The list stays as it was until the solver has named the boards' mistakes. */
  private mistakesIn({ homework, sorting, rows }: TableContext): CommonMistake[] {
    const of = [sorting, homework.marks];
    if (of.some((cause, index) => cause !== this.common.of?.[index])) {
      this.common = { of, mistakes: sorting === this.common.of?.[0] ? this.common.mistakes : [] };
      void commonMistakes(rows).then((mistakes) => {
        if (this.common.of === of) this.common.mistakes = mistakes;
        this.requestUpdate();
      });
    }
    return this.common.mistakes;
  }

  private renderHomework(context: TableContext): Markup {
    const { words, homework, sorting, rows, markbook, view, change } = context;
    const { sets: say, marks: aboutMarks } = textsIn(words);
    const save = (separator: Separator): void =>
      saveCsv(`${fileNameFor(`${homework.title} marks`)}.csv`, asCsv(words, sorting, rows, separator));
    const hide = (hidesNames: boolean): void => change({ hidesNames });
    const hasTasks = sorting.columns.some(({ task }) => task);
    const withNames = (): Markup => [renderFileList(context), renderGradebook(context, this.renderListBox())];
    return html`
      <h3><bdi translate="no">${homework.title || say.untitled}</bdi></h3>
      <div class="row">
        <p class="hint" role="status">${aboutMarks.handedIn(rows.length, sorting.absent.length)}</p>
        <span class="tools">${checkbox(aboutMarks.hideNames, view.hidesNames ?? false, hide)}</span>
      </div>
      ${this.renderProgress()}
      ${view.hidesNames ? nothing : [renderNameList(context), renderQuestions(context)]}
      ${renderCommonMistakes(context, this.mistakesIn(context))}
      ${renderTable(context)}
      <p class="hint">${keyToSigns(words)}<br>
        ${hasTasks ? `${aboutMarks.key} ${aboutMarks.ownRandomTests}` : nothing} ${say.forgeable}
      </p>
      <div class="row tools">
        ${button(textsIn(words).homework.print, () => window.print())}
        ${button(say.saveCsv, () => save(','))}
        ${button(say.saveSemicolons, () => save(';'))}
        ${hasTasks ? button(aboutMarks.judgeAgain, () => markbook.judgeAgain()) : nothing}
      </div>
      ${view.hidesNames ? nothing : withNames()}`;
  }
}

define('triptych-marks', Marks);
