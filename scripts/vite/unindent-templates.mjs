// Takes the source's indentation out of Lit templates. HTML shows a line break and the spaces after it
// as one space, and the minifier cannot know that these strings are HTML.
import { parseSync, Visitor } from 'vite';

/** A template in which a line break may be content, or part of a quoted attribute, is left alone. */
const KEEPS_LINES = /<(pre|textarea)\b[^>]*>(?:(?!<\/\1).)*\n|="[^"]*\n/s;

/** @returns {import('vite').Plugin} */
export function unindentTemplates() {
  return {
    name: 'triptych-unindent-templates',
    apply: 'build',
    transform: {
      filter: { id: /\.ts$/, code: /\b(html|svg)`/ },
      handler(code, id) {
        /** @type {{ start: number, end: number }[]} */
        const parts = [];
        new Visitor({
          TaggedTemplateExpression({ tag, quasi: { quasis } }) {
            if (tag.type !== 'Identifier' || !['html', 'svg'].includes(tag.name)) return;
            if (!KEEPS_LINES.test(quasis.map(({ value }) => value.raw).join(''))) parts.push(...quasis);
          },
        }).visit(parseSync(id, code).program);
        /** @type {(lineBreak: string, at: number) => string} */
        const shorten = (lineBreak, at) =>
          parts.some(({ start, end }) => start <= at && at < end) ? ' ' : lineBreak;
        return { code: code.replace(/\n[\n ]*/g, shorten), map: null };
      },
    },
  };
}
