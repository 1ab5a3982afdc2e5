// The judge for a program in any other language: the student pastes an input, and what it printed.
import { html, nothing, type TemplateResult } from 'lit';
import type { Messages } from '../../locales/en.js';
import type { Place } from '../../solver/results.js';
import { textBox } from '../../ui/text-box.js';
import { judgeFolder } from '../folder.js';
import type { Submission } from '../grading/submission.js';
import { textsIn } from '../locales/index.js';
import type { Workspace } from '../state/workspace.js';

/** `submission` is the last comparison of these very texts, if there is one. */
export function renderPastedOutput(
  words: Messages,
  workspace: Workspace,
  submission?: Submission,
): TemplateResult {
  const say = textsIn(words);
  const { pasted = { input: '', output: '' } } = workspace.store.work;
  const field = (name: 'input' | 'output', label: string, mistake?: Place): TemplateResult => {
    const change = (text: string): unknown =>
      workspace.store.update(() => ({ pasted: { ...pasted, [name]: text } }));
    return html`
      <div>
        <span aria-hidden="true">${label}</span>
        ${textBox({ words, label, text: pasted[name], rows: 10, change, mistake, follow: mistake })}
      </div>`;
  };
  const refused =
    submission?.obstacle && 'refused' in submission.obstacle ? submission.obstacle.refused : undefined;
  const line = submission?.failure?.difference?.line;
  return html`
    ${judgeFolder ? nothing : html`<p class="warning" role="alert">${say.noSite}</p>`}
    <p>${say.intro}</p>
    <div class="samples">
      ${field('input', words.contestInput, refused)}
      ${field('output', say.output, line ? { line, column: 1 } : undefined)}
    </div>`;
}
