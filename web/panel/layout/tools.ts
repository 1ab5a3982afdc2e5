// The controls of the Edit view: the tools, the sizes and Clear.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { figure } from '../../board/figure.js';
import { button, type Markup, numbers, select } from '../../ui/controls.js';
import type { Presentation } from '../puzzle.js';
import type { Frame } from './frame.js';
import { renderNotice } from './notice.js';

function hasTools({ state, mode }: Frame): boolean {
  return mode === 'edit' && state.editable && state.shows('tools');
}

function renderTools({ state: { puzzle, editing }, words }: Frame): TemplateResult {
  const { option } = puzzle.editor;
  const tools = puzzle.editor.tools(editing.option).map(
    ({ label, picture }, index) => html`
      <label class="tool">
        <input
          type="radio"
          name="tool"
          .checked=${live(index === editing.tool)}
          @change=${() => editing.set('tool', index)}
        >
        ${figure(picture)}
        <span>${label(words)}</span>
      </label>`,
  );
  const setOption = (value: number): void => editing.set('option', value);
  return html`
    <div class="tools" role="group" aria-label=${words.tools}>
      ${tools}
      ${option ? select(option.label(words), editing.option, option.choices, setOption) : nothing}
    </div>`;
}

export function editView(frame: Frame): Pick<Presentation, 'controls' | 'handlers'> {
  if (!hasTools(frame)) return {};
  const { puzzle, editing, session } = frame.state;
  const handlers: Presentation['handlers'] = {
    drags: true,
    help: puzzle.textsIn(frame.words).keys,
    press: (index, stroke) => editing.paint(index, stroke),
    key: (key, index, run) => editing.type(key, index, run),
  };
  return { controls: renderTools(frame), handlers: session.error ? {} : handlers };
}

export function renderShape(frame: Frame): Markup {
  const { state, words } = frame;
  const { editing, session, puzzle } = state;
  const { error } = session;
  const grid = session.grid ?? frame.shown?.scene;
  if (!grid || !hasTools(frame)) return nothing;
  const { sizes } = puzzle.editor;
  const clear = (): void => {
    editing.clear();
    // So that the next board can be typed at once.
    state.focusBoard();
  };
  const range = sizes ? numbers(sizes.least, sizes.most) : [];
  const sides = sizes?.square
    ? select(words.size, grid.width, range, (size) => editing.resize({ width: size, height: size }))
    : [
        select(words.width, grid.width, range, (width) => editing.resize({ width })),
        select(words.height, grid.height, range, (height) => editing.resize({ height })),
      ];
  return html`
    <div class="row ${error ? 'stale' : ''}" ?inert=${error}>
      ${sizes ? sides : nothing}
      ${button(words.clear, clear)}
    </div>
    ${renderNotice(frame, 'size')}`;
}
