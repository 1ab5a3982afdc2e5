// <triptych-results>: what a class has handed in, as links and as files, marked and in tables.

import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { LANGUAGES } from '../../judge/languages.js';
import { textsIn as judgeTextsIn } from '../../judge/locales/index.js';
import type { Assigned } from '../../judge/tasks/course.js';
import { button, fileButton, type Markup } from '../../ui/controls.js';
import { define } from '../../ui/define.js';
import { consume } from '../../ui/keys.js';
import { Section } from '../../ui/section.js';
import { recall, remember } from '../../ui/storage.js';
import { textBox } from '../../ui/text-box.js';
import { throttled } from '../../ui/throttled.js';
import { download } from '../../ui/transfer.js';
import { textsIn } from '../locales/index.js';
import { keyToSigns } from '../sets/marks.js';
import { selectTask } from '../task-select.js';
import { asCsv, type Separator } from './csv.js';
import type { Exhibited } from './exhibit.js';
import { type ClassList, readClassList, setName } from './links.js';
import './exhibit.js';
import { ALL_FILES, questionsOf, withFiles } from './file-rows.js';
import { renderGradebook } from './gradebook.js';
import { Marker } from './marker.js';
import { handedIn, type Row, tablesOf, taskOf, withMarks } from './rows.js';
import { renderTable } from './table.js';
import { type Batch, MOST_FILES, MOST_MEGABYTES, type Read, readUploads } from './uploads.js';

const MOST_PROBLEMS = 10;
const REDRAW_MS = 250;
/** Like the pasted links, these are kept only as long as the tab, since they are students' work. */
const KEPT = 'triptych.results.1';

interface Kept {
  batches: Batch[];
  roster: string;
}

export class Results extends Section {
  /** The pasted text. The page stores it. */
  @property({ attribute: false }) pasted = '';
  @property({ attribute: false }) change!: (pasted: string) => void;

  @state() private kept: Kept = JSON.parse(recall(KEPT, 'sessionStorage') ?? '{"batches":[],"roster":""}');
  @state() private unsaved = false;
  @state() private refused: Read['refused'] = [];
  @state() private exhibited?: Exhibited;

  private readonly marker = new Marker(throttled(() => this.requestUpdate(), REDRAW_MS));
  private links!: ClassList;
  private unmarked: Row[] = [];

  protected override willUpdate(changed: PropertyValues): void {
    const { words, pasted, kept } = this;
    if (!['words', 'pasted', 'kept'].some((name) => changed.has(name))) return;
    this.links = readClassList(pasted, words.code);
    this.unmarked = withFiles(this.links.summaries, kept.batches, words);
    this.marker.mark(this.unmarked.flatMap(({ marks }) => marks.flatMap((mark) => handedIn(mark) ?? [])));
  }

  protected override render(): TemplateResult {
    const { words, pasted, change, kept, marker, exhibited } = this;
    const { sets: say, results } = textsIn(words);
    const { superseded, namesakes, problems } = this.links;
    const rows = this.unmarked.map((row) => withMarks(row, marker));
    const notes = [
      ...problems.map(({ line, problem }) => `${words.line} ${line}: ${say.badSummary[problem]}`),
      ...this.refused.map(
        ({ file, reason }) => `${file}: ${results.badZip[reason](MOST_MEGABYTES, MOST_FILES)}`,
      ),
    ];
    const shared = namesakes.map(
      (name) => html`<p class="warning"><bdi translate="no">${name}</bdi>: ${say.namesakes}</p>`,
    );
    const close = (): void => {
      this.exhibited = undefined;
    };
    const exhibit = html`
      <triptych-exhibit .words=${words} .exhibited=${exhibited} .close=${close}></triptych-exhibit>`;
    return html`
      <div class="card results" @dragover=${this.onDrag} @drop=${{ handleEvent: this.onDrag, capture: true }}>
        <h2>${say.results}</h2>
        <p>${say.resultsIntro}</p>
        ${textBox({ words, label: say.classLinks, text: pasted, rows: 3, change })}
        <div class="row">
          ${fileButton(results.openFiles, (...files) => this.open(files), true)}
          <span class="hint">${results.fileKinds(MOST_MEGABYTES)}</span>
        </div>
        ${kept.batches.map((batch) => this.renderBatch(batch))}
        <div class="error" role="status">
          ${notes.slice(0, MOST_PROBLEMS).map((note) => html`<p>${note}</p>`)}
          ${notes.length > MOST_PROBLEMS ? '…' : nothing} ${this.unsaved ? results.unsaved : nothing}
        </div>
        <p class="hint" role="status">
          ${say.summariesRead(rows.length)} ${superseded ? say.superseded(superseded) : nothing}
        </p>
        ${this.renderProgress()}
        ${tablesOf(rows).map((table) => this.renderSet(table, rows))}
        ${shared}
        ${this.renderSaving(rows)}
      </div>
      ${exhibited && exhibit}`;
  }

