// <triptych-judge-share>: builds a judge for a lesson, shows it, and writes its frame and its element.
import { html, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import type { Messages } from '../../locales/en.js';
import { snippetBox } from '../../panel/layout/snippet.js';
import { type Attributes, frameTag, isLocal, queryOf, scriptTag, tag } from '../../panel/snippets.js';
import shareStyles from '../../panel/styles/share.css?inline';
import controlStyles from '../../ui/controls.css?inline';
import { button, checkbox } from '../../ui/controls.js';
import { define } from '../../ui/define.js';
import { showModal } from '../../ui/modal.js';
import { copy } from '../../ui/transfer.js';
import { GuardedElement } from '../../ui/translators.js';
import { judgeFolder } from '../folder.js';
import { LANGUAGES } from '../languages.js';
import { textsIn } from '../locales/index.js';
import type { Workspace } from '../state/workspace.js';
import { taskTexts } from '../tasks/course.js';
import { modelOf } from '../tasks/programs.js';
import type { JudgeContext } from './judge-context.js';
import { JUDGE_PARTS, type JudgePart, USUAL_PARTS } from './parts.js';

export class JudgeShare extends GuardedElement {
  static override styles = [controlStyles, shareStyles].map(unsafeCSS);

  @property({ attribute: false }) words!: Messages;
  @property({ attribute: false }) workspace!: Workspace;
  @property({ attribute: false }) close!: () => void;
  @query('dialog') private dialog!: HTMLDialogElement;

  @state() private parts?: JudgePart[];
  @state() private choices = { fixesLanguage: false, withCode: false };
  @state() private copied?: { text: string; done: boolean };

  protected override willUpdate(): void {
    // A judge opens in Python unless it is told otherwise.
    if (!this.hasUpdated) this.choices.fixesLanguage = this.workspace.language !== 'python';
  }

  protected override firstUpdated(): void {
    showModal(this.dialog);
  }

  protected override render(): TemplateResult {
    const { words, workspace, choices } = this;
    const say = textsIn(words).share;
    // A teacher's own task may lack these two.
    const has = { model: modelOf(workspace), idea: taskTexts(workspace, words).idea };
    const offered = JUDGE_PARTS.filter((part) => (part === 'model' || part === 'idea' ? has[part] : true));
    const parts = this.parts ?? (workspace.copy ? offered : USUAL_PARTS);
    const boxes = offered.map((part) =>
      checkbox(say.parts[part], parts.includes(part), (wanted) => {
        this.parts = JUDGE_PARTS.filter((each) => (each === part ? wanted : parts.includes(each)));
      }),
    );
    const choose = (name: keyof typeof choices) => (wanted: boolean) => {
      this.choices = { ...choices, [name]: wanted };
    };
    const { puzzle, task, copy: ownTask, language } = workspace;
    const shown = parts.join(' ') || 'editor';
    const options = {
      ...(ownTask ? { 'own-task': ownTask } : { task }),
      ...{ parts: shown, language: (choices.fixesLanguage || choices.withCode) && language },
      ...{ exercise: true, lang: words.code },
    };
    return html`
      <dialog class="wide" aria-labelledby="title" @close=${this.close}>
        <header class="row">
          <h2 id="title">${words.share}</h2>
          ${button(words.close, () => this.dialog.close(), { icon: 'close' })}
        </header>
        <div class="maker">
          <div>
            <div class="row" role="group" aria-label=${words.figure.shows}>${boxes}</div>
            <div class="preview">
              <triptych-judge inert lang=${words.code} parts=${shown} puzzle=${puzzle}
                task=${ownTask ? nothing : task} .ownTask=${ownTask}
                .language=${options.language || undefined}
              ></triptych-judge>
            </div>
          </div>
          <div>
            ${checkbox(say.onlyIn(LANGUAGES[language].name), choices.fixesLanguage, choose('fixesLanguage'))}
            ${checkbox(say.withCode, choices.withCode, choose('withCode'))}
            ${this.renderSnippets(options)}
          </div>
        </div>
      </dialog>`;
  }

  private renderSnippets(options: Attributes): TemplateResult {
    const { words, workspace, choices, copied } = this;
    const { puzzle, code } = workspace;
    const page = new URL('../index.html', judgeFolder);
    const address = page.href + queryOf({ judge: puzzle, ...options });
    // Only its own end tag can end a script element.
    const starter = `\n<script type="text/plain">\n${code.replace(/<\/script/gi, '<\\/script')}</script>\n`;
    const element = tag('triptych-judge', { puzzle, ...options }, choices.withCode ? starter : '');
    const box = (label: string, text: string): TemplateResult => {
      const action = async (): Promise<void> => {
        this.copied = { text, done: await copy(text, this.dialog) };
      };
      const said = copied?.text === text && (copied.done ? words.copied : words.copyFailed);
      const notice = html`<p class="notice hint" role="status">${said || nothing}</p>`;
      return snippetBox(words, label, text, action, notice);
    };
    const framed = [
      box(words.link, address),
      box(words.frameSnippet, frameTag(address, taskTexts(workspace, words).title)),
    ];
    return html`
      ${isLocal(page) ? html`<p class="warning">${words.notHosted}</p>` : nothing}
      ${choices.withCode ? nothing : framed}
      ${box(words.elementSnippet, `${scriptTag(page, 'triptych-judge.js')}\n\n${element}`)}`;
  }
}

define('triptych-judge-share', JudgeShare);

export const renderShare = ({ words, workspace, change }: JudgeContext): TemplateResult => html`
  <triptych-judge-share .words=${words} .workspace=${workspace} .close=${() => change({ shares: false })}
  ></triptych-judge-share>`;
