// A judge's state for one student and task, with programs that are functions and no browser.
import './programs';
import { Submissions } from '../../web/judge/state/submissions';
import { Workspace } from '../../web/judge/state/workspace';
import { en } from '../../web/locales/en';

export const HOMEWORK = { student: 'ann', scope: 'week1', strict: true };

/** As the element does, it makes a new workspace for each look. */
export function judgeFor(task, owner = HOMEWORK, puzzle = 'maze') {
  const open = () => new Workspace({ puzzle, task, owner, words: en });
  const submissions = new Submissions(
    () => ({ workspace: open(), pastes: false }),
    () => {},
  );
  return {
    get now() {
      return open();
    },
    type: (code) => open().edit(code, open().code),
    run(code, ownInput) {
      if (code !== undefined) open().edit(code);
      return submissions.start(ownInput);
    },
    earlier: () => open().earlier.map(({ code }) => code),
    handedIn: () => open().standing.program?.code,
  };
}