  private keep(changes: Partial<Kept>): void {
    this.kept = { ...this.kept, ...changes };
    this.unsaved = !remember(KEPT, JSON.stringify(this.kept), 'sessionStorage');
  }

  private readonly onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    consume(event);
    if (event.type === 'drop') void this.open([...event.dataTransfer.files]);
  };

  private async open(files: File[]): Promise<void> {
    const { uploads, summaries, roster = this.kept.roster, refused } = await readUploads(files);
    const label = files.map(({ name }) => name).join(', ');
    this.refused = refused;
    this.keep({
      roster,
      batches: [...this.kept.batches, ...(uploads.length ? [{ label, uploads, chosen: {} }] : [])],
    });
    const fresh = summaries.filter((text) => !this.pasted.includes(text));
    if (fresh.length) this.change(`${[this.pasted.trim(), ...fresh].join('\n').trim()}\n`);
  }

  private renderBatch(batch: Batch): TemplateResult {
    const { words, kept } = this;
    const say = textsIn(words).results;
    const { label, chosen } = batch;
    const replace = (...others: Batch[]): void =>
      this.keep({ batches: kept.batches.flatMap((each) => (each === batch ? others : each)) });
    const questions = questionsOf(batch).map((file) => {
      const choose = (task: Assigned): void => replace({ ...batch, chosen: { ...chosen, [file]: task } });
      return html`
        <p class="row batch">
          ${file === ALL_FILES ? nothing : html`<bdi translate="no">${file}</bdi>`}
          ${selectTask(words, say.whichTask, chosen[file], choose)}
          ${chosen[file] ? nothing : html`<span class="warning">${say.needTask}</span>`}
        </p>`;
    });
    return html`
      <p class="row batch">
        <b><bdi translate="no" title=${label}>${label}</bdi></b>
        ${button(say.remove, () => replace(), { icon: 'close' })}
      </p>
      ${questions}`;
  }

  private renderProgress(): Markup {
    const { words, marker } = this;
    const { progress, isWaiting: waits, obstacles } = marker;
    const [say, judge] = [textsIn(words).results, judgeTextsIn(words)];
    if (!progress) return nothing;
    const { pass, done, all } = progress;
    const faults = [...obstacles].map(([language, reason]) =>
      judge.unavailable[reason](LANGUAGES[language].name),
    );
    const status = waits ? say.unfinished : `${say.passes[pass]} ${done}/${all}`;
    return html`
      <div class="row marking" data-pass=${pass}>
        <progress aria-label=${say.passes[pass]} max=${all} value=${done}></progress>
        <span class=${waits ? 'warning' : nothing}>${status}</span>
        ${waits ? button(say.resume, () => marker.resume()) : button(judge.stop, () => marker.stop())}
      </div>
      ${faults.map((fault) => html`<p class="warning" role="alert">${fault}</p>`)}`;
  }

  private renderSet(rows: Row[], all: Row[]): Markup {
    const { words, kept } = this;
    const exhibit = (exhibited: Exhibited): void => {
      this.exhibited = exhibited;
    };
    return [
      renderTable({ words, title: rows[0] ? setName(rows[0], all) : '', rows, exhibit }),
      renderGradebook(words, rows, kept.roster, (roster) => this.keep({ roster })),
    ];
  }

  private renderSaving(rows: Row[]): TemplateResult {
    const { words } = this;
    const { sets: say, results } = textsIn(words);
    const disabled = rows.length === 0;
    const save = (separator: Separator): void =>
      download('results.csv', new Blob([asCsv(words, rows, separator)], { type: 'text/csv' }));
    const hasTasks = rows.some(({ marks }) => marks.some(taskOf));
    return html`
      <p class="hint">${disabled ? nothing : keyToSigns(words)}<br>${hasTasks ? results.key : nothing}</p>
      <div class="row">
        ${button(say.saveCsv, () => save(','), { primary: true, disabled })}
        ${button(say.saveSemicolons, () => save(';'), { disabled })}
      </div>
      <p class="hint">${say.forgeable}</p>`;
  }
}

define('triptych-results', Results);
