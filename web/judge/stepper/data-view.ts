// One step's data: the board with the chosen variables on it, the open calls, and all the variables.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { labelledFigure } from '../../board/figure.js';
import type { Picture } from '../../board/pen.js';
import { LAYER_COLOURS, sketched } from '../../board/sketch.js';
import type { Messages } from '../../locales/en.js';
import { shelf } from '../../panel/how/parts.js';
import { PUZZLES } from '../../panel/registry.js';
import type { Sketch } from '../../solver/results.js';
import type { Markup } from '../../ui/controls.js';
import { textsIn } from '../locales/index.js';
import type { Value } from '../runtime/notes.js';
import type { Request } from './record.js';
import { type Call, isUnset, stackOf } from './recording.js';
import { type Setting, type Shape, Shapes } from './shapes.js';
import { differs, type Piece, type Variable, Writer } from './values.js';

const MOST_CALLS_DRAWN = 12;

export interface DataView extends Setting {
  words: Messages;
  request: Request;
  step: Call;
  before?: Call;
  drawn: string[];
  draw(names: string[], wanted: boolean): void;
  /** The names whose values are written whole. */
  opened: string[];
  open(names: string[], wanted: boolean): void;
}

interface Row extends Variable {
  shape?: Shape;
  /** Its place in `drawn`, or -1. */
  layer: number;
  changed: boolean;
}

export function renderPieces(words: Messages, pieces: Piece[]): Markup {
  return pieces.map((piece) => {
    if (typeof piece === 'string') return piece;
    if ('tag' in piece) return html`<span class="tag">${piece.tag}</span>`;
    return html`<i translate="yes">… ${textsIn(words).stepper.more(piece.left)}</i>`;
  });
}

const colourOf = (layer: number): string => LAYER_COLOURS[layer % LAYER_COLOURS.length] ?? '';
const isTag = (piece: Piece): boolean => typeof piece === 'object' && 'tag' in piece;
const canOpen = (piece: Piece): boolean => typeof piece === 'object' && 'left' in piece && piece.canOpen;

function rowsOf(view: DataView, shapes: Shapes): Row[] {
  const { recording, step, before, drawn, opened, request } = view;
  // After a return, the caller's variables are compared with what they were before the call.
  const earlier = (before && stackOf(before)[step.depth - 1]) ?? before;
  const hasChanged = (name: string, value: Value): boolean => {
    if (!earlier) return false;
    const isLocal = Object.hasOwn(step.locals, name);
    const was = isLocal ? earlier.depth === step.depth && earlier.locals : earlier.globals;
    return !was || differs(recording, [was[name], value], [earlier, step]);
  };
  return new Writer(recording, step, request.language).variables(opened).map((variable) => ({
    ...variable,
    shape: shapes.of(variable.value),
    layer: drawn.findIndex((name) => variable.names.includes(name)),
    changed: variable.names.some((name) => hasChanged(name, variable.value)),
  }));
}

/** Numbers are drawn on dark discs, in no colour of their own. */
function renderKey({ name, layer, sketch }: { name: string; layer: number; sketch: Sketch }): Markup {
  const [sign, colour] = sketch.marked ? ['■', colourOf(layer)] : ['❶', 'inherit'];
  return html`<p><span aria-hidden="true" .style=${`color: ${colour}`}>${sign}</span> ${name}</p>`;
}

/** What a caller has drawn stays on the board during a call that has no such name. */
function renderInput(
  { words, request, grids, origin, step, drawn }: DataView,
  shapes: Shapes,
  rows: Row[],
): Markup {
  const say = textsIn(words).stepper;
  const { game } = shapes;
  if (!game) return grids.length ? html`<p class="hint input">${say.unknownGame}</p>` : nothing;
  const ofCallers = Object.assign({}, ...stackOf(step).map(({ locals }) => locals));
  const layers = drawn.flatMap((name, layer) => {
    const row = rows.find(({ names }) => names.includes(name));
    const shape = row ? row.layer === layer && row.shape : shapes.of(ofCallers[name] ?? null);
    return shape && 'sketch' in shape ? [{ ...shape, layer, name }] : [];
  });
  const board: Picture = { ...PUZZLES[request.puzzle].scene(game, words), origin };
  // The numbers come last, so that no colour lies over them.
  const picture = [
    ...layers.map(({ sketch: { marked }, layer }) => ({ sketch: { marked }, layer })),
    ...layers.map(({ sketch: { numbers }, layer }) => ({ sketch: { numbers }, layer })),
  ].reduce((under, { sketch, layer }) => sketched(under, sketch, layer), board);
  const title = grids.length > 1 ? say.game(grids.indexOf(game) + 1) : say.input;
  return html`
    <section class="input" .style=${`--_shape: ${board.width / board.height}`}>
      <h3>${title}</h3>
      ${labelledFigure(title, picture)}
    </section>
    <div class="layers" translate="no">${layers.map(renderKey)}</div>`;
}

