// What the tools, the keys and the size controls do to the board.
import type { ReactiveControllerHost } from 'lit';
import { type Grid, sameGrid } from '../../board/grid.js';
import type { Editor } from '../puzzle.js';
import type { Notices } from './notices.js';
import type { Answered, Session } from './session.js';

/** A series of related edits, such as one drag. Any other change to the puzzle ends it. */
interface Gesture {
  id: unknown;
  /** The board before the first edit. */
  from: Grid;
  edition: number;
  /** What a stroke paints. */
  cell?: string;
}

const RESIZING = Symbol('resizing');

export class Editing {
  tool = 0;
  option = 0;
  private gesture?: Gesture;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly editor: Editor,
    private readonly session: Session<Answered>,
    private readonly notices: Notices,
  ) {}

  set(setting: 'tool' | 'option', value: number): void {
    this[setting] = value;
    this.notices.clear('board');
    this.host.requestUpdate();
  }

  paint(index: number, stroke: object): void {
    this.edit(stroke, (grid, gesture) => {
      const old = grid.cells[index] ?? '';
      gesture.cell ??= this.editor.tools(this.option)[this.tool]?.paint(old) ?? old;
      if (gesture.cell === this.editor.carried?.cell) this.carry(index, gesture.cell, gesture);
      else this.put(grid, index, gesture.cell, gesture);
    });
  }

  /** Keys typed in a row fill one cell after another, and then the first again. Returns the new cursor. */
  type(key: string, cursor: number, run: object): number | undefined {
    const { editor, option } = this;
    const follows = this.continued(run) !== undefined;
    const cells = this.session.grid?.cells ?? [];
    const erases = key === 'delete' || key === 'backspace';
    const amended = editor.amended?.(key, cells[cursor] ?? '');
    const index = follows && !erases && !amended ? (cursor + 1) % cells.length : cursor;
    const cell = erases ? editor.empty : (amended ?? editor.typed(key, cells[index] ?? '', option));
    if (cell === undefined) return undefined;

    const stepsBack = key === 'backspace' && follows && cursor > 0;
    this.edit(erases && !stepsBack ? {} : run, (grid) => this.put(grid, index, cell));
    return stepsBack ? cursor - 1 : index;
  }

  clear(): void {
    this.edit({}, (grid) => this.session.setGrid(this.editor.cleared(grid)));
  }

  /** Resizes from the original board, so that shrinking and then growing again loses no cells. */
  resize(sides: Partial<Pick<Grid, 'width' | 'height'>>): void {
    this.edit(RESIZING, (grid, gesture) => {
      const { width, height } = { ...grid, ...sides };
      const resized = this.editor.sizes?.resized(gesture.from, width, height);
      if (!resized) return;
      this.session.setGrid(resized, gesture);
      const { from } = gesture;
      const grownBack = this.editor.sizes?.resized(resized, from.width, from.height) ?? from;
      if (!sameGrid(grownBack, from)) this.notices.say('size', { text: (words) => words.cutOff });
    });
  }

  private continued(id: unknown): Gesture | undefined {
    const { gesture } = this;
    return gesture && gesture.id === id && gesture.edition === this.session.edition ? gesture : undefined;
  }

  private edit(id: unknown, change: (grid: Grid, gesture: Gesture) => void): void {
    const { grid, edition, boardIsCurrent } = this.session;
    if (!grid || !boardIsCurrent) return;
    const gesture = this.continued(id) ?? { id, from: grid, edition };
    for (const area of ['board', 'size']) this.notices.clear(area);
    change(grid, gesture);
    this.gesture = Object.assign(gesture, { edition: this.session.edition });
  }

  /**
   * Moves a unique cell, such as the start, and restores the cells that the drag passed over. If it is not
   * allowed at `index`, it goes back to where it was.
   */
  private carry(index: number, cell: string, gesture: Gesture): void {
    const { from } = gesture;
    const result = this.editor.put(from, index, cell);
    const refused = typeof result === 'function';
    this.session.setGrid(refused ? from : result, gesture);
    const text = refused ? result : this.editor.carried?.replaces(from.cells[index] ?? '');
    if (text) this.notices.say('board', { text, cell: index });
  }

  private put(grid: Grid, index: number, cell: string, gesture?: Gesture): void {
    const result = this.editor.put(grid, index, cell);
    if (typeof result === 'function') this.notices.say('board', { text: result, cell: index });
    else this.session.setGrid(result, gesture);
  }
}
