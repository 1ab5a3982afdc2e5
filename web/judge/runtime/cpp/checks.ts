// What a program calls when it has gone wrong: the sanitizer's checks, the library's, and start.cpp.
import type { Problem } from '../types.js';
import type { Memory } from './memory.js';

/** `place` has the calls that were open, from which the line can be found later. */
export type Fault = Problem & { place?: unknown };

/** Takes a fault after which the program goes on. Only the first is described. */
export type Noted = (describe: () => Fault) => void;

export class Failed extends Error {
  constructor(readonly fault: Fault) {
    super();
  }
}

/** As start.cpp numbers them. */
const UNCAUGHT = ['memory', 'index', 'exception'] as const;

/** `noted` gets each index out of range. */
export function checksOf(
  memory: Memory,
  noted: Noted,
  onThrow?: () => void,
): Record<string, (...values: never) => void> {
  let thrownAt: Error | undefined;
  const fail = (fault: Fault): never => {
    throw new Failed(fault);
  };
  // The sanitizer's data begins with a file's name and a line. The types involved follow.
  const lineIn = (data: bigint): number => memory.view(data).getUint32(8, true);
  const failing = (kind: Problem['kind']) => (data: bigint) => fail({ kind, text: '', line: lineIn(data) });

  function describeIndex(data: bigint, value: bigint): Fault {
    const [array, indexType] = [memory.word(data, 2), memory.word(data, 3)];
    const traits = memory.view(indexType).getUint16(2, true);
    const index = traits & 1 ? BigInt.asIntN(1 << (traits >> 1), value) : BigInt.asUintN(64, value);
    return { kind: 'index', text: `index ${index} in ${memory.text(array + BigInt(4))}`, line: lineIn(data) };
  }

  return {
    __ubsan_handle_type_mismatch_v1_abort: failing('null'),
    __ubsan_handle_missing_return: failing('no-return'),
    __ubsan_handle_divrem_overflow_abort: failing('division'),
    __ubsan_handle_out_of_bounds: (data: bigint, index: bigint) => noted(() => describeIndex(data, index)),
    __judge_check_failed: (message: bigint) =>
      noted(() => ({
        kind: 'index',
        text: memory
          .text(message)
          .replace(/^.* failed: /, '')
          .trim(),
        place: new Error(),
      })),
    __judge_throwing() {
      thrownAt = new Error();
      onThrow?.();
    },
    __judge_uncaught: (kind: number, message: bigint) =>
      fail({ kind: UNCAUGHT[kind] ?? 'exception', text: memory.text(message), place: thrownAt }),
    __assert_fail: (condition: bigint, file: bigint, line: number) =>
      fail({
        kind: 'assertion',
        text: memory.text(condition),
        line: memory.text(file) === 'main.cpp' ? line : undefined,
      }),
    abort: () => fail({ kind: 'trap', text: 'abort()', place: new Error() }),
  };
}

export const CHECK_NAMES = Object.keys(checksOf(undefined as never, () => {}));
