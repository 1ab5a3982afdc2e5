// The page around the panels: its masthead, its sections, and the language and theme switches.
import { html, nothing, render, type TemplateResult } from 'lit';
import { cache } from 'lit/directives/cache.js';
import { NAMELESS, studentWithId } from '../judge/state/student.js';
import { HAND_IN_MARK } from '../lessons/marks/links.js';
import type { Messages } from '../locales/en.js';
import { LANGUAGES, wordsFor } from '../locales/index.js';
import { stateOf } from '../panel/element.js';
import { NAMES, PUZZLES, shortNameOf } from '../panel/registry.js';
import { linksIn } from '../panel/state/link.js';
import { type Markup, select, tab } from '../ui/controls.js';
import { consume, isTextField } from '../ui/keys.js';
import { setReadersLanguage } from '../ui/programming-language.js';
import { download } from '../ui/transfer.js';
import { despiteTranslators } from '../ui/translators.js';
import type { Address } from './address.js';
import { openFrontDoor } from './front-door.js';
import { labDownload } from './lab-download.js';
import { HOMEWORK, MARKS } from './lesson-sections.js';
import { textsIn } from './locales/index.js';
import { GUIDE, HOME, OFFLINE_NAME, oneFile, START } from './offline.js';
import { panelOf } from './panels.js';
import type { PageSection, SectionHost, SectionState } from './section.js';
import { ALL, SECTIONS, STATEMENTS, sectionNamed } from './sections.js';

const THEMES = ['auto', 'light', 'dark'] as const;

function part(id: string): HTMLElement {
  return document.getElementById(id) as HTMLElement;
}

function fill(id: string, content: unknown): void {
  despiteTranslators(part(id), () => render(content, part(id)));
}

export class Site {
  /** No puzzle could read what was last pasted or dropped on the page. */
  private unrecognised = false;

  constructor(private readonly address: Address) {
    // A panel forgets a bad link when it gets a puzzle.
    part('panels').addEventListener('solve', () => {
      this.unrecognised = false;
      this.renderMasthead();
    });
    window.addEventListener('paste', (event) => this.onPaste(event), { capture: true });
    if (START?.onPlatform) return;
    openFrontDoor({
      alone: () => NAMES.find((name) => name === this.section.name),
      show: (puzzle) => this.show(puzzle),
      refuse: () => {
        this.unrecognised = this.section === ALL;
        this.renderMasthead();
        if (this.unrecognised) scrollTo(0, 0);
      },
    });
  }

  /** The sections change the address only through this. */
  get host(): SectionHost {
    const { words, theme, address } = this;
    const update: SectionHost['update'] = (changes) => {
      address.update(changes);
      this.render();
    };
    const show = (section: string): void => this.show(section);
    return {
      ...{ words, theme, update, show },
      get state(): SectionState {
        return address.state;
      },
    };
  }

  private get words(): Messages {
    return wordsFor(document.documentElement);
  }

  private get section(): PageSection {
    return sectionNamed(this.address.section);
  }

  private get standsAlone(): boolean {
    return Boolean(START?.onPlatform || this.section.standsAlone?.(this.host));
  }

  private get theme(): (typeof THEMES)[number] {
    return THEMES.find((name) => name === this.address.option('theme')) ?? 'auto';
  }

  private render(): void {
    const { words, section, theme } = this;
    const say = textsIn(words);
    document.documentElement.dataset.theme = theme;
    part('panels').className = section === ALL ? 'all' : 'one';
    for (const name of NAMES)
      Object.assign(panelOf(name) ?? {}, { theme, hidden: !section.panels?.includes(name) });

    this.renderMasthead();
    fill('section', cache(section.render?.(this.host)));
    const offline = html`<a href=${OFFLINE_NAME} download @click=${this.onDownload}>${say.offline}</a>`;
    const themes = THEMES.map((name) => [name, `◐ ${say.themes[name]}`] as const);
    fill('colophon', [
      select(say.theme, theme, themes, (name) => this.setOption('theme', name), false),
      html`<p>${say.credit}</p>`,
      this.standsAlone
        ? nothing
        : [this.renderTab(STATEMENTS), offline, labDownload(words), this.renderLessons()],
    ]);
  }

  private readonly onDownload = async (event: Event): Promise<void> => {
    event.preventDefault();
    const query = `lang=${this.words.code}&theme=${this.theme}`;
    const page = await oneFile({ site: HOME, query, entry: this.address.shown });
    download(OFFLINE_NAME, new Blob([page], { type: 'text/html' }));
  };

