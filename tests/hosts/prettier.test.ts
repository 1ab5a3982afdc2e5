import MarkdownIt from 'markdown-it';
import { format } from 'prettier';
import { describe } from 'vitest';
import { host } from '../browser/harness';
import { asHtml, asMarkdown, testEachForm } from './lessons';

describe('HTML', () => {
  testEachForm(async (parts) => host(await format(`<main>${asHtml(parts)}</main>`, { parser: 'html' })));
});

describe('Markdown, then markdown-it', () => {
  testEachForm(async (parts) => {
    const formatted = await format(asMarkdown(parts), { parser: 'markdown' });
    return host(new MarkdownIt({ html: true }).render(formatted));
  });
});
