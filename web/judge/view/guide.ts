// What a student reads beside the editor: the task, its idea, hints one at a time, and the model program.
import { html, nothing, type TemplateResult } from 'lit';
import { labelledFigure } from '../../board/figure.js';
import { renderProgram } from '../../panel/how/program.js';
import { PUZZLES } from '../../panel/registry.js';
import { NEVER_STOPPED } from '../../solver/client.js';
import { facts } from '../../solver/facts.js';
import { awaited } from '../../ui/awaited.js';
import { button, type Markup, scrollBox } from '../../ui/controls.js';
import { inView } from '../../ui/in-view.js';
import { textsIn } from '../locales/index.js';
import { smallTask, taskTexts } from '../tasks/course.js';
import { optionsOf } from '../tasks/folders.js';
import { taskOf } from '../tasks/index.js';
import { exampleOf, modelOf } from '../tasks/programs.js';
import { renderIllustration } from './illustration.js';
import type { JudgeContext } from './judge-context.js';
import { prose } from './prose.js';
import { renderGoal, renderTaskStatement } from './statements.js';

const MOST_SAMPLE_PICTURES = 3;

const listing = (label: string, code: string): Markup =>
  scrollBox('listing', label, renderProgram({ program: code }));

/** Such as the shapes of the ships. */
function renderLegend({ words, workspace: { puzzle } }: JudgeContext): unknown {
  const { figure } = PUZZLES[puzzle].material;
  const drawn = async (): Promise<Markup> =>
    figure && labelledFigure(figure.label(words), await figure.picture(NEVER_STOPPED), 'legend');
  return awaited([puzzle, words], drawn);
}

function renderTask(context: JudgeContext): TemplateResult {
  const { words, workspace, shows, view } = context;
  const { puzzle, task } = workspace;
  const say = textsIn(words);
  const small = smallTask(task);
  const picture = renderIllustration({
    task: taskOf(workspace),
    words,
    word: 0,
    most: MOST_SAMPLE_PICTURES,
  });
  return html`
    <details class="task" .open=${view.introduces}>
      <summary>${say.statement}</summary>
      ${task === 'fast' || (task === 'whole' && shows('idea')) ? renderGoal(workspace, words) : nothing}
      ${renderTaskStatement(workspace, words, picture)}
      ${renderLegend(context)}
      ${small ? nothing : html`<p class="advice">${say.terms(facts.puzzles[puzzle].fileName)}</p>`}
    </details>`;
}

function renderIdea({ words, workspace, view }: JudgeContext): Markup {
  const { puzzle, task, language } = workspace;
  const say = textsIn(words).guide;
  const [{ idea }, example] = [taskTexts(workspace, words), exampleOf(workspace)];
  if (!idea) return nothing;
  const needed = (language === 'python' && optionsOf(puzzle, task).python) || [];
  const crib = html`
    <h3>${say.newPython}</h3>
    <ul>${needed.map((feature) => html`<li>${prose(textsIn(words).python[feature])}</li>`)}</ul>`;
  return html`
    <details class="idea" .open=${view.introduces}>
      <summary>${say.idea}${idea.name && `: ${idea.name}`}</summary>
      <div class="markdown">${prose(idea.text, language)}</div>
      ${example && listing(say.example, example)}
      ${needed.length ? crib : nothing}
    </details>`;
}

/** A task may need parts of several earlier programs, and the editor holds only one. */
function renderEarlier({ words, workspace: { puzzle, solutions, starter } }: JudgeContext): Markup {
  if (!solutions.length) return nothing;
  const say = textsIn(words);
  const programs = [
    { title: say.starter, code: starter },
    ...solutions.map(({ task, code }) => ({ title: taskTexts({ puzzle, task }, words).title, code })),
  ];
  const items = programs.map(
    ({ title, code }) => html`<details><summary>${title}</summary>${listing(title, code)}</details>`,
  );
  return html`<details class="earlier"><summary>${say.guide.toCopyFrom}</summary>${items}</details>`;
}

export function renderModel({ words, workspace, shows, view, change }: JudgeContext): Markup {
  // A teacher's own model is no answer to give up for.
  const isWithheld = workspace.copy && !(modelOf(workspace) && workspace.standing.outcome === 'solved');
  if (!shows('model') || isWithheld) return nothing;
  const say = textsIn(words).guide;
  const { store, standing, setting } = workspace;
  if (standing.outcome)
    return html`
      <details class="model" .open=${standing.outcome === 'shown'} ${inView(view.modelRequest)}>
        <summary>${say.model}</summary>
        ${listing(say.model, modelOf(workspace))}
      </details>`;
  if (!view.givingUp) return html`<p>${button(say.showModel, () => change({ givingUp: {} }))}</p>`;
  const giveUp = (): void => {
    store.giveUp();
    change({ givingUp: undefined, modelRequest: {} });
  };
  return html`
    <p class="row" role="alert" ${inView(view.givingUp)}>
      <span class="warning">${setting.owner.strict ? say.beforeGivingUp : say.beforeModel}</span>
      ${button(words.keepTrying, () => change({ givingUp: undefined }))}
      ${button(words.giveUp, giveUp)}
    </p>`;
}

export function renderHintButton({ words, workspace, shows, change }: JudgeContext): Markup {
  if (!shows('hints')) return nothing;
  const [{ hints: taken }, { length }] = [workspace.standing, taskTexts(workspace, words).hints];
  if (!length) return nothing;
  const take = (): void => {
    workspace.store.update(({ hints }) => ({ hints: Math.min(hints + 1, length) }));
    change({ hintRequest: {} });
  };
  // The last one stays, so that it keeps the keyboard's focus.
  return button(textsIn(words).guide.hint(Math.min(taken + 1, length), length), take);
}

/** They stand under their button, so that the report stays in view. */
export function renderHints({ words, workspace, shows, view }: JudgeContext): Markup {
  if (!shows('hints')) return nothing;
  const taken = taskTexts(workspace, words).hints.slice(0, workspace.standing.hints);
  return html`
    <ol class="help" aria-live="polite" aria-label=${textsIn(words).guide.hints} ${inView(view.hintRequest)}
    >${taken.map((hint) => html`<li>${prose(hint, workspace.language)}</li>`)}</ol>`;
}

export const hasLesson = ({ shows }: JudgeContext): boolean => shows('statement') || shows('idea');

export const renderLesson = (context: JudgeContext): Markup => [
  context.shows('statement') ? renderTask(context) : nothing,
  context.shows('idea') ? [renderIdea(context), renderEarlier(context)] : nothing,
];
