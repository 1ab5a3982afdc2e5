// Moves and evidence are recorded when they are accepted, whatever is drawn.
import { describe, expect, test } from 'vitest';
import { en } from '../../web/locales/en';
import { frameOf } from '../../web/panel/layout/make-frame';
import { call } from '../wasm/engine';
import { panelWith } from './panel';

const MAZE = '5\n###############\n###M11BBBM33###\n###O12#########\n###O13#########\n###############\n';
const SHIPS = '6 6\nxx.xxo\nxxxxxo\nxo.xxx\nxxxxxx\nxxoxox\noxxxxo\n0 0\n';

/** Presses that end on a solution, and the moves that they make. */
const GAMES = {
  maze: { text: MAZE, presses: [6, 22, 22], moves: 'WSS', found: ['MOO......'] },
  tictactoe: { text: 'XXXOOTTTT\n', presses: [0, 3, 1, 4, 2], moves: 'X03142', found: ['X03142'] },
  ships: { text: SHIPS, presses: [2, 14], moves: '10222', found: undefined },
};

/** Draws one frame, whose handlers take all the presses. Its queries are answered at once. */
async function drawnOnce(puzzle, { exercise = false, text = GAMES[puzzle].text, tool = 'fire' } = {}) {
  const { state } = await panelWith(puzzle, text);
  state.host.exercise = exercise;
  state.queries.at = (_slot, ...asked) => call(...asked);
  state.navigation.open(exercise ? 'edit' : 'play');
  state.navigation.note('tool', tool);
  const { handlers } = frameOf(state, en).shown;
  const press = (cells = GAMES[puzzle].presses) => {
    for (const cell of cells) handlers.press(cell, {});
  };
  return { state, press, saved: () => expect.poll(() => state.work.saved) };
}

describe.each(['maze', 'tictactoe'])('%s', (puzzle) => {
  const { text, moves, found } = GAMES[puzzle];

  test('a solution is kept though the view is left before it is drawn', async () => {
    const { state, press, saved } = await drawnOnce(puzzle);
    press();
    state.navigation.open('why');
    await saved().toMatchObject({ found });
    expect(state.work.play.now).toBe(moves);
  });

  test('Restart and Take back wait for the moves before them', async () => {
    const { state, press, saved } = await drawnOnce(puzzle, { exercise: true });
    press();
    state.work.trial.go('');
    state.work.trial.travel('undo');
    state.work.trial.travel('undo');
    await saved().toEqual({ moves: moves.slice(0, -1), evidence: found });
  });

  test('a game from a link or from the host is a new solution, with nothing drawn', async () => {
    const { state: sender } = await panelWith(puzzle, text);
    sender.navigation.open('play');
    sender.navigation.assign({ choice: moves });
    const { state: receiver } = await panelWith(puzzle, text);
    receiver.openLink(sender.link());
    for (const state of [sender, receiver]) {
      await expect.poll(() => state.work.play.found).toEqual(found);
      expect(state.work.play.isNew(found[0])).toBe(true);
    }
  });

  test('drawing changes no work', async () => {
    const { state } = await drawnOnce(puzzle);
    state.navigation.setChoiceIn('play', moves);
    frameOf(state, en);
    expect(state.work.play.found).toEqual([]);
  });

  test('moves that still wait do not land on the next puzzle', async () => {
    const { state, press } = await drawnOnce(puzzle);
    press();
    state.session.setText(text);
    await state.session.solving;
    state.work.play.go(moves.slice(0, 2));
    await expect.poll(() => state.work.busy).toBe(false);
    expect(state.work.play.now).toBe(moves.slice(0, 2));
  });
});

test('ships keeps a win and each drawn layout, with nothing drawn', async () => {
  const firing = await drawnOnce('ships', { exercise: true });
  firing.press();
  await firing.saved().toEqual({ moves: `${GAMES.ships.moves}:`, evidence: ['won'] });

  const drawing = await drawnOnce('ships', { exercise: true, tool: 'pencil' });
  drawing.press();
  await expect.poll(() => drawing.state.work.trial.found).toHaveLength(2);
});

test('a fleet that is already uncovered needs no shot as evidence', async () => {
  const text = SHIPS.replace('.', 'x').replace('.', 'o');
  const { state } = await drawnOnce('ships', { exercise: true, text });
  expect(state.puzzle.question(frameOf(state, en).context, true).lacks('yes')).toBeUndefined();
});

describe.each(Object.keys(GAMES))('a reload in %s', (puzzle) => {
  const { text, moves } = GAMES[puzzle];

  /** As the page opens its history entry. */
  async function reloaded(link, work) {
    const { state } = await panelWith(puzzle, text);
    state.openLink(link);
    state.openWork(JSON.parse(JSON.stringify(work)));
    state.navigation.open('play');
    return state.navigation.view.choice;
  }

  test.each(['why', 'edit'])('keeps Play’s game from the view %s', async (mode) => {
    const { state, press } = await drawnOnce(puzzle);
    press();
    state.navigation.open(mode);
    await expect.poll(() => state.work.busy).toBe(false);
    expect(await reloaded(state.link(), state.work.saved)).toBe(moves);
  });

  test('prefers the moves that the link has', async () => {
    const { state } = await drawnOnce(puzzle);
    state.work.play.go(moves);
    expect(await reloaded(state.link(), { played: moves.slice(0, 1) })).toBe(moves);
  });
});
