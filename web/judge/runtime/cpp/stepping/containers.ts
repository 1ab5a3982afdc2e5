// Where the items of the library's containers lie. The offsets are those of the libc++ that the judge ships.
import type { Collection } from '../../notes.js';
import type { Type } from './types.js';

/** A value in memory. A bit of a `vector<bool>` has a fraction in its address, and `bits`. */
export interface Item {
  type: Type;
  address: number;
  bits?: number;
}

export interface Contents extends Omit<Collection, 'items'> {
  /** For a map, a key and its value in turn. Garbage may make it endless. */
  items: Iterable<Item>;
}

/** Reads a pointer or a size. */
export type Word = (address: number) => number;

const BIT: Type = { kind: 'unsigned', name: '', size: 1, alignment: 1, inner: [], fields: [] };
/** A tree's node begins with three links and a colour, and a hash table's with a link and a hash. */
const NODE_HEADS = { tree: 25, table: 16 };
const DEEPEST_TREE = 128;

const aligned = (offset: number, alignment: number): number => Math.ceil(offset / alignment) * alignment;

function* counted(size: number, itemAt: (index: number) => Item): Iterable<Item> {
  for (let index = 0; index < size; index++) yield itemAt(index);
}

function listOf(size: number, itemAt: (index: number) => Item, name?: string): Contents {
  if (!Number.isSafeInteger(size) || size < 0) throw new RangeError('This is no container');
  return { kind: 'list', name, size, items: counted(size, itemAt) };
}

export const arrayAt = (type: Type, start: number, size: number): Contents =>
  listOf(size, (index) => ({ type, address: start + index * type.size }));

const bitsAt = (type: Type, start: number, size: number, name?: string): Contents =>
  listOf(size, (index) => ({ type, address: start + index / 8, bits: 1 }), name);

function dequeAt(type: Type, address: number, word: Word): Contents {
  const [blocks, first] = [word(address + 8), word(address + 32)];
  const perBlock = type.size < 256 ? Math.floor(4096 / type.size) : 16;
  const itemAt = (index: number): Item => {
    const block = word(blocks + 8 * Math.floor((first + index) / perBlock));
    return { type, address: block + ((first + index) % perBlock) * type.size };
  };
  return listOf(word(address + 40), itemAt, 'deque');
}

function* treeNodes(node: number, word: Word, depth = 0): Iterable<number> {
  if (!node) return;
  if (depth > DEEPEST_TREE) throw new RangeError('This is no tree');
  yield* treeNodes(word(node), word, depth + 1);
  yield node;
  yield* treeNodes(word(node + 8), word, depth + 1);
}

function* tableNodes(first: number, word: Word): Iterable<number> {
  for (let node = first; node; node = word(node)) yield node;
}

function setOrMapAt({ name, inner }: Type, address: number, word: Word): Contents {
  const isTable = name.startsWith('unordered');
  const nodes = isTable ? tableNodes(word(address + 16), word) : treeNodes(word(address + 8), word);
  const start = aligned(
    NODE_HEADS[isTable ? 'table' : 'tree'],
    Math.max(...inner.map((each) => each.alignment)),
  );
  function* items(): Iterable<Item> {
    for (const node of nodes) {
      let offset = start;
      for (const type of inner) {
        offset = aligned(offset, type.alignment);
        yield { type, address: node + offset };
        offset += type.size;
      }
    }
  }
  const kind = inner.length === 2 ? 'map' : 'set';
  return {
    kind,
    name: name === kind ? undefined : name,
    size: word(address + (isTable ? 24 : 16)),
    items: items(),
  };
}

/** The address and the length of a string's letters. A short one keeps them in itself. */
export function lettersAt(address: number, view: DataView, word: Word): [number, number] {
  const last = view.getUint8(address + 23);
  return last & 0x80 ? [word(address), word(address + 8)] : [address, last];
}

/** Of any container but a string and an `array`. */
export function contentsAt(container: Type, address: number, word: Word): Contents {
  const { name, inner, fields, count } = container;
  const [type = BIT] = inner;
  const items = fields.map((field) => ({ type: field.type, address: address + field.offset }));
  switch (name) {
    case 'vector':
      if (type.kind === 'boolean') return bitsAt(type, word(address), word(address + 8));
      return arrayAt(type, word(address), (word(address + 8) - word(address)) / type.size);
    case 'deque':
      return dequeAt(type, address, word);
    case 'bitset':
      return bitsAt(BIT, address, Number(count), name);
    case 'pair':
    case 'tuple':
      return { kind: 'tuple', size: items.length, items };
    case 'queue':
    case 'stack':
    case 'priority_queue':
      // Each only wraps another container, which is its first field.
      return { ...contentsAt(fields[0]?.type ?? BIT, address, word), name };
    default:
      if (!/(set|map)$/.test(name)) throw new RangeError('This container is not known');
      return setOrMapAt(container, address, word);
  }
}
