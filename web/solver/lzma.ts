// An LZMA decoder, for the module that scripts/after-link.mjs packs. Browsers have only deflate
// built in, which leaves the module a seventh larger. It follows the LZMA SDK's specification.

/** How many high bits of the previous byte choose the model of a literal: LZMA's `lc`. */
const CONTEXT_BITS = 3;
/** The states below this one follow a literal, and the others a match. */
const LITERAL_STATES = 7;
const STATES = 12;
const SHORTEST_MATCH = 2;
const PROBABILITY_BITS = 11;
const CERTAIN = 1 << PROBABILITY_BITS;
const ADAPTATION_SHIFT = 5;

/** For each context, the probability that the next bit is 0. */
type Model = Uint16Array;

const newModel = (contexts: number): Model => new Uint16Array(contexts).fill(CERTAIN / 2);

class RangeDecoder {
  // These two are unsigned, but held as signed, which engines keep in registers.
  private range = -1;
  private code = 0;
  private position = 0;

  constructor(private readonly input: string) {
    while (this.position < 5) this.shiftIn();
  }

  bit(model: Model, context: number): number {
    const probability = model[context] as number;
    const bound = Math.imul(this.range >>> PROBABILITY_BITS, probability);
    const bit = this.split(bound, (this.range - bound) | 0);
    model[context] = bit
      ? probability - (probability >> ADAPTATION_SHIFT)
      : probability + ((CERTAIN - probability) >> ADAPTATION_SHIFT);
    return bit;
  }

  /** A number whose bits are as likely to be 0 as 1. */
  plain(bits: number): number {
    let value = 0;
    for (let i = 0; i < bits; i++) value = value * 2 + this.split(this.range >>> 1, this.range >>> 1);
    return value;
  }

  /** A number, from its highest bit. The context of each bit is `base` plus its node in a binary tree. */
  tree(model: Model, base: number, bits: number): number {
    let node = 1;
    for (let i = 0; i < bits; i++) node = node * 2 + this.bit(model, base + node);
    return node - (1 << bits);
  }

  /** The same, from its lowest bit. */
  reversedTree(model: Model, base: number, bits: number): number {
    const reversed = this.tree(model, base, bits);
    let value = 0;
    for (let i = 0; i < bits; i++) value = value * 2 + ((reversed >> i) & 1);
    return value;
  }

  /** Narrows the range to its lower part, for a 0, or to its upper part, for a 1. */
  private split(lower: number, upper: number): number {
    const bit = this.code >>> 0 < lower >>> 0 ? 0 : 1;
    if (bit) this.code = (this.code - lower) | 0;
    this.range = bit ? upper : lower;
    if (this.range >>> 24 === 0) {
      this.range <<= 8;
      this.shiftIn();
    }
    return bit;
  }

  private shiftIn(): void {
    this.code = (this.code << 8) | this.input.charCodeAt(this.position++);
  }
}

/** Decodes `size` bytes of raw LZMA with lc=3, lp=0 and pb=0. `input` has a byte in each character. */
export function decodeLzma(input: string, size: number): Uint8Array<ArrayBuffer> {
  const decoder = new RangeDecoder(input);
  const isMatch = newModel(STATES);
  const isRepeat = newModel(STATES);
  const isOlder = newModel(3 * STATES);
  const isLong = newModel(STATES);
  const literals = newModel(0x300 << CONTEXT_BITS);
  const matchLengths = newModel(16 + 256);
  const repeatLengths = newModel(16 + 256);
  const slots = newModel(4 * 64);
  const nearBits = newModel(128);
  const farBits = newModel(16);

  /** After a match, the bits of the byte that would have continued it are context, while they agree. */
  function literal(previous: number, expected: number | undefined): number {
    const base = 0x300 * (previous >> (8 - CONTEXT_BITS));
    let node = 1;
    for (let shift = 7; shift >= 0; shift--) {
      const agrees = expected !== undefined && (0x100 | expected) >> (shift + 1) === node;
      node =
        node * 2 + decoder.bit(literals, base + node + (agrees ? 0x100 << ((expected >> shift) & 1) : 0));
    }
    return node - 0x100;
  }

  /** The contexts 0 and 8, which the trees leave free, choose among the trees. */
  function length(model: Model): number {
    if (!decoder.bit(model, 0)) return SHORTEST_MATCH + decoder.tree(model, 0, 3);
    if (!decoder.bit(model, 8)) return SHORTEST_MATCH + 8 + decoder.tree(model, 8, 3);
    return SHORTEST_MATCH + 16 + decoder.tree(model, 16, 8);
  }

  /** How many bytes lie between a match and its source. A slot gives the two highest bits and their place. */
  function gap(matchLength: number): number {
    const slot = decoder.tree(slots, 64 * Math.min(matchLength - SHORTEST_MATCH, 3), 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    const least = (2 | (slot & 1)) << bits;
    if (slot < 14) return least + decoder.reversedTree(nearBits, least - slot, bits);
    return least + 16 * decoder.plain(bits - 4) + decoder.reversedTree(farBits, 0, 4);
  }

  const output = new Uint8Array(size);
  const recentGaps: [number, ...number[]] = [0, 0, 0, 0];
  /** Puts `latest` first, in place of the gap at `age`. */
  function remember(latest: number, age: number): void {
    for (let i = age; i > 0; i--) recentGaps[i] = recentGaps[i - 1] as number;
    recentGaps[0] = latest;
  }

  for (let end = 0, state = 0; end < size; ) {
    const afterLiteral = state < LITERAL_STATES;
    let count = 0;
    if (!decoder.bit(isMatch, state)) {
      const expected = afterLiteral ? undefined : output[end - 1 - recentGaps[0]];
      output[end] = literal(output[end - 1] ?? 0, expected);
      end++;
      state = state < 10 ? Math.max(state - 3, 0) : state - 6;
    } else if (!decoder.bit(isRepeat, state)) {
      count = length(matchLengths);
      remember(gap(count), 3);
      state = afterLiteral ? 7 : 10;
    } else {
      let age = 0;
      while (age < 3 && decoder.bit(isOlder, age * STATES + state)) age++;
      remember(recentGaps[age] as number, age);
      count = age > 0 || decoder.bit(isLong, state) ? length(repeatLengths) : 1;
      if (!afterLiteral) state = 11;
      else state = count > 1 ? 8 : 9;
    }
    for (; count > 0; count--, end++) output[end] = output[end - 1 - recentGaps[0]] as number;
  }
  return output;
}
