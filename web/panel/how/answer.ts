/** The contest output without its wording: the count on its last line, or else that line without its stop. */
export function answerIn(output: string): string {
  const line = output.trim().split('\n').at(-1) ?? '';
  return /\d+/.exec(line)?.[0] ?? line.replace(/\.$/, '');
}
