// The instructions of one function in LLVM code.

export interface Instruction {
  text: string;
  /** The label of its block. */
  block: string;
  /** Inside a `catch`, or a clean-up on an exception's way out, every call must name this pad. */
  pad?: { name: string; catches: boolean };
}

const PAD = /^ +(%\S+) = (catchswitch|catchpad|cleanuppad) within (\S+)/;

/** Each block is in the pad that it opens, or else in that of the blocks that lead to it. */
function assignPads(blocks: Map<string, Instruction[]>): void {
  const pads = new Map<string | undefined, Instruction['pad'] & { parent?: string }>();
  const reached = new Map<string, string | undefined>([['entry', undefined]]);
  for (const [block, inherited] of reached) {
    let current = inherited;
    for (const instruction of blocks.get(block) ?? []) {
      const { text } = instruction;
      const [, name, kind, parent] = PAD.exec(text) ?? [];
      if (name) pads.set(name, { name, catches: kind === 'catchpad', parent });
      current = name ?? current;
      instruction.pad = pads.get(current);
      // A `catchpad` is within a `catchswitch`, and `catchret` leaves both.
      if (/^ +catchret/.test(text)) current = pads.get(pads.get(current)?.parent)?.parent;
      for (const [, next = ''] of text.matchAll(/label %([\w.]+|"[^"]*")/g))
        if (!reached.has(next)) reached.set(next, current);
    }
  }
}

/** `body` is what stands between the function's braces. */
export function instructionsIn(body: string): Instruction[] {
  const blocks = new Map<string, Instruction[]>();
  let block = '';
  // An `invoke` and a `switch` take several lines.
  for (const text of body.split(/\n+(?! {4}i\d| +to label| +\])/).filter(Boolean)) {
    block = /^([\w.]+|"[^"]*"):/.exec(text)?.[1] ?? block;
    if (!blocks.has(block)) blocks.set(block, []);
    blocks.get(block)?.push({ text, block });
  }
  assignPads(blocks);
  return [...blocks.values()].flat();
}
