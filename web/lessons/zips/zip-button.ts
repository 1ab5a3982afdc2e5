// <triptych-zip-button>: makes a large zip and saves it, with progress and Stop.
import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { textsIn as judgeTextsIn } from '../../judge/locales/index.js';
import { Unavailable } from '../../judge/runtime/index.js';
import type { Messages } from '../../locales/en.js';
import { button } from '../../ui/controls.js';
import { define } from '../../ui/define.js';
import { inView } from '../../ui/in-view.js';
import { Section } from '../../ui/section.js';
import { download } from '../../ui/transfer.js';
import { textsIn } from '../locales/index.js';
import type { Files, Job } from './job.js';

export interface ZipOffer {
  label: string;
  fileName: string;
  gather(job: Job): Promise<Files>;
}

type Status =
  | { stage: 'fetching' | 'packing'; fraction: number }
  | { stage: 'done'; fileName: string; bytes: number }
  | { stage: 'failed'; error: unknown };

export class ZipButton extends Section {
  @property({ attribute: false }) offer!: ZipOffer;

  @state() private status?: Status;
  private scrollRequest?: object;

  protected override render(): TemplateResult {
    const { words, offer, status, message } = this;
    const working = status && 'fraction' in status ? status : undefined;
    // One button for both, so that it keeps the keyboard's focus.
    const control = working
      ? button(judgeTextsIn(words).stop, () => this.stop())
      : button(offer.label, () => this.make());
    return html`
      ${control}
      ${working ? html`<progress aria-label=${message} value=${working.fraction}></progress>` : nothing}
      <p class="notice ${status?.stage === 'failed' ? 'warning' : 'hint'}" role="status"
        ${inView(this.scrollRequest)}
      >${message || nothing}</p>`;
  }

  private get message(): string {
    const { status } = this;
    const say = textsIn(this.words).zips;
    if (status?.stage === 'done') return say.done(status.fileName, Math.round(status.bytes / 1e5) / 10);
    if (status?.stage !== 'failed') return status ? say[status.stage] : '';
    const { error } = status;
    if (!(error instanceof Unavailable)) return `${say.failed} ${error}`;
    return error.reason === 'outdated' ? judgeTextsIn(this.words).unavailable.outdated() : say.notFetched;
  }

  private stop(): void {
    this.restart();
    this.status = undefined;
  }

  private async make(): Promise<void> {
    const { fileName, gather } = this.offer;
    const signal = this.restart();
    const begin = (stage: 'fetching' | 'packing'): Job => {
      const report = (fraction: number): void => {
        if (!signal.aborted) this.status = { stage, fraction };
      };
      report(0);
      return { report, signal };
    };
    this.scrollRequest = {};
    try {
      const files = await gather(begin('fetching'));
      const { zipOf } = await import('./zip.js');
      const zip = await zipOf(files, begin('packing'));
      download(fileName, zip);
      this.status = { stage: 'done', fileName, bytes: zip.size };
    } catch (error) {
      if (signal.aborted) return;
      // Parts that are still on their way must not report over the failure.
      this.restart();
      this.scrollRequest = {};
      this.status = { stage: 'failed', error };
    }
  }
}

define('triptych-zip-button', ZipButton);

export function zipButton(words: Messages, offer: ZipOffer): TemplateResult {
  return html`<triptych-zip-button class="row" .words=${words} .offer=${offer}></triptych-zip-button>`;
}
