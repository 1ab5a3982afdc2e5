// Reads one step's values from a program's memory, as a debugger does. None of the program's code is run.
import { type Collection, LONGEST_TEXT, MOST_ITEMS, type Value } from '../../notes.js';
import { arrayAt, type Contents, contentsAt, type Item, lettersAt } from './containers.js';
import { Footprint, type Objects } from './objects.js';
import { countedFromUnset, cTextAt, holdsPattern, scalarAt, textAt } from './scalars.js';
import { isScalar, type Type } from './types.js';

/** Of a table, by dimension. The first two have room for the largest board and a border. */
const MOST_IN_TABLE = [32, 32, 4, 2];
const MOST_NESTING = 20;
/** They take about the same time. */
const BYTES_COMPARED_FOR_A_VALUE = 100;
const UNSET: Value = { unset: true };

const isUnset = (value: Value): boolean => value === UNSET;
const isRow = ({ kind, name }: Type): boolean =>
  kind === 'array' || (kind === 'container' && !['pair', 'tuple', 'basic_string'].includes(name));

/** Once it has a value, its first bytes have one. The parts of any other type are looked at one by one. */
const isAlwaysFilled = ({ kind, fields }: Type): boolean =>
  !['array', 'struct', 'closure', 'other'].includes(kind) && !fields.length;

interface Way {
  /** Only what began without a value, or is reached through a reference, is searched for the pattern. */
  mayBeUnset: boolean;
  /** In how many rows it is an item. */
  dimension: number;
  nesting: number;
}

export class Reader {
  /** The objects that differ from when they were last read. */
  readonly changed: Record<number, Collection> = {};

  private readonly memory: Uint8Array;
  /** These three are of the variable that is being read. */
  private readonly seen = new Map<number, Value>();
  private footprint = new Footprint();
  private followed = 0;

  constructor(
    private readonly view: DataView,
    private readonly objects: Objects,
  ) {
    this.memory = new Uint8Array(view.buffer);
  }

  /** What cannot be read, such as a container that has been destroyed, gets its type's name. */
  read(item: Item, mayBeUnset: boolean): Value {
    const known = this.objects.at(item);
    this.objects.work += (known.footprint?.size ?? 0) / BYTES_COMPARED_FOR_A_VALUE;
    if (!isScalar(item.type) && known.footprint?.holds(this.memory)) return known.footprint.value;
    const footprint = new Footprint();
    Object.assign(this, { footprint, followed: 0 });
    this.seen.clear();
    try {
      footprint.value = this.value(item, { mayBeUnset, dimension: 0, nesting: 0 }, true);
      known.footprint = footprint;
      return footprint.value;
    } catch (error) {
      if (error instanceof RangeError) return { text: `<${item.type.name}>` };
      throw error;
    }
  }

  private readonly word = (address: number): number => {
    this.footprint.addBytes(this.memory, address, 8);
    return this.view.getUint32(address, true) + this.view.getUint32(address + 4, true) * 2 ** 32;
  };

  private text(address: number, length: number): Value {
    // With the zero that ends it.
    this.footprint.addBytes(this.memory, address, Math.min(length + 1, LONGEST_TEXT));
    return textAt(this.view, address, length);
  }

  /** Only what `hasIdentity`, and a table's row, is an object of its own. */
  private value(item: Item, way: Way, hasIdentity = false): Value {
    const { view } = this;
    const { type, address } = item;
    const { kind, name, fields, inner } = type;
    const isLetters = kind === 'array' && inner[0]?.kind === 'char';
    this.objects.work++;
    if (isLetters || isAlwaysFilled(type))
      this.footprint.addBytes(this.memory, Math.floor(address), Math.min(type.size, LONGEST_TEXT));
    if (way.mayBeUnset && !item.bits && isAlwaysFilled(type) && holdsPattern(view, item)) return UNSET;
    if (isScalar(type)) return (way.mayBeUnset && countedFromUnset(view, item)) || scalarAt(view, item);
    if (kind === 'other' || kind === 'closure') return { text: `<${name || 'lambda'}>` };
    if (kind === 'pointer' || kind === 'reference') return this.target(item, way);
    if (kind === 'container' && name === 'basic_string')
      return inner[0]?.size === 1 ? this.text(...lettersAt(address, view, this.word)) : { text: '<wstring>' };
    if (kind === 'container' && name === 'array' && fields[0])
      return this.value({ type: fields[0].type, address }, way, hasIdentity);
    const text = isLetters ? cTextAt(view, address, type.size) : undefined;
    if (text !== undefined) return text;
    if (way.nesting > MOST_NESTING) return { text: '…' };
    return hasIdentity || isRow(type) ? this.object(item, way) : this.collection(item, way);
  }

  private target({ type, address }: Item, way: Way): Value {
    const target = { type: type.inner[0] as Type, address: this.word(address) };
    if (!target.address) return { text: 'nullptr' };
    // The pattern is a likely value for an unsigned number.
    const further = { mayBeUnset: target.type.kind !== 'unsigned', dimension: 0, nesting: way.nesting + 1 };
    if (type.kind === 'reference') return this.value(target, further, true);
    if (target.type.kind === 'struct' && this.followed++ < MOST_ITEMS)
      return this.value(target, further, true);
    if (target.type.kind !== 'char') return { text: `<${type.name}>` };
    return this.text(target.address, this.memory.indexOf(0, target.address) - target.address);
  }

  private object(item: Item, way: Way): Value {
    const known = this.objects.at(item);
    const { ref } = known;
    const seen = this.seen.get(ref);
    if (seen) return seen;
    this.seen.set(ref, { ref });
    const collection = this.collection(item, way);
    if (isUnset(collection)) this.seen.set(ref, UNSET);
    const json = JSON.stringify(collection);
    if (json !== known.json && !isUnset(collection)) this.changed[ref] = collection as Collection;
    known.json = json;
    this.footprint.addObject(known);
    return this.seen.get(ref) as Value;
  }

  private collection(item: Item, way: Way): Value {
    const { type } = item;
    const { items: places, ...head } = this.contentsOf(item);
    const isTable = isRow(type) && (way.dimension > 0 || type.inner.some(isRow));
    const most = (isTable ? (MOST_IN_TABLE[way.dimension] ?? 1) : MOST_ITEMS) * (head.kind === 'map' ? 2 : 1);
    const inside = {
      // A container's items are on the heap, which has no pattern.
      mayBeUnset: way.mayBeUnset && (type.kind !== 'container' || head.kind === 'tuple'),
      dimension: way.dimension + (isRow(type) ? 1 : 0),
      nesting: way.nesting + 1,
    };
    const items: Value[] = [];
    for (const place of places) if (items.push(this.value(place, inside)) >= most) break;
    this.objects.work += 10;
    if (items.length && items.every(isUnset)) return UNSET;
    if (head.kind !== 'record') return { ...head, items };
    return { ...head, items: items.flatMap((value, index) => [type.fields[index]?.name ?? '', value]) };
  }

  private contentsOf({ type, address }: Item): Contents {
    const { kind, name, fields, inner, count } = type;
    if (kind === 'container') return contentsAt(type, address, this.word);
    if (kind === 'array') return arrayAt(inner[0] as Type, address, Number(count));
    const items = fields.map((field) => ({ ...field, address: address + field.offset }));
    return { kind: 'record', name, size: items.length, items };
  }
}
