// The stepper in a judge: its button, or the figure that stands in the editor's place.
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { button, type Markup } from '../../ui/controls.js';
import { textsIn } from '../locales/index.js';
import type { JudgeContext } from '../view/judge-context.js';
import './element.js';
import type { Request } from './record.js';

function requestOf({ workspace: { puzzle, language, code } }: JudgeContext, input: string): Request {
  return { puzzle, language, code, input };
}

/** It runs the student's own input while that is open, or else the input that the report shows. */
export function offerSteps(context: JudgeContext, ownInput?: string): Markup {
  const { words, shows, sample, submissions, change } = context;
  if (!shows('stepper')) return nothing;
  return button(textsIn(words).stepper.title, () => {
    const failure = submissions.shown?.score?.solved ? undefined : submissions.shown?.failure;
    const input = ownInput ?? failure?.input ?? sample;
    // The tests would only slow the recording down.
    submissions.stop();
    const fails = failure?.verdict === 'run-error' && failure.input === input;
    change({ stepping: { ...requestOf(context, input), fails } });
  });
}

export function renderOpenStepper({ words, view, change }: JudgeContext): Markup {
  const close = (): void => change({ stepping: undefined });
  if (!view.stepping) return nothing;
  return html`
    <triptych-stepper .words=${words} .request=${view.stepping} .close=${close}></triptych-stepper>`;
}

export function renderStepperFigure(context: JudgeContext): Markup {
  const { words, shows, sample, figure } = context;
  // An attribute's lines are often indented.
  const input = figure.input ? `${figure.input.trim().replace(/^[ \t]+/gm, '')}\n` : sample;
  if (!shows('stepper') || !input) return nothing;
  const request = requestOf(context, input);
  const stepper = html`
    <triptych-stepper .words=${words} .request=${request} .firstStep=${figure.step}></triptych-stepper>`;
  return html`${keyed(JSON.stringify([request, figure.step]), stepper)}`;
}
