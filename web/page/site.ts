// The page around the panels: its masthead, its sections, and the language and theme switches.
import { html, nothing, render, type TemplateResult } from 'lit';
import { cache } from 'lit/directives/cache.js';
import { LANGUAGES, wordsFor } from '../locales/index.js';
import type { PuzzleName } from '../solver/results.js';
import { select } from '../ui/controls.js';
import type { Address } from './address.js';
import '../judge/checker.js';
import { renderStatement } from '../lessons/statements.js';
import { type Texts, textsIn } from './locales/index.js';
import { isPuzzleName, NAMES, panelOf } from './puzzles.js';
import '../lessons/worksheet.js';

const TOOLS = ['statements', 'worksheet', 'checker'] as const;
const SECTIONS = ['all', ...NAMES, ...TOOLS] as const;
const THEMES = ['auto', 'light', 'dark'] as const;
type SectionName = (typeof SECTIONS)[number];

const IS_OFFLINE_FILE = document.currentScript?.hasAttribute('data-offline') === true;

function part(id: string): HTMLElement {
  return document.getElementById(id) as HTMLElement;
}

export class Site {
  constructor(private readonly address: Address) {}

  private get section(): SectionName {
    return SECTIONS.find((name) => name === this.address.section) ?? 'all';
  }

  private get theme(): (typeof THEMES)[number] {
    return THEMES.find((name) => name === this.address.query.get('theme')) ?? 'auto';
  }

  render(): void {
    const texts = textsIn(wordsFor(document.documentElement));
    const { section, theme } = this;
    document.documentElement.dataset.theme = theme;
    part('panels').className = section === 'all' ? 'all' : 'one';
    for (const name of NAMES)
      Object.assign(panelOf(name) ?? {}, { theme, hidden: section !== 'all' && section !== name });

    render(this.renderMasthead(texts), part('masthead'));
    render(cache(this.renderSection(texts)), part('section'));
    const offline = html`<a href="triptych-offline.html" download>${texts.page.offline}</a>`;
    render(html`<p>${texts.page.credit}</p>${IS_OFFLINE_FILE ? nothing : offline}`, part('colophon'));
  }

  private show(section: SectionName): void {
    this.address.unknown = false;
    this.address.fragment.set('show', section);
    this.address.save();
    this.render();
  }

  private setOption(name: 'lang' | 'theme', value: string): void {
    if (name === 'lang') document.documentElement.lang = value;
    this.address.query.set(name, value);
    this.address.save();
    this.render();
  }

  private renderMasthead({ words, page }: Texts): TemplateResult {
    const nameOf = (section: SectionName): string =>
      section === 'all' ? page.all : isPuzzleName(section) ? page.shortNames[section] : page[section].title;
    return html`<div class="brand"><h1>Triptych</h1><p>${page.tagline}</p></div>
      <div class="row">${select(
        page.language,
        words.code,
        LANGUAGES.map(({ code, name }) => [code, name]),
        (code) => this.setOption('lang', code),
        false,
      )}
        ${select(
          page.theme,
          this.theme,
          THEMES.map((name) => [name, `◐ ${page.themes[name]}`]),
          (name) => this.setOption('theme', name),
          false,
        )}</div>
      <nav aria-label=${page.sections}>${SECTIONS.map(
        (section) =>
          html`<button type="button" aria-pressed=${section === this.section} @click=${() => this.show(section)}>${nameOf(section)}</button>`,
      )}</nav>
      ${this.address.unknown ? html`<div class="error" role="alert"><p>${page.unknownLink}</p></div>` : nothing}`;
  }

  private renderSection(texts: Texts): TemplateResult | typeof nothing {
    const open = (puzzle: PuzzleName, input: string, game: number): void => {
      this.address.branch(puzzle);
      this.render();
      void panelOf(puzzle)?.explain(input, game);
    };
    if (this.section === 'worksheet')
      return html`<triptych-worksheet .texts=${texts} .address=${this.address}></triptych-worksheet>`;
    if (this.section === 'checker')
      return html`<triptych-checker .texts=${texts} .address=${this.address} .open=${open}></triptych-checker>`;
    return this.section === 'statements'
      ? html`<div class="card">${NAMES.map((name) => renderStatement(name, texts))}</div>`
      : nothing;
  }
}
