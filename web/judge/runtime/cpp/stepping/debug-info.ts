// Reads the debugging information in a program's LLVM code, such as `!7 = !DILocation(line: 3, scope: !5)`.

/** A node's fields. Those that name another node look like `!5`. */
export type Node = Partial<Record<string, string>>;

const FIELD = /(\w+): (?:"([^"]*)"|(!DIExpression\([^)]*\)|[^,)]+))/g;

/** LLVM writes each byte of a letter such as ā by its number. */
const unescaped = (text: string): string =>
  decodeURIComponent(text.replaceAll('%', '%25').replace(/\\(?=[\dA-F]{2})/g, '%'));

export class DebugInfo {
  private readonly texts = new Map<string | undefined, string>();
  private readonly nodes = new Map<string | undefined, Node>();

  constructor(code: string) {
    for (const [, id, text = ''] of code.matchAll(/^(!\d+) = (.*)/gm)) this.texts.set(id, text);
  }

  /** Empty if there is no such node. */
  node(id?: string): Node {
    const known = this.nodes.get(id);
    if (known) return known;
    const fields = Array.from(this.texts.get(id)?.matchAll(FIELD) ?? [], ([, name, text, other]) => [
      name,
      other ?? unescaped(text ?? ''),
    ]);
    const node = { id, ...Object.fromEntries(fields) };
    this.nodes.set(id, node);
    return node;
  }

  /** Of a node such as `!{!3, null}`. */
  list(id?: string): Node[] {
    return (this.texts.get(id)?.match(/!\d+|null/g) ?? []).map((each) => this.node(each));
  }

  isStudents({ file }: Node): boolean {
    return this.node(file).filename === 'main.cpp';
  }

  /** The blocks around a place, from the inside out, and last its function. */
  scopesOf({ scope }: Node): string[] {
    const outer = this.node(scope);
    return scope ? [scope, ...(outer.spFlags ? [] : this.scopesOf(outer))] : [];
  }
}
