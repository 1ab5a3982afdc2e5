// <triptych-lab-download>: the footer's offer of the page, the judge and its languages as one zip.
import { html, nothing, type TemplateResult } from 'lit';
import { query, state } from 'lit/decorators.js';
import { judgeFolder } from '../judge/folder.js';
import { sourceOf } from '../judge/runtime/copy.js';
import type { Language } from '../judge/runtime/index.js';
import { manualFiles, ZIP_MEGABYTES } from '../lessons/zips/judge-files.js';
import { zipButton } from '../lessons/zips/zip-button.js';
import type { Messages } from '../locales/en.js';
import { button, checkbox, type Markup } from '../ui/controls.js';
import { define } from '../ui/define.js';
import { showModal } from '../ui/modal.js';
import { Section } from '../ui/section.js';
import { textsIn } from './locales/index.js';
import { copyFiles } from './offline.js';

export class LabDownload extends Section {
  @state() private withCpp = false;
  @query('dialog') private dialog!: HTMLDialogElement;

  protected override render(): TemplateResult {
    const { words, withCpp } = this;
    const say = textsIn(words).lab;
    const languages: Language[] = withCpp ? ['python', 'cpp'] : ['python'];
    const tick = checkbox(say.withCpp(ZIP_MEGABYTES.cpp), withCpp, (ticked) => {
      this.withCpp = ticked;
    });
    const save = zipButton(words, {
      label: say.save(
        languages.reduce((sum, language) => sum + ZIP_MEGABYTES[language], ZIP_MEGABYTES.manual),
      ),
      fileName: 'triptych-lab.zip',
      gather: async (job) => ({
        ...(await copyFiles({ query: `lang=${words.code}` }, languages, job)),
        ...(await manualFiles(job)),
      }),
    });
    return html`
      ${button(say.title, () => showModal(this.dialog))}
      <dialog aria-labelledby="lab-title">
        <header>
          <h2 id="lab-title">${say.title}</h2>
          ${button(words.close, () => this.dialog.close(), { icon: 'close' })}
        </header>
        <p>${say.intro}</p>
        ${sourceOf('cpp') === 'nowhere' ? html`<p class="hint">${say.noCpp}</p>` : tick}
        ${save}
      </dialog>`;
  }
}

define('triptych-lab-download', LabDownload);

/** An offline file that knows of no site has no judge to put in. */
export function labDownload(words: Messages): Markup {
  return judgeFolder ? html`<triptych-lab-download .words=${words}></triptych-lab-download>` : nothing;
}
