// Lit's own `until` fills its place outside any render, and translators.ts would undo that as a translator's.
import { nothing } from 'lit';
import { AsyncDirective, type ChildPart, directive } from 'lit/async-directive.js';
import { guard } from 'lit/directives/guard.js';
import { despiteTranslators } from './translators.js';

class Awaited extends AsyncDirective {
  private latest?: Promise<unknown>;

  override update(part: ChildPart, [content]: [Promise<unknown>]): unknown {
    this.latest = content;
    void content.then((value) => {
      if (this.latest === content) despiteTranslators(part.parentNode, () => this.setValue(value));
    });
    return this.render(content);
  }

  render(_content: Promise<unknown>): unknown {
    return nothing;
  }
}

const whenReady = directive(Awaited);

/** Shows nothing until `make` has its content. It is made again only when one of `causes` changes. */
export const awaited = (causes: unknown[], make: () => Promise<unknown>): unknown =>
  guard(causes, () => whenReady(make()));
