// <triptych-hand-out>: an address to be copied.
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Messages } from '../../locales/en.js';
import { button } from '../../ui/controls.js';
import { define } from '../../ui/define.js';
import { Section } from '../../ui/section.js';
import { copy } from '../../ui/transfer.js';

/** Google Classroom takes 2,024 characters. */
export const LONGEST_LINK = 2000;

export class HandOut extends Section {
  @property({ attribute: false }) label = '';
  @property({ attribute: false }) address = '';

  @state() private copied?: boolean;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('address')) this.copied = undefined;
  }

  protected override render(): TemplateResult {
    const { words, label, address, copied } = this;
    const copyIt = async (): Promise<void> => {
      this.copied = await copy(address, this);
    };
    const selectAll = ({ target }: Event): void => (target as HTMLInputElement).select();
    return html`
      <label class="field">
        <span>${label}</span>
        <input readonly aria-label=${label} .value=${address} @focus=${selectAll}>
      </label>
      ${button(words.copy, copyIt, { primary: true, disabled: !address })}
      <p class="notice ${copied ? 'hint' : 'warning'}" role="status"
      >${copied === undefined ? nothing : copied ? words.copied : words.copyFailed}</p>`;
  }
}

define('triptych-hand-out', HandOut);

export function handOut(words: Messages, label: string, address: string): TemplateResult {
  return html`
    <triptych-hand-out class="row" .words=${words} .label=${label} .address=${address}></triptych-hand-out>`;
}
