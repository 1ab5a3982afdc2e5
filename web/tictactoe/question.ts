// The protocol as an exercise. The evidence for a count is one of its games.
import type { Context, Question } from '../panel/puzzle.js';
import { textsIn } from './locales/index.js';
import type { ProtocolExplanation } from './results.js';

export function question(
  { answer, words, moves }: Context<ProtocolExplanation>,
  evidence: boolean,
): Question {
  const say = textsIn(words);
  const { verdict, masterly, total } = answer;
  const unproven = (given: string): boolean => evidence && Number(given) > 0 && moves.found.length === 0;
  return {
    prompt: say.question,
    verdicts: [
      ['invalid', say.invalid],
      ['unfinished', say.unfinished],
      ['finished', say.finished],
    ],
    countWith: 'finished',
    right: verdict === 'finished' ? `${masterly}` : verdict,
    lacks: (given) => (unproven(given) ? say.showGame : undefined),
    // Where every game is masterly, their total would be the answer.
    hints: () => [say.firstHint, say.turnHint, total > masterly ? say.totalHint(total) : say.orderHint],
  };
}
