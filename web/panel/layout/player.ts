// The step player that all three panels use.
import { html, type ReactiveController, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Messages } from '../../locales/en.js';
import { button, enteredIn } from '../../ui/controls.js';

export interface Steps {
  /** Steps run from 0 to this. */
  last: number;
  /** Milliseconds that a step is shown for. */
  pace: number;
  /** Playing pauses at these. */
  stops?: number[];
}

export class Player implements ReactiveController {
  playing = false;
  private steps?: Steps;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly host: ReactiveControllerHost & { step: number }) {
    host.addController(this);
  }

  /** Shows a newly chosen replay: in motion, or at its end for those who have asked for less motion. */
  replay(end = Number.MAX_SAFE_INTEGER): void {
    const still = matchMedia('(prefers-reduced-motion: reduce)').matches;
    this.go(still ? end : 0);
    this.playing = !still;
  }

  go(step: number): void {
    this.pause();
    this.host.step = step;
  }

  pause(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.playing = false;
    this.host.requestUpdate();
  }

  /** Tells the player what the panel is showing now. */
  track(steps: Steps | undefined): void {
    this.steps = steps;
  }

  hostUpdated(): void {
    if (this.playing && this.steps) this.timer ??= setTimeout(() => this.tick(), this.steps.pace);
  }

  hostDisconnected(): void {
    this.pause();
  }

  render(words: Messages, step: number, { last }: Steps): TemplateResult {
    const toggle = (): void => {
      const wasPlaying = this.playing;
      this.go(wasPlaying ? step : step >= last ? 0 : step + 1);
      this.playing = !wasPlaying && !this.endsAt(this.host.step);
    };
    return html`<div class="player" role="group" aria-label=${words.player}>
      ${button(words.previousStep, () => this.go(step - 1), { icon: 'left', disabled: step <= 0 })}
      ${button(this.playing ? words.pause : words.play, toggle, { icon: this.playing ? 'pause' : 'play', disabled: last === 0 })}
      ${button(words.nextStep, () => this.go(step + 1), { icon: 'right', disabled: step >= last })}
      <input type="range" min="0" max=${last} .value=${live(`${step}`)} aria-label=${words.step}
        @input=${(event: Event) => this.go(Number(enteredIn(event)))}>
      <span class="count">${step}/${last}</span></div>`;
  }

  private endsAt(step: number): boolean {
    return !this.steps || step >= this.steps.last || this.steps.stops?.includes(step) === true;
  }

  private tick(): void {
    this.go(Math.min(this.host.step + 1, this.steps?.last ?? 0));
    this.playing = !this.endsAt(this.host.step);
  }
}
