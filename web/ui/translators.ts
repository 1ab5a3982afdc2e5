// A page translator swaps text nodes for its own. Lit would go on writing to the old ones, and the
// answer on screen would go stale. So each render first puts back the nodes that Lit knows, and
// afterwards returns the translations of the texts that it has left unchanged.
import { LitElement, type PropertyValues } from 'lit';

interface Swap {
  original: Text;
  originalText: string;
  translation: Node[];
}

function isForeign({ target, addedNodes, removedNodes }: MutationRecord): boolean {
  // Our own code changes translate="no" elements outside renders too, so those changes are ignored.
  const exempt = (node: Node): boolean => node instanceof Element && node.closest('[translate=no]') !== null;
  const own = (node: Node): boolean => node instanceof Element && node.getAttribute('translate') === 'no';
  return !exempt(target) && ![...addedNodes, ...removedNodes].every(own);
}

function undo({ target, addedNodes, removedNodes, nextSibling }: MutationRecord): void {
  for (const node of addedNodes) if (node.parentNode === target) target.removeChild(node);
  for (const node of removedNodes)
    target.insertBefore(node, nextSibling?.parentNode === target ? nextSibling : null);
}

function swapsOf({ addedNodes, removedNodes: [original, another] }: MutationRecord): Swap[] {
  const translation = [...addedNodes];
  const isSwap = original instanceof Text && !another && translation.length > 0;
  return isSwap ? [{ original, originalText: original.data, translation }] : [];
}

class Guard {
  private records: MutationRecord[] = [];
  private readonly observer = new MutationObserver((records) => this.records.push(...records));

  constructor(root: Node) {
    this.observer.observe(root, { childList: true, subtree: true });
  }

  around(render: () => void): void {
    const records = [...this.records.splice(0), ...this.observer.takeRecords()].filter(isForeign);
    // Ignore changes inside the elements that the translator added.
    const theirs = new Set(records.flatMap(({ addedNodes }) => [...addedNodes]));
    for (const { removedNodes } of records) for (const node of removedNodes) theirs.delete(node);
    const foreign = records.filter(({ target }) => !theirs.has(target));
    for (const record of [...foreign].reverse()) undo(record);
    const swaps = foreign.flatMap(swapsOf);
    render();
    this.observer.takeRecords();
    for (const { original, originalText, translation } of swaps)
      if (original.data === originalText) original.replaceWith(...translation);
  }
}

/** The guard is stored on the node, since the judge's script has its own copy of this file. */
const GUARD = Symbol.for('triptych.guard');
type Guarded = Node & { [GUARD]?: Guard };

/** Wraps a render into `root`, or into a part of a tree that is already guarded. */
export function despiteTranslators(root: Guarded, render: () => void): void {
  let guard: Guard | undefined;
  for (let node: Guarded | null = root; node && !guard; node = node.parentNode) guard = node[GUARD];
  if (!guard) {
    guard = new Guard(root);
    root[GUARD] = guard;
  }
  guard.around(render);
}

export class GuardedElement extends LitElement {
  /** It aborts when the element leaves the page, so listeners that are given its signal go too. */
  protected connection = new AbortController();

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.connection.abort();
    this.connection = new AbortController();
  }

  protected override update(changed: PropertyValues): void {
    despiteTranslators(this.renderRoot, () => super.update(changed));
  }
}
