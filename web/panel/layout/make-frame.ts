// Works out a panel's frame from its state.
import type { Grid } from '../../board/grid.js';
import type { Messages } from '../../locales/en.js';
import type { Failure } from '../../solver/results.js';
import { button } from '../../ui/controls.js';
import { isPrinting } from '../../ui/presence.js';
import type { Context, Presentation } from '../puzzle.js';
import type { Answered } from '../state/session.js';
import type { Frame } from './frame.js';
import { renderWorking } from './player.js';
import { editView } from './tools.js';

type BuiltView = Pick<Frame, 'shown' | 'steps'> & Partial<Pick<Frame, 'step' | 'pending'>>;

function contextOf(state: Frame['state'], words: Messages): Frame['context'] {
  const { session, editable, secret, queries, navigation, notices, work } = state;
  const { grid, answer, boardText: text } = session;
  if (!grid || !answer) return undefined;
  return {
    words,
    grid,
    answer,
    text,
    choice: secret ? work.trial.now : navigation.view.choice,
    moves: secret ? work.trial : work.play,
    secret,
    editable,
    wording: state.wordingIn(words),
    language: state.language,
    lines: state.host.lines,
    shows: (part) => state.shows(part),
    queries,
    navigation,
    editText: (edited) => session.editText(edited),
    openText: (other) => session.setText(other),
    undo: session.history.canUndo ? () => session.travel('undo') : undefined,
    remark: (said, cell) => (said ? notices.say('board', { text: said, cell }) : notices.clear('board')),
    scrollToBoard: () => state.scrollToBoard(),
  };
}

function refusal(
  { words, choice, secret, moves, navigation }: Context<Answered>,
  { error }: Failure,
): Omit<Presentation, 'scene'> {
  if (!choice || error.code === 'solver-failed') return { caption: words.diagnostic(error) };
  return {
    caption: words.badChoice(choice.length > 30 ? `${choice.slice(0, 30)}…` : choice),
    controls: button(words.restart, () => (secret ? moves.go('') : navigation.choose(''))),
  };
}

function buildView(frame: Frame, grid: Grid): BuiltView {
  const { state, words, mode, context } = frame;
  const { puzzle, session, navigation, queries } = state;
  const marked = state.secret || mode === 'play' || !state.shows('answer') ? undefined : context?.answer;
  const plain = (): Presentation => ({ scene: puzzle.scene(grid, words, marked), caption: '' });
  if (mode === 'edit' && !state.secret) return { shown: { ...plain(), ...editView(frame) } };
  if (session.error) return { shown: plain() };

  const view = context && (mode === 'edit' ? puzzle.workings(context) : puzzle.views[mode]?.(context));
  if (!context || !view)
    return { shown: { ...plain(), caption: words.working, controls: renderWorking(words) }, pending: true };
  const steps = 'at' in view ? view : undefined;
  const pending = queries.stale || !session.boardIsCurrent || steps?.provisional === true;
  const step = navigation.fit(steps, !pending);
  if ('at' in view) return { shown: view.at(step), steps, step, pending };
  return { shown: 'error' in view ? { ...plain(), ...refusal(context, view) } : view, pending };
}

/** Reserves the board's space until the first answer comes, because some hosts measure a panel only once. */
function placeholder(frame: Frame): Presentation {
  const { puzzle, session } = frame.state;
  const size = puzzle.format.guessSize?.(session.draft.text) ?? { width: 1, height: 1 };
  const scene = { ...size, numbered: true, draw() {}, describe: () => '' };
  const controls = frame.mode === 'edit' ? editView(frame).controls : renderWorking(frame.words);
  return { scene, caption: '', controls };
}

function layoutOf(state: Frame['state'], mode: Frame['mode']): Frame['layout'] {
  if (mode === 'edit') return state.isFigure ? 'flow' : 'editor';
  const whole =
    state.shows('board') && state.shows('player') && (state.shows('details') || state.shows('tabs'));
  return whole && !isPrinting() ? 'theatre' : 'flow';
}

export function frameOf(state: Frame['state'], words: Messages): Frame {
  const { mode: wanted } = state.navigation.view;
  const mode = state.offers(wanted) ? wanted : 'edit';
  const { grid, error } = state.session;
  const frame: Frame = {
    state,
    words,
    mode,
    layout: layoutOf(state, mode),
    context: contextOf(state, words),
    step: 0,
    pending: !grid && !error,
  };
  if (grid) return { ...frame, ...buildView(frame, grid) };
  return error ? frame : { ...frame, shown: placeholder(frame) };
}
