// The full problem statements, for the page and for worksheets.
import { html, type TemplateResult } from 'lit';
import { until } from 'lit/directives/until.js';
import { contestLanguage } from '../locales/index.js';
import type { Texts } from '../page/locales/index.js';
import { PUZZLES } from '../page/puzzles.js';
import { ask } from '../solver/client.js';
import type { PuzzleName } from '../solver/results.js';

const sampleOutputs = new Map<string, Promise<string>>();

function sampleOutput(name: PuzzleName, input: string, lang: 'az' | 'en'): Promise<string> {
  const output =
    sampleOutputs.get(name + lang) ??
    ask('judge', [name, input, { lang }], { signal: new AbortController().signal }).then((judged) =>
      judged.ok ? judged.output : '',
    );
  sampleOutputs.set(name + lang, output);
  return output;
}

export function renderStatement(name: PuzzleName, texts: Texts): TemplateResult {
  const say = texts.page.statements;
  const statement = say[name];
  const sample = PUZZLES[name].examples[0]?.text ?? '';
  return html`<article class="statement"><h2>${texts.words[name].title}</h2><p class="hint">${statement.source}</p>
    ${statement.rules.map((paragraph) => html`<p>${paragraph}</p>`)}
    ${(['input', 'output', 'limits'] as const).map((part) => html`<p><b>${say[part]}.</b> ${statement[part]}</p>`)}
    <div class="samples"><div><h3>${say.sampleInput}</h3><pre>${sample}</pre></div>
      <div><h3>${say.sampleOutput}</h3><pre>${until(sampleOutput(name, sample, contestLanguage(texts.words)), '')}</pre></div></div></article>`;
}
