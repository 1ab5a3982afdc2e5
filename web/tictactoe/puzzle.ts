// Masterly tic-tac-toe, as the panel sees it.
import { html } from 'lit';
import { examplesOf } from '../panel/examples.js';
import { how } from '../panel/how/how.js';
import type { Puzzle } from '../panel/puzzle.js';
import { ask } from '../solver/client.js';
import { button } from '../ui/controls.js';
import { boardScene } from './draw.js';
import { editor } from './editor.js';
import { EXAMPLES } from './examples.js';
import { boardOf, format } from './format.js';
import { methods } from './how.js';
import { textsIn } from './locales/index.js';
import { material } from './material.js';
import { play, solutionsIn } from './play.js';
import { question } from './question.js';
import type { ProtocolExplanation } from './results.js';
import { marksOf, reasonFor, why } from './why.js';

export const tictactoe: Puzzle<ProtocolExplanation> = {
  format,
  editor,
  material,
  views: { why, how: (context) => how(context, methods), play },
  textsIn,
  examples: examplesOf(EXAMPLES, (words) => textsIn(words).examples),
  solve: (text, _options, how) => ask('explainProtocol', [text], how),
  boardIn: ({ cells }) => boardOf(cells),
  holdsText: (grid, text) =>
    grid.cells.every((cell) => format.alphabet.includes(cell)) && format.write(grid).trim() === text.trim(),
  scene: (grid, words, answer) => boardScene(grid, words, answer && marksOf(answer)),

  summary(context) {
    const { answer, words, editable, editText, shows } = context;
    const say = textsIn(words);
    const reason = reasonFor(context);
    if (answer.verdict === 'finished')
      return { headline: say.games(answer.masterly), detail: reason, tone: 'plain' };
    if (answer.verdict === 'unfinished') return { headline: say.unfinished, detail: reason, tone: 'plain' };
    const corrected =
      editable && (shows('tools') || shows('text')) && 'corrected' in answer.reason
        ? answer.reason.corrected
        : '';
    const offer = corrected && button(say.correct(corrected), () => editText(`${corrected}\n`));
    return { headline: say.invalid, detail: offer ? html`${reason} ${offer}` : reason, tone: 'bad' };
  },

  translate: methods.translate,
  workings: play,
  solutionsIn,
  question,
};