function renderSmallBoards({ words, drawing }: DataView, rows: Row[]): Markup {
  const boards = rows.flatMap(({ shape, names, layer }) =>
    layer >= 0 && shape && 'squares' in shape
      ? [{ picture: drawing.smallBoard?.picture(shape.squares), label: names.join(', ') }]
      : [],
  );
  return boards.length ? shelf(textsIn(words).stepper.boards, boards, 'large') : nothing;
}

function renderStack({ words, step, drawing }: DataView, shapes: Shapes): Markup {
  // Python's outermost code is in no call.
  const calls = stackOf(step).filter((call) => call.calls > 0);
  const items = calls.slice(-MOST_CALLS_DRAWN).map((call) => {
    // Each call's board as it is now, which is the same for all if they share one list.
    const all = Object.values(call.locals).map((value) => shapes.of(value));
    const [squares] = all.flatMap((shape) => (shape && 'squares' in shape ? [shape.squares] : []));
    return { picture: squares && drawing.smallBoard?.picture(squares), label: `${call.name}()` };
  });
  return calls.length ? shelf(textsIn(words).stepper.stack(step.calls), items, 'stack') : nothing;
}

function renderValue({ words, step, opened, open }: DataView, { names, value, pieces }: Row): Markup {
  const say = textsIn(words).stepper;
  const role = step.roles?.[names[0] ?? ''];
  const isOpen = names.some((name) => opened.includes(name));
  const opener = html`
    <button type="button" class="opener" aria-expanded=${isOpen} @click=${() => open(names, !isOpen)}
    >${isOpen ? say.showLess : say.showAll}</button>`;
  return [
    typeof role === 'string' ? html`<small translate="yes">${say.roles[role]}</small> ` : nothing,
    isOpen || pieces.some(canOpen) ? [opener, ' '] : nothing,
    isUnset(value)
      ? html`<i translate="yes">${say.unset}</i>`
      : html`<span class="value">${renderPieces(words, pieces)}</span>`,
  ];
}

function renderRow(view: DataView, row: Row, first: boolean): Markup {
  const { names, shape, layer, changed } = row;
  const label = textsIn(view.words).stepper.draw(names.join(', '));
  const colour = shape && 'sketch' in shape && layer >= 0 ? colourOf(layer) : 'auto';
  const box = html`
    <input type="checkbox" aria-label=${label} title=${label} .style=${`accent-color: ${colour}`}
      .checked=${live(layer >= 0)} @change=${() => view.draw(names, layer < 0)}>`;
  return html`
    <tr ?data-changed=${changed} ?data-named=${first}>
      <td>${shape || layer >= 0 ? box : nothing}</td>
      <th scope="row">${names.join(', ')}</th>
      <td>${renderValue(view, row)}</td>
    </tr>`;
}

export function renderData(view: DataView): TemplateResult {
  const say = textsIn(view.words).stepper;
  const shapes = new Shapes(view, view.step);
  const rows = rowsOf(view, shapes);
  const first = rows.find(({ changed }) => changed);
  const shares = rows.some(({ names, pieces }) => names.length > 1 || pieces.some(isTag));
  return html`
    <div class="pictures">
      ${renderInput(view, shapes, rows)}${renderSmallBoards(view, rows)}${renderStack(view, shapes)}
    </div>
    <div class="variables" role="group" tabindex="0" aria-label=${say.variables}>
      <table translate="no">${rows.map((row) => renderRow(view, row, row === first))}</table>
    </div>
    <p class="hint key" ?data-needed=${shares}>${shares ? say.shared : say.changed}</p>`;
}