  /** A link to this page opens wherever it is pasted, except in a section's fields and editor. */
  private onPaste(event: ClipboardEvent): void {
    if (isTextField(event.target) || (event.target as Element).matches?.('triptych-judge')) return;
    const text = event.clipboardData?.getData('text') ?? '';
    const links = linksIn(text);
    if (text.search(HAND_IN_MARK) >= 0) {
      consume(event);
      this.address.addSummaries(text.trim());
      this.show('results');
    } else if (links?.has('set') && this.section.name === 'worksheet') {
      consume(event);
      document.querySelector('triptych-homework')?.reopen(text);
    } else if (links && [...NAMES, 'show'].some((name) => links.has(name))) {
      consume(event);
      const language = LANGUAGES.find(({ code }) => new RegExp(`[?&]lang=${code}\\b`).test(text));
      if (language) this.setOption('lang', language.code);
      location.hash = `${links}`;
    }
  }

  /** For a new address. One that opens on a proof has it in the window, even under a tall top bar. */
  open(from?: PageSection): void {
    this.unrecognised = false;
    setReadersLanguage('stored', studentWithId(this.address.state.place.student ?? NAMELESS).language);
    this.section.open?.(this.host, from);
    this.render();
    const [name, another] = this.section.panels ?? [];
    const panel = name && !another ? panelOf(name) : undefined;
    if (panel?.view && panel.view !== 'edit' && !stateOf(panel).linkProblem) stateOf(panel).scrollToBoard();
  }

  private show(section: string): void {
    const from = this.section;
    this.address.branch(section);
    scrollTo(0, 0);
    this.open(from);
  }

  private setOption(name: 'lang' | 'theme', value: string): void {
    if (name === 'lang') document.documentElement.lang = value;
    this.address.setOption(name, value);
    this.render();
  }

  private renderMasthead(): void {
    const { words } = this;
    const say = textsIn(words);
    const languages = LANGUAGES.map(({ code, name }) => [code, name] as const);
    const listed = SECTIONS.filter(({ inBar }) => inBar?.(this.address.state.parameters) ?? true);
    const named = [...new Set([...listed, this.section])].map(
      ({ name, title }) => [name, title(words)] as const,
    );
    // The stylesheet shows the buttons where they fit on the line, and otherwise the list.
    const nav = html`
      <nav aria-label=${say.sections}>
        ${listed.map((section) => this.renderTab(section))}
        ${select(say.sections, this.section.name, named, (name) => this.show(name), false)}
      </nav>`;
    const masthead = html`
      <h1>Triptych</h1>
      ${this.standsAlone ? nothing : nav}
      ${select(say.language, words.code, languages, (code) => this.setOption('lang', code), false)}
      ${this.section === ALL ? this.renderPurpose() : nothing}
      ${this.renderLinkProblems()}`;
    fill('masthead', masthead);
  }

  private renderPurpose(): TemplateResult {
    const say = textsIn(this.words);
    const way = (label: string, section: string): TemplateResult => {
      const follow = (event: Event): void => {
        consume(event);
        this.show(section);
      };
      return html`<a href="#show=${section}" @click=${follow}>${label}</a>`;
    };
    const toSection = ({ title, name }: PageSection): Markup => way(title(this.words), name);
    const guide = GUIDE && html`<a href=${GUIDE}>${say.guide}</a>,`;
    return html`
      <p class="purpose">
        ${say.purpose} <b>${way(say.startCourse, 'practice')}</b>
        <span class="for-teachers">
          ${say.forTeachers} ${guide} ${toSection(HOMEWORK)}, ${toSection(MARKS)}
        </span>
      </p>`;
  }

  private renderLessons(): Markup {
    const { words } = this;
    const links = NAMES.map((name) => {
      const address = HOME && new URL(`examples/${name}.html`, HOME).href;
      return html` <a href=${address ?? ''}>${shortNameOf(name, words)}</a>`;
    });
    return HOME ? html`<span class="row">${textsIn(words).exampleLessons}${links}</span>` : nothing;
  }

  private renderTab(section: PageSection): TemplateResult {
    return tab(section.title(this.words), section === this.section, () => this.show(section.name));
  }

  /** A panel says so itself, but unless it is alone it may be far down the page, or hidden. */
  private renderLinkProblems(): Markup {
    const { words } = this;
    const problems = NAMES.filter((name) => name !== this.section.name).flatMap((name) => {
      const panel = panelOf(name);
      const problem = panel && stateOf(panel).linkProblem;
      return problem ? [`${PUZZLES[name].textsIn(words).title}: ${words.badLink[problem]}`] : [];
    });
    if (this.address.unknown) problems.push(textsIn(words).unknownLink);
    if (this.unrecognised) problems.push(textsIn(words).unrecognised);
    if (!problems.length) return nothing;
    return html`<div class="error" role="alert">${problems.map((problem) => html`<p>${problem}</p>`)}</div>`;
  }
}
