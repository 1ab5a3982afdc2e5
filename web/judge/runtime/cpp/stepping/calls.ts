// A program's open calls, and the variables that each of them can see.
import type { Note, Variables } from '../../notes.js';
import type { Item, Word } from './containers.js';
import type { ProgramMap, Variable } from './instrument.js';
import type { Place } from './places.js';
import { arrayOf, isScalar, type Type } from './types.js';
import type { Reader } from './values.js';

export interface Call {
  of: ProgramMap['functions'][number];
  /** The latest one. */
  place?: Place;
  /** Since its latest step. */
  passed: Place[];
  /** In the order of their declarations, each with the address that the program has given. */
  declared: [Variable, number][];
  /** Its variables as they were before their destructors began to run. */
  closed?: Scope;
}

export type Scope = Pick<Note, 'globals' | 'locals' | 'roles'>;
type Named = Item & Pick<Variable, 'name' | 'isParameter' | 'startsUnset'>;

const targetOf = (type: Type): Type => (type.kind === 'reference' && type.inner[0]) || type;

/** An array such as `int seen[n][n]` gets its size from hidden variables. */
function sized(type: Type, call: Call, word: Word): Type {
  const { kind, size, inner, count = 0 } = type;
  if (kind !== 'array' || size) return type;
  const [, address] = call.declared.find(([{ id }]) => id === count) ?? [];
  return arrayOf(sized(inner[0] as Type, call, word), address ? word(address) : Number(count) || 0);
}

export function declare(call: Call, variable: Variable, address: number, word: Word): void {
  const type = sized(variable.type, call, word);
  call.declared.push([type === variable.type ? variable : { ...variable, type }, address]);
}

/** A lambda's captures count as its variables. */
function localsOf({ declared, place }: Call, word: Word): Named[] {
  return declared.flatMap(([variable, start]): Named[] => {
    if (!place?.scopes.includes(variable.scope ?? '') || (variable.pad && variable.pad !== place.pad))
      return [];
    const address = variable.path.reduce((at: number, step) => (step === null ? word(at) : at + step), start);
    const [owner] = variable.name === 'this' ? variable.type.inner : [];
    if (owner?.kind !== 'closure') return [{ ...variable, address }];
    return owner.fields.map(({ name, type, offset }) => ({
      name: name.replace('__this', 'this'),
      type,
      address: word(address) + offset,
      isParameter: true,
      startsUnset: false,
    }));
  });
}

function roleOf({ type, isParameter }: Named): 'copy' | 'reference' | undefined {
  // A name of a structured binding is a `&&` to a part of its own copy.
  if (type.kind === 'reference') return type.name === '&' ? 'reference' : undefined;
  return isParameter && !isScalar(type) && type.kind !== 'pointer' ? 'copy' : undefined;
}

/** A parameter such as `bool seen[][25]` is a pointer, and stands for the array that it was given. */
function shownFor(variable: Named, arrays: () => Item[], word: Word): Item {
  const { name, type, address, isParameter } = variable;
  if (type.kind !== 'pointer' || !isParameter || name === 'this') return variable;
  const isGiven = (array: Item): boolean =>
    array.address === word(address) &&
    array.type.kind === 'array' &&
    array.type.inner[0]?.size === type.inner[0]?.size;
  return arrays().find(isGiven) ?? variable;
}

export function scopeOf(
  call: Call,
  callers: Call[],
  globals: (Variable & Item)[],
  reader: Reader,
  word: Word,
): Scope {
  const arrays = (): Item[] => [...globals, ...callers.flatMap((caller) => localsOf(caller, word))];
  const { line = 0, scopes = [] } = call.place ?? {};
  const known = globals.filter((variable) => variable.line <= line);
  const statics = known.filter(({ scope }) => scope && scopes.includes(scope));
  const isShown = ({ name, type }: Named): boolean =>
    /^(?!__)./.test(name) && targetOf(type).kind !== 'closure';
  // Of two with one name, the inner one comes later, and hides the other.
  const locals = [...statics, ...localsOf(call, word)].filter(isShown);
  const read = (all: Named[]): Variables =>
    Object.fromEntries(
      all.map((each) => [each.name, reader.read(shownFor(each, arrays, word), each.startsUnset)]),
    );
  return {
    locals: read(locals),
    globals: read(known.filter((variable) => !variable.scope && isShown(variable))),
    roles: Object.fromEntries(locals.map((each) => [each.name, roleOf(each)])) as Scope['roles'],
  };
}
