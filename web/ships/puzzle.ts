// Ships, as the panel sees it.
import { html } from 'lit';
import { labelledFigure } from '../board/figure.js';
import { examplesOf } from '../panel/examples.js';
import { how } from '../panel/how/how.js';
import type { Context, Puzzle } from '../panel/puzzle.js';
import { ask } from '../solver/client.js';
import { button, type Markup } from '../ui/controls.js';
import { fleetPicture, gridScene } from './draw.js';
import { editor } from './editor.js';
import { EXAMPLES } from './examples.js';
import { question, solutionsIn, workings } from './exercise.js';
import { format } from './format.js';
import { methods } from './how.js';
import { textsIn } from './locales/index.js';
import { material } from './material.js';
import { play } from './play.js';
import { obstacleInWords } from './refutation.js';
import type { ShipsAnswer } from './results.js';
import { why } from './why.js';

/** The explanation under the verdict. It is computed separately, so that it never delays the verdict. */
function detailOf({ words, answer, queries, text, navigation, moves, shows }: Context<ShipsAnswer>): Markup {
  const say = textsIn(words);
  if (answer.verdict === 'impossible') {
    const explanation = queries.get('explainShips', text);
    return explanation?.ok && explanation.reason ? obstacleInWords(words, explanation.reason) : words.working;
  }
  const fewest = queries.get('fewestMisses', text);
  if (!fewest?.ok) return answer.verdict === 'yes' ? say.fewest[1] : say.tryingMore;
  const { misses } = fewest;
  if (misses === null) return say.noneWillDo;
  const playItOut = (): void => {
    if (!moves.now.startsWith(`${misses}`)) moves.go(`${misses}`);
    navigation.open('play');
  };
  const offer = button(say.playItOut, playItOut);
  const offers = answer.verdict === 'no' && (shows('tabs') || shows('player'));
  return html`${say.fewest[misses]} ${offers ? offer : ''}`;
}

export const ships: Puzzle<ShipsAnswer> = {
  format,
  editor,
  material,
  views: { why, how: (context) => how(context, methods), play },
  textsIn,
  examples: examplesOf(EXAMPLES, (words) => textsIn(words).examples),
  solve: (text, options, how) => ask('solveShips', [text, options], how),
  boardIn: ({ width, height, cells }) => ({ width, height, cells }),
  scene: (grid, words) => gridScene(grid, words),

  verdictName: (words, letter) => ({ y: words.yes, n: words.no, i: textsIn(words).noFleet })[letter],

  legend(queries, words) {
    const fleet = queries.get('shipShapes');
    return labelledFigure(
      textsIn(words).shapes,
      fleet?.ok ? fleetPicture(fleet.shapes) : undefined,
      'legend',
    );
  },

  summary: (context) => ({
    headline: textsIn(context.words).verdicts[context.answer.verdict],
    detail: detailOf(context),
    tone: context.answer.verdict === 'yes' ? 'good' : 'bad',
  }),

  workings,
  solutionsIn,
  question,
};
