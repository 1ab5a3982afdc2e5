// The part of Share that builds a figure: the parts to tick, a live panel that shows the result and on which
// cells are pointed at, and the buttons that save it.
import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import { indexOf, placeOf, positionOf } from '../../board/grid.js';
import { type Highlight, readHighlights, writeHighlights } from '../../board/highlight.js';
import { pictureFile } from '../../board/trace.js';
import { button, checkbox, type Markup, textField } from '../../ui/controls.js';
import { download } from '../../ui/transfer.js';
import { type PanelEvents, stateOf } from '../element.js';
import { listingLanguage } from '../how/listing.js';
import { rangeIn } from '../how/program.js';
import { INCLUDED_IN, type Part } from '../parts.js';
import type { Attributes } from '../snippets.js';
import type { Frame } from './frame.js';
import { renderPlayer } from './player.js';

type Offered = keyof Frame['words']['figure']['parts'];

/** In an unanswered exercise, the other parts would give the answer away. */
function partsOffered({ state, mode, shown }: Frame): Offered[] {
  if (state.secret) return ['board', 'legend'];
  const offered: Record<Offered, unknown> = {
    board: true,
    legend: true,
    caption: mode !== 'edit',
    data: shown?.inset,
    methods: mode === 'how',
    program: mode === 'how',
    details: mode !== 'how' && shown?.details,
    answer: mode !== 'play',
    player: mode !== 'edit',
  };
  return (Object.keys(offered) as Offered[]).filter((part) => offered[part]);
}

export class FigureMaker {
  private readonly preview: ReactiveElement;
  private readonly ticked = new Set<Part>(['board', 'caption', 'data']);
  private highlights: Highlight[];
  private labels: boolean;
  private lines: string;
  private measured = 0;

  constructor(
    { state }: Frame,
    /** Called when what is to be shared has changed. */
    private readonly changed: () => void,
  ) {
    const { host, session, navigation } = state;
    const { grid = { width: 0, height: 0 } } = session;
    this.highlights = readHighlights(host.highlight ?? '', grid).cells;
    this.labels = host.labels === true;
    this.lines = host.lines ?? '';
    this.preview = Object.assign(document.createElement(host.localName) as ReactiveElement, {
      readonly: true,
      theme: Reflect.get(host, 'theme'),
      link: state.link(state.secret, false),
    });
    stateOf(this.preview).page.pointAt = (index) => {
      const others = this.highlights.filter((cell) => indexOf(grid, cell) !== index);
      const isNew = others.length === this.highlights.length;
      this.highlights = isNew ? [...others, { ...positionOf(grid, index), label: '' }] : others;
      changed();
    };
    // The host is to hear only of its own panel.
    for (const type of ['solve', 'view'])
      this.preview.addEventListener(type, (event) => event.stopPropagation());
    this.preview.addEventListener('view', (event) => {
      const { choice, step } = (event as CustomEvent<PanelEvents['view']>).detail;
      if (state.secret || (choice === navigation.view.choice && step === navigation.view.step)) return;
      navigation.choose(choice);
      navigation.go(step);
    });
    this.preview.addController({ hostUpdated: () => requestAnimationFrame(() => this.measure()) });
  }

  /** The height that a frame needs for the figure. */
  get height(): number {
    return this.measured;
  }

  attributes(frame: Frame): Attributes {
    const parts = partsOffered(frame).filter(
      (part) => this.ticked.has(part) && !this.isIncluded(frame, part),
    );
    const { navigation: panel, language } = frame.state;
    const hasListing = parts.includes('program');
    return {
      parts: parts.join(' ') || 'board',
      // The figure has no switch, so it keeps the language that its author sees.
      language: hasListing ? listingLanguage({ panel, language }) : language,
      lines: hasListing && rangeIn(this.lines) ? this.lines : undefined,
      highlight: writeHighlights(this.highlights),
      labels: this.labels,
    };
  }

  render(frame: Frame, snippets: Markup): TemplateResult {
    const { state, words, steps } = frame;
    const attributes = this.attributes(frame);
    Object.assign(this.preview, attributes, { wording: state.host.wording });
    const setLines = (lines: string): void => {
      this.lines = lines;
      this.changed();
    };
    const { navigation } = stateOf(this.preview);
    const save = (type: 'svg' | 'png') => (): unknown => this.save(state.puzzle.format.name, type);
    const hasPlayer = !steps || this.ticked.has('player');
    return html`
      <div class="maker">
        <div>
          <div class="row" role="group" aria-label=${words.figure.shows}>${this.renderParts(frame)}</div>
          ${hasPlayer ? nothing : renderPlayer({ navigation, words, step: frame.step, last: steps.last })}
          ${this.ticked.has('board') ? html`<p class="hint">${words.figure.pointHelp}</p>` : nothing}
          ${this.ticked.has('program') ? textField(words.figure.lines, this.lines, setLines, {}) : nothing}
          <div class="preview">${this.preview}</div>
        </div>
        <div>
          <div class="row">${this.highlights.map((cell) => this.renderLabel(frame, cell))}</div>
          <div class="row">
            ${button(words.figure.saveSvg, save('svg'))}
            ${button(words.figure.savePng, save('png'))}
          </div>
          ${snippets}
        </div>
      </div>`;
  }

  private isIncluded(frame: Frame, part: Part): boolean {
    return partsOffered(frame).some((whole) => whole === INCLUDED_IN[part] && this.ticked.has(whole));
  }

  private renderParts(frame: Frame): Markup {
    const { state, words } = frame;
    const boxes = partsOffered(frame).map((part) =>
      checkbox(words.figure.parts[part], this.ticked.has(part) || this.isIncluded(frame, part), (ticked) => {
        if (ticked) this.ticked.add(part);
        else for (const each of [part, INCLUDED_IN[part] ?? part]) this.ticked.delete(each);
        this.changed();
      }),
    );
    const { labels } = state.puzzle.textsIn(words);
    const setLabels = (ticked: boolean): void => {
      this.labels = ticked;
      this.changed();
    };
    return [boxes, labels ? checkbox(labels, this.labels, setLabels) : nothing];
  }

  private renderLabel({ words }: Frame, cell: Highlight): TemplateResult {
    const setLabel = (label: string): void => {
      cell.label = label;
      this.changed();
    };
    return textField(words.figure.label(placeOf(words, cell)), cell.label, setLabel, { most: 30 });
  }

  private measure(): void {
    if (this.measured === this.preview.offsetHeight) return;
    this.measured = this.preview.offsetHeight;
    this.changed();
  }

  private async save(name: string, type: 'svg' | 'png'): Promise<void> {
    const panel = this.preview.renderRoot.querySelector('.panel') as HTMLElement;
    panel.classList.add('saving');
    const traced = pictureFile(panel, type);
    panel.classList.remove('saving');
    const file = await traced;
    if (file) download(`${name}.${type}`, file);
  }
}
