// The button that opens the stepper.
import { html, nothing } from 'lit';
import { button, type Markup } from '../../ui/controls.js';
import { textsIn } from '../locales/index.js';
import type { JudgeContext } from '../view/judge-context.js';

export function offerSteps(
  { words, workspace, pastes, shows, submissions, change }: JudgeContext,
  input: string,
  fails = false,
): Markup {
  const say = textsIn(words).stepper;
  const { puzzle, language } = workspace;
  if (pastes || !shows('stepper')) return nothing;
  if (language !== 'python') return html`<span class="hint">${say.onlyPython}</span>`;
  return button(say.title, () => {
    // The tests would only slow the recording down.
    submissions.stop();
    change({ stepping: { puzzle, source: workspace.code, input, fails } });
  });
}
