// Turns what a lesson has written on a judge, or what Triptych's page has set, into its workspace.
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { wordsFor } from '../../locales/index.js';
import { misspeltNames } from '../../panel/misspellings.js';
import { OwnText } from '../../panel/own-text.js';
import { namesIn } from '../../panel/parts.js';
import { isPuzzleName, NAMES } from '../../panel/registry.js';
import type { PuzzleName } from '../../solver/results.js';
import { hashOf } from '../../ui/hash.js';
import { LANGUAGE_IDS } from '../languages.js';
import { textsIn } from '../locales/index.js';
import { migrateStoredCode } from '../state/stored-code-1.js';
import { NAMELESS } from '../state/student.js';
import { type Owner, Workspace } from '../state/workspace.js';
import { type Assigned, assignedIn, smallTask, taskNamed, tasksOf } from '../tasks/course.js';
import { ExercisePlace } from './exercise-place.js';
import { JUDGE_PARTS } from './parts.js';
import { mayBeMangled, starterIn } from './starter.js';

export const SIZE_ORDERS = ['width-first', 'height-first'] as const;
export type SizeOrder = (typeof SIZE_ORDERS)[number];

/** The attributes that a frame takes from its address. */
export const JUDGE_OPTIONS = [
  'task',
  'own-task',
  'parts',
  'exercise',
  'language',
  'size-order',
  'theme',
  'id',
];
const NAMED = [...JUDGE_OPTIONS, 'puzzle', 'lang', 'step', 'input'];

type Host = ReactiveControllerHost &
  HTMLElement &
  Partial<Record<'puzzle' | 'task' | 'ownTask' | 'parts' | 'language' | 'sizeOrder', string>> & {
    owner?: Owner;
  };

export class Attributes implements ReactiveController {
  /** The element knows its attributes, its text and its place on the page. */
  settled = false;

  private starter = '';
  private readonly place: ExercisePlace;

  constructor(
    private readonly host: Host,
    private readonly onSettled: () => void,
  ) {
    host.addController(this);
    migrateStoredCode();
    this.place = new ExercisePlace(host);
    const started = (starter: string): void => {
      this.starter = starter;
      host.requestUpdate();
    };
    new OwnText(host, started, starterIn);
  }

  get workspace(): Workspace {
    const { host, starter, exercise, place } = this;
    return new Workspace({
      ...this.assigned,
      owner: host.owner ?? { student: NAMELESS, scope: exercise + place.suffix, origin: exercise },
      words: wordsFor(host),
      language: LANGUAGE_IDS.find((id) => id === host.language),
      heightFirst: host.sizeOrder ? host.sizeOrder === 'height-first' : undefined,
      starter,
    });
  }

  /** The lesson's own mistakes. */
  get faults(): string[] {
    const { host } = this;
    const say = textsIn(wordsFor(host));
    const attributes: (readonly [string, string | undefined, readonly string[]])[] = [
      ['puzzle', host.puzzle, NAMES],
      ['task', host.task, tasksOf(this.assigned.puzzle)],
      ['language', host.language, LANGUAGE_IDS],
      ['size-order', host.sizeOrder, SIZE_ORDERS],
      ...namesIn(host.parts).map((part) => ['parts', part, JUDGE_PARTS] as const),
    ];
    return attributes
      .filter(([, value, known]) => value && !known.includes(value))
      .map(([name, value, known]) => say.badAttribute(`${name}="${value}"`, known.join(', ')))
      .concat(misspeltNames(host.getAttributeNames(), NAMED, wordsFor(host)))
      .concat(mayBeMangled(host) ? say.mangled : [])
      .concat(host.ownTask && !assignedIn(host.ownTask) ? say.badOwnTask : []);
  }

  hostConnected(): void {
    document.addEventListener('readystatechange', this.refresh);
  }

  hostDisconnected(): void {
    document.removeEventListener('readystatechange', this.refresh);
    this.place.release();
  }

  hostUpdate(): void {
    const { puzzle, task } = this.assigned;
    if (this.host.isConnected)
      this.place.claim(`${puzzle} ${smallTask(task)} ${this.exercise}`, this.settled);
  }

  hostUpdated(): void {
    if (this.settled || document.readyState === 'loading') return;
    this.settled = true;
    this.onSettled();
  }

  private get assigned(): Assigned {
    const { puzzle: named = null, task } = this.host;
    const puzzle = isPuzzleName(named) ? named : (NAMES[0] as PuzzleName);
    return assignedIn(this.host.ownTask) ?? { puzzle, task: taskNamed(puzzle, task) ?? 'whole' };
  }

  /** What the lesson itself tells its exercises apart by. */
  private get exercise(): string {
    const name = this.host.id || (this.starter && hashOf(this.starter).toString(36));
    return name && `.${name}`;
  }

  private readonly refresh = (): void => this.host.requestUpdate();
}
