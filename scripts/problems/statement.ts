// A puzzle's English statement in LaTeX, from the texts that the page shows.
import * as maze from '../../web/maze/locales/en.js';
import * as ships from '../../web/ships/locales/en.js';
import type { PuzzleName } from '../../web/solver/results.js';
import * as tictactoe from '../../web/tictactoe/locales/en.js';

const TEXTS = { tictactoe, maze, ships };

const SYMBOLS: Record<string, string> = {
  '×': '$\\times$',
  '≤': '$\\le$',
  '“': '``',
  '”': "''",
  '’': "'",
  '\\': '\\textbackslash{}',
  '^': '\\textasciicircum{}',
  '~': '\\textasciitilde{}',
};

const latex = (text: string): string =>
  text.replace(/[#$%&_{}×≤“”’\\^~]/g, (symbol) => SYMBOLS[symbol] ?? `\\${symbol}`);

export function statementOf(puzzle: PuzzleName): { title: string; source: string; tex: string } {
  const { title } = TEXTS[puzzle].en;
  const { source, rules, input, output, limits } = TEXTS[puzzle].enPaper;
  // These judges give a program no files.
  const withStreams = (text: string): string =>
    latex(text.replace('desum.in', 'standard input').replace('in desum.out', 'on standard output'));
  const paragraphs = [
    `\\problemname{${latex(title)}}`,
    ...rules.map(latex),
    '\\section*{Input}',
    withStreams(input),
    '\\section*{Output}',
    withStreams(output),
    '\\section*{Limits}',
    latex(limits),
  ];
  return { title, source, tex: `${paragraphs.join('\n\n')}\n` };
}
