// How a program's types lie in memory, worked out from its debugging information.
import type { DebugInfo, Node } from './debug-info.js';

export interface Field {
  name: string;
  type: Type;
  /** In bytes, with a fraction for a bit-field. */
  offset: number;
  /** Of a bit-field. */
  bits?: number;
}

export type Scalar = 'signed' | 'unsigned' | 'float' | 'boolean' | 'char';

export interface Type {
  /** A `container` is a template of the library. A `closure` is a lambda, whose fields are its captures. */
  kind: Scalar | 'enum' | 'pointer' | 'reference' | 'array' | 'struct' | 'closure' | 'container' | 'other';
  /** A container's is its template's. */
  name: string;
  /** In bytes. */
  size: number;
  alignment: number;
  /** What it points to, its items, or a template's parameters. */
  inner: Type[];
  fields: Field[];
  /** Of an array or a bitset. For `int row[n]`, the hidden variable that holds `n`. */
  count?: number | string;
  /** An enum's names, by their numbers. */
  names?: Record<string, string>;
}

/** By template, the number of its parameters that are the types of its items. */
const CONTAINERS = new Map<string, number>([
  ...['basic_string', 'vector', 'deque', 'set', 'multiset', 'unordered_set', 'unordered_multiset'].map(
    (name) => [name, 1] as const,
  ),
  ...['map', 'multimap', 'unordered_map', 'unordered_multimap'].map((name) => [name, 2] as const),
  ...['array', 'pair', 'tuple', 'queue', 'stack', 'priority_queue', 'bitset'].map(
    (name) => [name, 0] as const,
  ),
]);
const WORD = 8;

const bytesOf = (bits?: string): number => Number(bits ?? 0) / 8;
const isAlias = ({ tag = '' }: Node): boolean => /typedef|(const|volatile|restrict)_type/.test(tag);
const isField = ({ tag, flags = '' }: Node): boolean =>
  /_member|_inheritance/.test(tag ?? '') && !/StaticMember|DIFlagVirtual/.test(flags);

export const isScalar = ({ kind }: Type): boolean =>
  ['signed', 'unsigned', 'float', 'boolean', 'char', 'enum'].includes(kind);

export function arrayOf(item: Type, count: number | string): Type {
  const size = typeof count === 'number' ? count * item.size : 0;
  return { kind: 'array', name: '', size, alignment: item.alignment, inner: [item], fields: [], count };
}

export class Types {
  private readonly known = new Map<string | undefined, Type>();

  constructor(private readonly info: DebugInfo) {}

  /** `alias` is the name that the program has used for it, such as `mt19937`. */
  of(id?: string, alias?: string): Type {
    const node = this.info.node(id);
    if (isAlias(node)) return this.of(node.baseType, alias ?? /^[^_].*/.exec(node.name ?? '')?.[0]);
    const known = this.known.get(id);
    if (known) return known;
    const [size, alignment] = [bytesOf(node.size), this.alignmentOf(node)];
    const plainName = node.name?.replace(/<.*/, '') ?? '';
    const type: Type = { kind: 'other', name: alias ?? plainName, size, alignment, inner: [], fields: [] };
    // First, since a struct may point to its own type.
    this.known.set(id, type);
    return Object.assign(type, this.detailsOf(node, plainName));
  }

  private detailsOf(node: Node, name: string): Partial<Type> {
    const { tag = '', baseType, encoding } = node;
    if (encoding) {
      const kind = name === 'char' ? name : /^DW_ATE_(signed|unsigned|float|boolean)/.exec(encoding)?.[1];
      return { kind: (kind as Scalar | undefined) ?? 'other' };
    }
    const elements = this.info.list(node.elements);
    if (/pointer_type|reference_type/.test(tag)) {
      const target = this.of(baseType);
      // The name tells `&&` from `&`.
      const name = tag.includes('pointer') ? `${target.name}*` : tag.includes('rvalue') ? '&&' : '&';
      return { kind: name.endsWith('*') ? 'pointer' : 'reference', name, size: WORD, inner: [target] };
    }
    if (tag.endsWith('array_type'))
      return elements.reduceRight(
        (item, { count = '0' }) => arrayOf(item, count.startsWith('!') ? count : Number(count)),
        this.of(baseType),
      );
    if (tag.endsWith('enumeration_type'))
      return { kind: 'enum', names: Object.fromEntries(elements.map((each) => [each.value, each.name])) };
    if (this.info.isStudents(node))
      return { kind: !name && tag.includes('class') ? 'closure' : 'struct', fields: this.fieldsOf(node) };
    const itemTypes = CONTAINERS.get(name);
    if (itemTypes === undefined || this.info.node(this.info.node(node.scope).scope).name !== 'std') return {};
    const parameters = this.info.list(node.templateParams);
    return {
      kind: 'container',
      name,
      inner: parameters.slice(0, itemTypes).map(({ type }) => this.of(type)),
      fields: itemTypes || name === 'bitset' ? [] : this.fieldsOf(node),
      count: Number(parameters[0]?.value?.split(' ')[1]),
    };
  }

  /** With those of its bases. A tuple keeps its items in the bases of its `__base_`. */
  private fieldsOf(node: Node, start = 0): Field[] {
    const members = this.info.list(node.elements).filter(isField);
    return members.flatMap(({ name = '', baseType, flags = '', ...member }) => {
      const offset = start + bytesOf(member.offset);
      let inner = this.info.node(baseType);
      while (isAlias(inner)) inner = this.info.node(inner.baseType);
      const isOwn = this.info.isStudents(inner) === this.info.isStudents(node);
      if (name === '__base_' || (!name && isOwn && inner.elements)) return this.fieldsOf(inner, offset);
      if (name.startsWith('_vptr')) return [];
      const type = this.of(baseType);
      const bits = flags.includes('BitField') ? Number(member.size) : undefined;
      return { name: name || type.name, type, offset, bits };
    });
  }

  private alignmentOf(node: Node): number {
    if (node.align) return bytesOf(node.align);
    if (node.encoding) return node.name === 'long double' ? WORD : bytesOf(node.size);
    if (/pointer_type|reference_type/.test(node.tag ?? '')) return WORD;
    const parts = node.baseType
      ? [this.info.node(node.baseType)]
      : this.info.list(node.elements).filter(isField);
    return Math.max(1, ...parts.map((part) => this.alignmentOf(part)));
  }
}
