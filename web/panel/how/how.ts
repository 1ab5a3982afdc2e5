// The How view, for any puzzle: it steps through one method on the board, beside the method's program. The
// choice is the method's name. Step 0 explains the idea, and the others are those of the trace.

import { facts } from '../../solver/facts.js';
import { failure, type MethodName, type PuzzleName, type Steps } from '../../solver/results.js';
import type { Context, Presentation, Shown } from '../puzzle.js';
import type { Answered } from '../state/session.js';
import { answerIn } from './answer.js';
import { type ListingChoice, renderLanguageSwitch, renderListing } from './listing.js';
import type { Methods } from './methods.js';
import { doubtAbout, REVEALED, renderRace, summaryOf } from './race.js';

const STEPS_SHOWN = 4000;

export function how<Name extends PuzzleName, Answer extends Answered>(
  context: Context<Answer>,
  methods: Methods<Name, Answer>,
): Shown {
  const { words, text, choice, queries, navigation } = context;
  const { puzzle } = methods;
  const names = Object.keys(facts.puzzles[puzzle].methods) as MethodName<Name>[];
  const method = names.find((name) => !choice || name === choice);
  if (!method) return failure('bad-argument', choice, names.join(' or '));
  const options = { method, count: STEPS_SHOWN, lang: context.wording };
  const trace = queries.at(`steps ${method}`, 'traceStart', puzzle, text, options);
  if (trace?.ok === false) return trace;

  const all = (trace?.steps ?? []) as Steps[Name][];
  const steps = all.filter((step) => !methods.passesOver?.(step));
  const unsound = methods.unsound?.method === method ? methods.unsound : undefined;
  const mistake = (unsound?.mistakeIn(steps) ?? -1) + 1;
  const jumps = methods.jumpsIn(steps, method, words).filter(({ index }) => index >= 0);
  const texts = methods.textsIn(words).methods;
  const before = names[names.indexOf(method) - 1];
  const listing: ListingChoice = {
    language: context.language,
    lines: context.lines,
    programs: methods.programs,
    method,
    before,
    panel: navigation,
  };
  const idea = `${texts[method].idea} ${before ? words.how.signed(texts[before].name) : ''}`;
  const outcome = (): string => {
    const given = answerIn(trace?.output ?? '');
    const translation = methods.translate?.(words, context.answer);
    return [words.how.prints(given), translation, doubtAbout(context, given, unsound !== undefined)]
      .filter(Boolean)
      .join(' ');
  };
  const at = (step: number): Presentation => {
    const latest = steps[step - 1];
    const past = latest ? all.slice(0, all.indexOf(latest) + 1) : [];
    const drawn = methods.draw(context, past, method);
    const cutShort = step === steps.length && latest?.kind !== 'answer' ? words.how.cutShort(step) : '';
    const sentence = latest?.kind === 'answer' ? outcome() : drawn.caption;
    const tag = latest && (methods.tagOf?.(latest) ?? latest.kind);
    if (unsound && latest && step >= (mistake || steps.length)) navigation.notes[REVEALED] = 'yes';
    return {
      ...drawn,
      caption: latest ? `${sentence} ${cutShort}` : idea,
      summary: summaryOf(context, methods, method),
      choices: context.shows('methods')
        ? renderRace(context, methods, { names, chosen: method, jumps })
        : undefined,
      details: [
        context.shows('details') ? renderLanguageSwitch(listing, words) : undefined,
        renderListing(listing, tag),
      ],
    };
  };
  return { last: steps.length, pace: () => 900, stops: mistake ? [mistake] : [], provisional: !trace, at };
}
