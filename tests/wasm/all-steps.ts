import { call } from './engine';

const PAGE = 10_000;

/** A trace with every one of its steps, in English. */
export function wholeTrace(puzzle, input, method) {
  const page = (from) => call('trace', puzzle, input, { method, from, count: PAGE, lang: 'en' });
  const whole = page(0);
  for (let from = PAGE; from < whole.stepCount; from += PAGE) whole.steps.push(...page(from).steps);
  return whole;
}
