// Small pieces of markup that the panels and the page are built from.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { createRef, ref } from 'lit/directives/ref.js';

const ICONS = {
  undo: 'M8 5 4 9l4 4M4 9h9a5 5 0 0 1 0 10h-3',
  redo: 'm16 5 4 4-4 4m4-4h-9a5 5 0 0 0 0 10h3',
  restart: 'M6 5v14M19 6l-9 6 9 6z',
  share: 'M12 15V4M8 8l4-4 4 4M5 13v6h14v-6',
  enlarge: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  shrink: 'M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5',
  text: 'M5 6h14M5 10h14M5 14h14M5 18h8',
  open: 'M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z',
  close: 'm6 6 12 12M18 6 6 18',
  play: 'M8 5v14l11-7z',
  pause: 'M8 5v14m8-14v14',
  left: 'm14 6-6 6 6 6',
  right: 'm10 6 6 6-6 6',
  up: 'm6 14 6-6 6 6',
  down: 'm6 10 6 6 6-6',
  plus: 'M6 12h12M12 6v12',
  minus: 'M6 12h12',
  pencil: 'm5 19 1-4L16 5l3 3L9 18z',
};

export type Icon = keyof typeof ICONS;
export type Markup = TemplateResult | string | typeof nothing | undefined | Markup[];

export interface ButtonOptions {
  icon?: Icon;
  disabled?: boolean;
  primary?: boolean;
  /** Each of several quick presses counts. Otherwise a double press is one press. */
  repeats?: boolean;
}

