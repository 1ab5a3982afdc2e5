// The list of the games in a file, each with its verdict.
import { html, nothing } from 'lit';
import { button, type Markup } from '../../ui/controls.js';
import { gallery } from '../../ui/gallery.js';
import { goTo } from '../../ui/go-to.js';
import type { FileRun } from '../state/file-run.js';
import type { Frame } from './frame.js';

/** With more games than this, the list scrolls, and a game can be asked for by its number. */
const FEW_GAMES = 12;

function renderProgress({ state: { session }, words }: Frame, file: FileRun): Markup {
  if (file.state === 'done' || session.error) return nothing;
  if (file.state === 'cancelled')
    return [html`<span>${words.cancelled}</span>`, button(words.solveAll, () => session.judgeFile())];
  return [
    html`<progress aria-label=${words.solving} value=${file.progress}></progress>`,
    button(words.cancel, () => file.cancel()),
  ];
}

export function renderGames(frame: Frame): Markup {
  const { state, words } = frame;
  const { session, puzzle } = state;
  const { file, error } = session;
  if (!file) return nothing;
  const verdicts = state.fileIsSecret || frame.mode === 'play' ? '' : file.verdicts;
  const list = gallery('games', {
    label: words.gamesInFile(file.games),
    count: file.games,
    size: [5.6, 3.2],
    selected: session.draft.game,
    pick: (game) => session.openGame(game),
    tile(index) {
      const letter = verdicts.charAt(index);
      const verdict = puzzle.verdictName?.(words, letter) ?? '';
      return {
        label: `${words.game(index + 1)} ${verdict}`,
        content: html`
          <small>#${index + 1}</small>
          <b data-verdict=${letter}>${verdict}</b>`,
      };
    },
  });
  const go = (number: number): void => session.openGame(number - 1);
  const byNumber = goTo({ words, label: words.gameNumber, last: () => file.games, go });
  return html`
    <section class="games ${error ? 'stale' : ''}" ?inert=${error}>
      <div class="row ${file.state === 'cancelled' ? '' : 'judging'}">
        <strong>${words.gamesInFile(file.games)}</strong>
        ${renderProgress(frame, file)}
      </div>
      ${list}
      ${file.games > FEW_GAMES ? byNumber : nothing}
    </section>`;
}
