// A set's exercises as small boards and titles, to be moved, removed and given their points.

import { html, type TemplateResult } from 'lit';
import { labelledFigure } from '../../board/figure.js';
import { taskTexts } from '../../judge/tasks/course.js';
import type { Messages } from '../../locales/en.js';
import { PUZZLES } from '../../panel/registry.js';
import { button, numberField } from '../../ui/controls.js';
import { replaced } from '../../ui/replaced.js';
import { textsIn } from '../locales/index.js';
import { usualWorthOf } from '../sets/points.js';
import { type Item, isTask, MOST_WORTH, writeItem } from '../sets/set.js';
import type { SheetMaker } from './sheet.js';

export function renderSetList(
  words: Messages,
  items: Item[],
  maker: SheetMaker,
  arrange: (items: Item[], focus?: string) => void,
): TemplateResult {
  const { sets: say, marks: aboutMarks } = textsIn(words);
  const tiles = items.map((item, index) => {
    const others = items.filter((_, at) => at !== index);
    const puzzle = PUZZLES[item.puzzle];
    const grid = maker.known(item)?.grid;
    const picture = grid && { ...puzzle.scene(grid, words), numbered: false };
    // The focus goes with the exercise, so that a key can move it further.
    const move = (by: -1 | 1, label: (number: number) => string): TemplateResult => {
      const to = index + by;
      const moved = (): void => arrange([...others.slice(0, to), item, ...others.slice(to)], label(to + 1));
      return button(label(index + 1), moved, { icon: by < 0 ? 'left' : 'right', disabled: !items[to] });
    };
    const remove = (): void => arrange(others, say.remove(Math.min(index + 1, others.length)));
    const setWorth = (worth?: number): void => arrange(replaced(items, index, { ...item, worth }));
    const range = { most: MOST_WORTH, refusal: aboutMarks.pointsRange(`${MOST_WORTH}`) };
    const options = { ...range, placeholder: usualWorthOf(item), key: writeItem(item) };
    const { shortName } = puzzle.material.textsIn(words);
    const face = isTask(item)
      ? html`<p class="task-tile"><small>${shortName}</small>${taskTexts(item, words).title}</p>`
      : labelledFigure(puzzle.textsIn(words).title, picture, 'thumbnail');
    return html`
      <li>
        ${face}
        ${numberField(aboutMarks.points, item.worth, setWorth, options)}
        <div>
          ${move(-1, say.earlier)}
          ${button(say.remove(index + 1), remove, { icon: 'close' })}
          ${move(1, say.later)}
        </div>
      </li>`;
  });
  return html`<ol class="set-list" aria-label=${say.exercises}>${tiles}</ol>`;
}
