// The texts of the checker. The other languages must have every key that this has.

export const en = {
  puzzle: 'Puzzle',
  title: 'Check my program',
  intro:
    'Paste an input and what your program printed for it. White space at the ends of lines does not matter, nor does the language of a ships verdict.',
  output: 'Your program’s output',
  compare: 'Compare',
  agrees: 'Your output is right.',
  differs: (line: number): string => `The first difference is on line ${line} of the output.`,
  expected: 'Expected',
  found: 'Your program',
  nothing: 'nothing: the output has ended',
  blank: 'a blank line',
  spacesDiffer: 'The two lines differ only in their spaces, shown here as ␣.',
  switchTo: (title: string): string => `Check it as ${title}`,
  open: 'Open this puzzle with its proof',
  tests: 'Download the tests',
  problem: 'Download a problem package for Kattis or DOMjudge',
  stress: 'To search for a failing input automatically, use the command:',
};
