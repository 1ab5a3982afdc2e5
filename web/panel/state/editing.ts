// The Edit view: tools, painting, typing, resizing and clearing.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Handlers } from '../../board/board.js';
import { type Grid, sameGrid } from '../../board/grid.js';
import type { Messages } from '../../locales/en.js';
import { button, figure, type Markup, numbers, select } from '../../ui/controls.js';
import type { Editor } from '../puzzle.js';

export interface EditingHost {
  grid(): Grid | undefined;
  setGrid(grid: Grid, gesture?: object): void;
  say(notice: string): void;
  requestUpdate(): void;
}

export class Editing {
  private tool = 0;
  private option = 0;
  private stroke?: { id: object; cell: string };
  private resizing?: { from: Grid; to: Grid };

  constructor(
    private readonly editor: Editor,
    private readonly host: EditingHost,
  ) {}

  handlers(words: Messages, help: string): Handlers {
    const put = (index: number, cellFor: (old: string) => string | undefined, gesture?: object): boolean => {
      const grid = this.host.grid();
      const old = grid?.cells[index];
      const cell = old === undefined ? undefined : cellFor(old);
      if (!grid || cell === undefined) return false;
      const result = this.editor.put(grid, index, cell, words);
      if (typeof result === 'string') this.host.say(result);
      else this.host.setGrid(result, gesture);
      return true;
    };
    const strokeCell = (id: object, old: string): string => {
      if (this.stroke?.id !== id)
        this.stroke = { id, cell: this.editor.tools(words, this.option)[this.tool]?.paint(old) ?? old };
      return this.stroke.cell;
    };
    return {
      drags: true,
      help,
      press: (index, stroke) => void put(index, (old) => strokeCell(stroke, old), stroke),
      key: (key, index) => put(index, (old) => this.editor.typed(key.toLowerCase(), old, this.option)),
    };
  }

  renderTools(words: Messages): TemplateResult {
    const option = this.editor.option?.(words);
    const set = (field: 'tool' | 'option', value: number): void => {
      this[field] = value;
      this.host.requestUpdate();
    };
    return html`<div class="tools" role="group" aria-label=${words.tools}>${this.editor
      .tools(words, this.option)
      .map(
        (
          { label, picture },
          index,
        ) => html`<label class="tool"><input type="radio" name="tool" .checked=${live(index === this.tool)}
        @change=${() => set('tool', index)}>${figure(picture)}${label}</label>`,
      )}${option ? select(option.label, this.option, option.choices, (value) => set('option', value)) : nothing}</div>`;
  }

  renderShape(words: Messages, grid: Grid): Markup {
    const { sizes } = this.editor;
    // An edit may have been made that is not drawn yet.
    const latest = (): Grid => this.host.grid() ?? grid;
    const clear = button(words.clear, () => this.host.setGrid(this.editor.cleared(latest())));
    if (!sizes) return clear;
    const range = numbers(sizes.least, sizes.most);
    // Stepping through the sizes, as the arrow keys do, must not lose what a smaller one cut off.
    const resize = (sides: Partial<Pick<Grid, 'width' | 'height'>>): void => {
      const now = latest();
      const { width, height } = { ...now, ...sides };
      const from = this.resizing && sameGrid(this.resizing.to, now) ? this.resizing.from : now;
      this.resizing = { from, to: sizes.resized(from, width, height) };
      this.host.setGrid(this.resizing.to, from);
    };
    if (sizes.square)
      return [select(words.size, grid.width, range, (size) => resize({ width: size, height: size })), clear];
    return [
      select(words.width, grid.width, range, (width) => resize({ width })),
      select(words.height, grid.height, range, (height) => resize({ height })),
      clear,
    ];
  }
}
