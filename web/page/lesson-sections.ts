// The sections that make, play and collect sets, each tied to its part of the address.
import { html } from 'lit';
import { textsIn } from '../lessons/locales/index.js';
import '../lessons/marks/element.js';
import '../lessons/sets/player.js';
import type { Publisher } from '../lessons/homework/outlets.js';
import { readSettings, SETTING_NAMES, type Settings, writeSettings } from '../lessons/homework/settings.js';
import { courseOf } from '../lessons/sets/course.js';
import type { Assignment } from '../lessons/sets/player.js';
import { exercisesOf, idOf, isTask, readSet } from '../lessons/sets/set.js';
import { SetWork } from '../lessons/sets/set-work.js';
import '../lessons/homework/element.js';
import { changeStudent, NAMELESS, studentWithId } from '../judge/state/student.js';
import { isPuzzleName, NAMES, shortNameOf } from '../panel/registry.js';
import type { PuzzleName } from '../solver/results.js';
import { type Markup, select } from '../ui/controls.js';
import { copyFiles, HOME, oneFile, START, type Start, WEB_HOME } from './offline.js';
import { currentBoard, SITE } from './panels.js';
import { type PageSection, type SectionHost, setParameter, tabOf } from './section.js';

export function saveSettings({ state: { parameters }, update }: SectionHost, settings: Settings): void {
  writeSettings(parameters, settings);
  update({ parameters });
}

export const HOMEWORK: PageSection = {
  name: 'worksheet',
  title: (words) => textsIn(words).homework.title,
  parameters: [...SETTING_NAMES, 'editing'],
  // The address is to bring back this very sheet, so what it left open is written into it.
  open: (host) => saveSettings(host, readSettings(host.state.parameters)),

  render(host) {
    const { words, state, show } = host;
    const startOn = (fragment: string, onPlatform: boolean): Start => ({
      query: `lang=${words.code}`,
      entry: { fragment, drafts: {} },
      onPlatform,
    });
    const publisher: Publisher = {
      site: SITE,
      hosted: WEB_HOME !== undefined,
      oneFile: (fragment, onPlatform) => oneFile({ site: HOME, ...startOn(fragment, onPlatform) }),
      withPython: (fragment, job) => copyFiles(startOn(fragment, true), ['python'], job),
      showMarks(link: string): void {
        host.update({ summaries: `${host.state.summaries}\n${link}`.trim() });
        show('results');
      },
    };
    return html`
      <triptych-homework
        .words=${words}
        .settings=${readSettings(state.parameters)}
        .save=${(settings: Settings) => saveSettings(host, settings)}
        .editing=${state.parameters.get('editing') ?? undefined}
        .edit=${(id?: string) => setParameter(host, 'editing', id)}
        .publisher=${publisher}
        .currentBoard=${currentBoard}
      ></triptych-homework>`;
  },
};

function renderPlayer(host: SectionHost, assignment: Assignment, chooser?: Markup): Markup {
  const { words, theme } = host;
  return html`
    <triptych-set
      .words=${words}
      .theme=${theme}
      .site=${SITE}
      .assignment=${assignment}
      .chooser=${chooser}
      .tab=${tabOf(host)}
    ></triptych-set>`;
}

export function coursePuzzle({ state }: SectionHost): PuzzleName {
  const wanted =
    state.parameters.get('levels') ?? studentWithId(state.place.student ?? NAMELESS).puzzle ?? null;
  return isPuzzleName(wanted) ? wanted : (NAMES[0] as PuzzleName);
}

export const COURSE: PageSection = {
  name: 'practice',
  title: (words) => textsIn(words).sets.course,
  inBar: (parameters) => !parameters.has('set'),
  parameters: ['levels'],
  // In the address, so that a choice in another tab does not become this one's at a reload.
  open: (host) => setParameter(host, 'levels', coursePuzzle(host)),

  render(host) {
    const { words } = host;
    const puzzle = coursePuzzle(host);
    const choose = (name: PuzzleName): void => {
      // A new visit knows no student yet, and opens on the last choice that anybody made.
      for (const student of new Set([NAMELESS, host.state.place.student ?? NAMELESS]))
        changeStudent(student, { puzzle: name });
      setParameter(host, 'levels', name);
    };
    const names = NAMES.map((name) => [name, shortNameOf(name, words)] as const);
    const chooser = select(textsIn(words).sets.course, puzzle, names, choose, false);
    return renderPlayer(host, courseOf(puzzle, words), chooser);
  },
};

export const SET: PageSection = {
  name: 'set',
  title: (words) => textsIn(words).sets.myHomework,
  inBar: (parameters) => parameters.has('set'),
  parameters: ['set'],

  standsAlone({ state: { parameters, place } }) {
    const set = readSet(parameters.get('set') ?? '');
    if (typeof set === 'string') return false;
    const work = new SetWork(place.student ?? NAMELESS, idOf(set));
    return exercisesOf(set).some((exercise) => isTask(exercise.item) && !work.markOf(exercise).outcome);
  },

  render(host) {
    const set = readSet(host.state.parameters.get('set') ?? '');
    if (typeof set === 'object' && set.items.length)
      return renderPlayer(host, { set, onPlatform: START?.onPlatform });
    const problem = textsIn(host.words).sets.badSet[set === 'newer' ? set : 'damaged'];
    return html`<div class="error" role="alert"><p>${problem}</p></div>`;
  },
};

export const MARKS: PageSection = {
  name: 'results',
  title: (words) => textsIn(words).sets.marks,
  render: ({ words, state, update }) => html`
    <triptych-marks
      .words=${words}
      .pasted=${state.summaries}
      .change=${(summaries: string) => update({ summaries })}
    ></triptych-marks>`,
};
