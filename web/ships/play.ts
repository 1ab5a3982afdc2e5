// The Play view: shots at an opponent who wins whenever it can, and the layouts that survive them.
import { html } from 'lit';
import { type Grid, indexOf, placeOf } from '../board/grid.js';
import { moveButtons } from '../panel/move-buttons.js';
import type { Context, Presentation, Shown } from '../panel/puzzle.js';
import { facts } from '../solver/facts.js';
import { button, type Markup, numbers, select } from '../ui/controls.js';
import { gridScene } from './draw.js';
import { format } from './format.js';
import { renderFleets } from './layouts.js';
import { textsIn } from './locales/index.js';
import { matchOf, NO_SHOTS, shotsIn, standing, withShot } from './match.js';
import type { Layout, Match, ShipsAnswer } from './results.js';
import { censusInWords } from './why.js';

type ShipsContext = Context<ShipsAnswer>;

const MOST_SHOWN = 12;

function survivors(
  { words, queries }: ShipsContext,
  uncovered: Grid,
): { layouts: Layout[]; details: Markup } {
  const say = textsIn(words);
  const text = format.write(uncovered);
  const listed = queries.get('listLayouts', text, { most: MOST_SHOWN });
  if (!listed?.ok) return { layouts: [], details: html`` };
  const { layouts, complete } = listed;
  const census = complete ? undefined : queries.get('countLayouts', text);
  const counted = census?.ok ? `${censusInWords(words, census)} ${say.someShown}` : say.counting;
  const sentence = complete ? say.layoutsFit(layouts.length) : counted;
  return {
    layouts,
    details: [renderFleets(words, uncovered, layouts), html`<p class="hint">${sentence}</p>`],
  };
}

function hintOf({ words, queries, text }: ShipsContext, notation: string, { hint, blunder }: Match): string {
  const say = textsIn(words);
  const shot = shotsIn(notation)[blunder ?? -1];
  if (hint) return say.safeShot(placeOf(words, hint));
  if (shot) return say.blunder((blunder ?? 0) + 1, placeOf(words, shot));
  const fewest = queries.get('fewestMisses', text);
  if (!fewest?.ok) return words.working;
  return fewest.misses === null ? say.hopeless : say.needsMisses(fewest.misses);
}

export function play(context: ShipsContext): Shown {
  const { words, grid, text, answer, queries, navigation, moves } = context;
  const say = textsIn(words);
  if (answer.verdict === 'impossible') return { scene: gridScene(grid, words), caption: say.nothingToPlay };

  const notation = context.choice || NO_SHOTS;
  const match = queries.get('playShips', ...matchOf(text, notation));
  if (!match?.ok) return match;

  const { status, hint, blunder } = match;
  const { uncovered, latest, sentence } = standing(words, grid, notation, match);
  const { layouts, details } = survivors(context, uncovered);
  const playing = status === 'playing';
  const hinted = navigation.notes.hint === notation && playing && !queries.stale;
  const advice = hinted || status === 'lost' ? hintOf(context, notation, match) : '';
  const target = hinted || status === 'lost' ? (hint ?? shotsIn(notation)[blunder ?? -1]) : undefined;
  const fleet = playing || queries.stale ? undefined : layouts[0];
  const misses = shotsIn(notation).filter((_, index) => !match.hits[index]);

  const fire = (index: number): void =>
    moves.propose('playShips', (before) => {
      const after = withShot(before, grid, index);
      return [after, matchOf(text, after)];
    });
  const askHint = (): void => {
    navigation.note('hint', notation);
    context.scrollToBoard();
  };
  const allowed = Number(notation[0]);
  const earlier = latest.length ? notation.slice(0, -2) : undefined;
  const tones: Record<Match['status'], Presentation['tone']> = {
    playing: undefined,
    won: 'good',
    lost: 'bad',
  };
  return {
    scene: gridScene(uncovered, words, { fleet, target, marked: playing ? latest : misses }),
    caption: hinted ? advice : status === 'lost' ? `${sentence} ${say.revealed} ${advice}` : sentence,
    tone: tones[status],
    follow: target && indexOf(grid, target),
    earlier,
    handlers: playing ? { press: fire } : {},
    controls: [
      select(say.misses, allowed, numbers(0, facts.puzzles.ships.mostMisses), (count) =>
        moves.go(`${count}`),
      ),
      playing ? button(words.hint, askHint) : [],
      moveButtons(context, { earlier, start: `${allowed}`, urgent: !playing }),
    ],
    details,
  };
}
