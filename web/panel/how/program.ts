// A method's program, with the line of the present step marked.
import { html, type TemplateResult } from 'lit';

const TAGS = /\s+#( @[\w-]+)+$/;
const KEYWORDS = /\b(def|return|if|elif|else|for|while|in|not|and|or|continue|from|import|yield|lambda)\b/;

export function renderProgram(program: string, tag: string | undefined): TemplateResult {
  const lines = program
    .trimEnd()
    .split('\n')
    .map((line) => {
      const current = TAGS.exec(line)?.[0].split(' ').includes(`@${tag}`) === true;
      const parts = line.replace(TAGS, '').split(KEYWORDS);
      const code = parts.map((part, index) => (index % 2 ? html`<b>${part}</b>` : part));
      const mark = current ? 'step' : 'false';
      return html`<li ?data-named=${current} aria-current=${mark}><code>${code}</code></li>`;
    });
  return html`<ol class="program" translate="no" lang="en">${lines}</ol>`;
}
