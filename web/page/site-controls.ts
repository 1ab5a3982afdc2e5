// What the page adds to its own panels: new puzzles, and a way into the teacher's set.
import { html, nothing } from 'lit';
import { Generator } from '../lessons/generator.js';
import { readSettings, sizeOf, withItem } from '../lessons/homework/settings.js';
import { textsIn } from '../lessons/locales/index.js';
import { MOST_ITEMS } from '../lessons/sets/set.js';
import { renderNotice } from '../panel/layout/notice.js';
import type { PanelView } from '../panel/state/panel-state.js';
import type { PuzzleName } from '../solver/results.js';
import { button, type Markup } from '../ui/controls.js';
import { saveSettings } from './lesson-sections.js';
import { currentBoard } from './panels.js';
import type { SectionHost } from './section.js';

export class SiteControls extends Generator {
  constructor(
    puzzle: PuzzleName,
    private readonly host: () => SectionHost,
  ) {
    super(puzzle);
  }

  renderSharing(view: PanelView): Markup {
    if (view.state.secret) return nothing;
    return html`
      <div class="row">
        ${button(textsIn(view.words).homework.add, () => this.addToSet(view))}
        ${renderNotice(view, 'set')}
      </div>`;
  }

  private addToSet({ state }: PanelView): void {
    const host = this.host();
    const { parameters } = host.state;
    // A set that begins with the teacher's own board has no other puzzles.
    const settings = { ...readSettings(parameters), ...(!parameters.has('seed') && { puzzles: [] }) };
    const item = currentBoard(this.puzzle);
    const added = item && withItem(settings, item);
    if (added) saveSettings(host, added);
    state.notices.say('set', {
      good: added !== undefined,
      text(words) {
        const say = textsIn(words).homework;
        return added ? say.added(sizeOf(added)) : say.tooMany(MOST_ITEMS);
      },
    });
  }
}
