// The page around the panels: its masthead, its sections, and the language and theme switches.
import { html, nothing, render, type TemplateResult } from 'lit';
import { cache } from 'lit/directives/cache.js';
import type { Messages } from '../locales/en.js';
import { LANGUAGES, wordsFor } from '../locales/index.js';
import { NAMES, PUZZLES } from '../panel/registry.js';
import { type Markup, select, tab } from '../ui/controls.js';
import type { Address } from './address.js';
import { textsIn } from './locales/index.js';
import { panelOf } from './panels.js';
import { ALL, type PageSection, SECTIONS } from './sections.js';

const THEMES = ['auto', 'light', 'dark'] as const;

const IS_OFFLINE_FILE = document.currentScript?.hasAttribute('data-offline') === true;

function part(id: string): HTMLElement {
  return document.getElementById(id) as HTMLElement;
}

export class Site {
  constructor(private readonly address: Address) {
    // A panel forgets a bad link when it gets a puzzle.
    part('panels').addEventListener('solve', () => this.renderMasthead());
  }

  private get words(): Messages {
    return wordsFor(document.documentElement);
  }

  private get section(): PageSection {
    return SECTIONS.find(({ name }) => name === this.address.section) ?? ALL;
  }

  private get theme(): (typeof THEMES)[number] {
    return THEMES.find((name) => name === this.address.query.get('theme')) ?? 'auto';
  }

  render(): void {
    const { words, address, section, theme } = this;
    const say = textsIn(words);
    document.documentElement.dataset.theme = theme;
    part('panels').className = section === ALL ? 'all' : 'one';
    for (const name of NAMES)
      Object.assign(panelOf(name) ?? {}, { theme, hidden: !section.panels?.includes(name) });

    this.renderMasthead();
    render(cache(section.render?.({ words, address, changed: () => this.changed() })), part('section'));
    const offline = html`<a href="triptych-offline.html" download>${say.offline}</a>`;
    render([html`<p>${say.credit}</p>`, IS_OFFLINE_FILE ? nothing : offline], part('colophon'));
  }

  private changed(): void {
    this.address.save();
    this.render();
  }

  private setOption(name: 'lang' | 'theme', value: string): void {
    if (name === 'lang') document.documentElement.lang = value;
    this.address.query.set(name, value);
    this.changed();
  }

  private renderMasthead(): void {
    const { words } = this;
    const say = textsIn(words);
    const languages = LANGUAGES.map(({ code, name }) => [code, name] as const);
    const themes = THEMES.map((name) => [name, `◐ ${say.themes[name]}`] as const);
    const masthead = html`
      <div class="brand">
        <h1>Triptych</h1>
        <p>${say.tagline}</p>
      </div>
      <div class="row">
        ${select(say.language, words.code, languages, (code) => this.setOption('lang', code), false)}
        ${select(say.theme, this.theme, themes, (name) => this.setOption('theme', name), false)}
      </div>
      <nav aria-label=${say.sections}>${SECTIONS.map((section) => this.renderTab(section))}</nav>
      ${this.renderLinkProblems()}`;
    render(masthead, part('masthead'));
  }

  private renderTab(section: PageSection): TemplateResult {
    return tab(section.title(this.words), section === this.section, () => {
      this.address.branch(section.name);
      this.render();
    });
  }

  /** A panel says so itself, but unless it is alone it may be far down the page, or hidden. */
  private renderLinkProblems(): Markup {
    const { words } = this;
    const problems = NAMES.filter((name) => name !== this.section.name).flatMap((name) => {
      const problem = panelOf(name)?.linkProblem;
      return problem ? [`${PUZZLES[name].textsIn(words).title}: ${words.badLink[problem]}`] : [];
    });
    if (this.address.unknown) problems.push(textsIn(words).unknownLink);
    if (!problems.length) return nothing;
    return html`<div class="error" role="alert">${problems.map((problem) => html`<p>${problem}</p>`)}</div>`;
  }
}