function picture(icon: Icon): TemplateResult {
  return html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[icon]}/></svg>`;
}

/** A disabled button stays focusable: otherwise the last press of Undo would drop the keyboard focus. */
export function button(
  label: string,
  action: () => unknown,
  { icon, disabled = false, primary, repeats }: ButtonOptions = {},
): TemplateResult {
  return html`
    <button
      type="button"
      class=${icon ? 'icon' : primary ? 'primary' : nothing}
      aria-label=${icon ? label : nothing}
      title=${icon ? label : nothing}
      aria-disabled=${disabled}
      ?data-repeats=${repeats}
      @click=${() => disabled || action()}
    >${icon ? picture(icon) : label}</button>`;
}

/** An icon for which each of several quick presses counts, such as an arrow or Undo. */
export function stepButton(
  label: string,
  icon: Icon,
  action: () => unknown,
  disabled = false,
): TemplateResult {
  return button(label, action, { icon, disabled, repeats: true });
}

export function fileButton(
  label: string,
  open: (...files: [File, ...File[]]) => unknown,
  many = false,
  icon?: Icon,
): TemplateResult {
  const input = createRef<HTMLInputElement>();
  const picked = ({ target }: Event): void => {
    const field = target as HTMLInputElement;
    const [first, ...others] = field.files ?? [];
    if (first) open(first, ...others);
    // So that choosing the same file again is noticed.
    field.value = '';
  };
  return html`
    ${button(label, () => input.value?.click(), { icon })}
    <input type="file" hidden ?multiple=${many} ${ref(input)} @change=${picked}>`;
}

/** One of a row of buttons, of which one is pressed. */
export function tab(label: string, pressed: boolean, action: () => unknown): TemplateResult {
  return html`<button type="button" aria-pressed=${pressed} @click=${action}>${label}</button>`;
}

export type Options<Value> = readonly (readonly [Value, string])[];

export function select<Value extends string | number>(
  label: string,
  value: Value,
  options: Options<Value>,
  choose: (value: Value) => unknown,
  labelShown = true,
): TemplateResult {
  const changed = (event: Event): void => {
    const option = options[(event.target as HTMLSelectElement).selectedIndex];
    if (option) choose(option[0]);
  };
  const items = options.map(
    ([each, name]) => html`<option value=${each} .selected=${live(each === value)}>${name}</option>`,
  );
  return html`
    <label class="field">
      <span class=${labelShown ? nothing : 'unseen'}>${label}</span>
      <select aria-label=${label} @change=${changed}>${items}</select>
    </label>`;
}

export function numbers(least: number, most: number): [number, string][] {
  return Array.from({ length: most - least + 1 }, (_, index) => [least + index, `${least + index}`]);
}

export function checkbox(
  label: string,
  checked: boolean,
  set: (checked: boolean) => unknown,
): TemplateResult {
  const changed = (event: Event): unknown => set((event.target as HTMLInputElement).checked);
  return html`
    <label class="field">
      <input type="checkbox" .checked=${live(checked)} @change=${changed}>
      <span>${label}</span>
    </label>`;
}

/** Not in a form, since a sandboxed frame would block its submit event. */
export function textField(
  label: string,
  value: string,
  set: (value: string) => unknown,
  { digits, most, submit }: { digits?: boolean; most?: number; submit?: () => unknown },
): TemplateResult {
  return html`
    <label class="field">
      <span>${label}</span>
      <input
        inputmode=${digits ? 'numeric' : nothing}
        autocomplete="off"
        maxlength=${most ?? nothing}
        aria-label=${label}
        .value=${live(value)}
        @input=${(event: Event) => set(enteredIn(event))}
        @keydown=${onEnter(submit)}
      >
    </label>`;
}

/** A box that scrolls. It is focusable, so that the keyboard can scroll it. */
export function scrollBox(name: string, label: string, content: Markup): Markup {
  if (!content || content === nothing) return nothing;
  return html`<div class=${name} role="group" tabindex="0" aria-label=${label}>${content}</div>`;
}

/** For prose. It grows with its text. */
export function textArea(
  label: string,
  value: string,
  set: (value: string) => unknown,
  rows: number,
): TemplateResult {
  return html`
    <label class="text-area">
      <span>${label}</span>
      <textarea rows=${rows} style="--_rows: ${rows}" .value=${live(value)}
        @input=${(event: Event) => set(enteredIn(event))}
      ></textarea>
    </label>`;
}

interface NumberOptions {
  most: number;
  refusal: string;
  placeholder?: number;
  key?: string;
}

/**
 * For a number from 0 to `most`, with a decimal point or comma. An empty field gives undefined. Any other
 * text gets the `refusal`, and brings back the value from before the typing. With another `key`, what was
 * typed goes.
 */
export function numberField(
  label: string,
  value: number | undefined,
  set: (value: number | undefined) => unknown,
  { most, refusal, placeholder, key = '' }: NumberOptions,
): TemplateResult {
  const typed = (event: Event): void => {
    const field = event.target as HTMLInputElement;
    const text = field.value.trim().replace(',', '.');
    const isValid = /^(\d+\.?\d*)?$/.test(text) && Number(text) <= most;
    field.setCustomValidity(isValid ? '' : refusal);
    field.ariaInvalid = `${!field.reportValidity()}`;
    // On the way to 15 it was 1, which nobody meant.
    const taken = isValid ? text : field.defaultValue;
    set(taken ? Number(taken) : undefined);
  };
  // The field is left alone while it is typed in, or "7." would become "7".
  const follow = (element?: Element): void => {
    const field = element as HTMLInputElement | undefined;
    if (!field || (field.dataset.key === key && (field.matches(':focus') || !field.validity.valid))) return;
    const shown = `${value ?? ''}`;
    Object.assign(field, { value: shown, defaultValue: shown, ariaInvalid: 'false' }).dataset.key = key;
    field.setCustomValidity('');
  };
  return html`
    <label class="field">
      <span>${label}</span>
      <input class="number" inputmode="decimal" autocomplete="off" aria-label=${label}
        placeholder=${placeholder ?? nothing} ${ref(follow)} @input=${typed}
      >
    </label>`;
}

export function onEnter(action?: () => unknown): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.key !== 'Enter' || !action) return;
    // The action may move the focus to a field in which Enter would write.
    event.preventDefault();
    action();
  };
}

export function enteredIn(event: Event): string {
  return (event.target as HTMLInputElement).value;
}
