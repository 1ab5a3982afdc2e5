// What a student keeps in one judge: the code for each task and language, an input, and two choices.
// docs/formats.md has the keys.
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { wordsFor } from '../../locales/index.js';
import { OwnText } from '../../panel/own-text.js';
import { isPuzzleName, NAMES } from '../../panel/registry.js';
import { facts } from '../../solver/facts.js';
import type { PuzzleName } from '../../solver/results.js';
import { hashOf } from '../../ui/hash.js';
import { recall, remember } from '../../ui/storage.js';
import { judgeFolder } from '../folder.js';
import type { Language } from '../languages.js';
import { LANGUAGE_IDS } from '../languages.js';
import { FailedInputs } from '../state/failed-inputs.js';
import { type CodeKeys, lastAccepted, StoredCode } from '../state/stored-code.js';
import { noteEdit, type TaskStore, taskStoreAt } from '../state/task-work.js';
import { builtInTask } from '../tasks/built-in.js';
import { type CourseTask, smallTask, taskNamed, tasksOf } from '../tasks/course.js';
import { type ProgramChoice, usualStarter, withGivenLines } from '../tasks/programs.js';
import type { Task } from '../tasks/task.js';
import { ExercisePlace } from './exercise-place.js';
import { languageOf, starterIn } from './starter.js';

export const SIZE_ORDERS = ['width-first', 'height-first'] as const;
export type SizeOrder = (typeof SIZE_ORDERS)[number];

/** What a lesson has fixed. */
type Host = ReactiveControllerHost &
  HTMLElement & {
    puzzle?: string;
    task?: string;
    language?: string;
    sizeOrder?: string;
    taskStore?: TaskStore;
  };

export interface AcceptedCode {
  task: CourseTask;
  code: string;
}

const PREFIX = 'triptych.judge.1';

export class Workspace implements ReactiveController {
  /** The browser has refused to keep the last edit. */
  unsaved = false;
  /** The task's sample input, once the solver has read it. */
  sample = '';

  private sampled?: Task;
  private ownStarter = '';
  /** Code that was set before the element knew its attributes and its text. */
  private early?: string;
  private settled = false;
  private readonly chosen: Record<string, string | undefined>;
  private readonly place: ExercisePlace;

  constructor(private readonly host: Host) {
    host.addController(this);
    this.place = new ExercisePlace(host);
    this.chosen = { language: recall(`${PREFIX}.language`), 'size-order': recall(`${PREFIX}.size-order`) };
    const started = (starter: string): void => {
      this.ownStarter = starter;
      host.requestUpdate();
    };
    new OwnText(host, started, starterIn);
  }

  get puzzle(): PuzzleName {
    const { puzzle = null } = this.host;
    return isPuzzleName(puzzle) ? puzzle : (NAMES[0] as PuzzleName);
  }

  get task(): CourseTask {
    return taskNamed(this.puzzle, this.host.task) ?? 'whole';
  }

  get choice(): ProgramChoice {
    const { puzzle, task, language } = this;
    return { puzzle, task, language, words: wordsFor(this.host) };
  }

  get taskStore(): TaskStore {
    return this.host.taskStore ?? taskStoreAt(this.keyOf(`work-${this.task}`));
  }

  get language(): Language {
    const named = this.host.language || this.chosenLanguage;
    return LANGUAGE_IDS.find((id) => id === named) ?? this.kept?.language ?? languageOf(this.ownStarter);
  }

  /** An output can be neither handed in nor marked. */
  get mayPaste(): boolean {
    return !this.host.language && !this.host.taskStore;
  }

  /** The student pastes a program's output, in place of its code. */
  get pastes(): boolean {
    return !judgeFolder || (this.mayPaste && this.chosenLanguage === 'output');
  }

  get pasted(): { input: string; output: string } {
    const [input = '', output = ''] = ['pasted-input', 'pasted-output'].map((name) =>
      recall(this.keyOf(name)),
    );
    return { input, output };
  }

  get sizeOrder(): SizeOrder | undefined {
    // A set's programs are marked with the width first.
    if (!facts.puzzles[this.puzzle].eitherSizeOrder || smallTask(this.task) || this.host.taskStore)
      return undefined;
    return (this.host.sizeOrder || this.chosen['size-order']) === 'height-first'
      ? 'height-first'
      : 'width-first';
  }

  get starter(): string {
    return this.lessonsStarter || usualStarter(this.choice);
  }

  /** The student's programs for the tasks before this one, the nearest first. */
  get accepted(): AcceptedCode[] {
    const tasks = tasksOf(this.puzzle);
    const earlier = tasks.slice(0, tasks.indexOf(this.task)).filter(smallTask).reverse();
    return earlier.flatMap((task) => {
      const code = lastAccepted(this.familyOf(task));
      return code ? [{ task, code }] : [];
    });
  }

  /** What this task starts from, in place of the starter code. */
  get carried(): AcceptedCode | undefined {
    const [last] = this.lessonsStarter ? [] : this.accepted;
    return last && { ...last, code: withGivenLines(last.code, this.choice, last.task) };
  }

  /** Names the code in the editor. */
  get key(): string {
    return this.keys.own;
  }

  get stored(): StoredCode {
    const { kept, language } = this;
    const opening = kept?.language === language ? kept : this.carried;
    return new StoredCode(this.keys, this.starter, opening?.code);
  }

  get failed(): FailedInputs {
    return new FailedInputs(this.keyOf('failed'));
  }

  get code(): string {
    return this.early ?? this.stored.code;
  }

  get ownInput(): string {
    return recall(this.keyOf('input')) ?? recall(`${this.subjectOf(this.task)}/input`) ?? this.sample;
  }

  set ownInput(input: string) {
    remember(this.keyOf('input'), input);
    this.host.requestUpdate();
  }

  paste(texts: Partial<Workspace['pasted']>): void {
    for (const [name, text] of Object.entries(texts)) remember(this.keyOf(`pasted-${name}`), text);
    this.host.requestUpdate();
  }

  edit(...change: Parameters<StoredCode['edit']>): void {
    if (this.settled) this.unsaved = !this.stored.edit(...change);
    else [this.early] = change;
    this.changed();
  }

  replace(code: string): void {
    if (this.settled) this.unsaved = !this.stored.replace(code);
    else this.early = code;
    this.changed();
  }

  choose(setting: 'language' | 'size-order', value: Language | 'output' | SizeOrder): void {
    this.chosen[setting] = value;
    remember(setting === 'language' && this.ownStarter ? this.keyOf(setting) : `${PREFIX}.${setting}`, value);
    this.host.requestUpdate();
  }

  hostConnected(): void {
    // Otherwise a second tab would write its older code over the first one's.
    window.addEventListener('storage', this.refresh);
    document.addEventListener('readystatechange', this.refresh);
  }

  hostDisconnected(): void {
    window.removeEventListener('storage', this.refresh);
    document.removeEventListener('readystatechange', this.refresh);
    this.place.release();
  }

  hostUpdate(): void {
    if (this.host.isConnected) this.place.claim(this.subjectOf(this.task) + this.exercise, this.settled);
    void this.loadSample(builtInTask(this));
  }

  hostUpdated(): void {
    const first = !this.settled;
    this.settled = document.readyState !== 'loading';
    if (first && this.settled) this.followSet();
    const { early } = this;
    if (early === undefined || !this.settled) return;
    this.early = undefined;
    this.replace(early);
  }

  private async loadSample(task: Task): Promise<void> {
    if (task === this.sampled) return;
    this.sampled = task;
    const { input } = await task.sample();
    if (task === this.sampled) this.sample = input;
    this.host.requestUpdate();
  }

  /** A platform may bring newer code from another computer. This one's stays among the versions. */
  private followSet(): void {
    const { kept, taskStore, language, code } = this;
    if (taskStore.owner && !taskStore.work.outcome && kept?.language === language && kept.code !== code)
      this.replace(kept.code);
  }

  private changed(): void {
    const { taskStore } = this.host;
    if (taskStore) noteEdit(taskStore, { language: this.language, code: this.code });
    this.host.requestUpdate();
  }

  /** What a set has kept. It may come from another computer, through a platform. */
  private get kept(): TaskStore['work']['program'] {
    return this.host.taskStore?.work.program;
  }

  private get lessonsStarter(): string {
    return this.host.language || languageOf(this.ownStarter) === this.language ? this.ownStarter : '';
  }

  /** Starter code has a language of its own, which a choice made elsewhere does not change. */
  private get chosenLanguage(): string | undefined {
    return this.ownStarter ? recall(this.keyOf('language')) : this.chosen.language;
  }

  /** What the lesson itself tells its exercises apart by, as a part of a key. */
  private get exercise(): string {
    const name = this.host.id || (this.ownStarter && hashOf(this.ownStarter).toString(36));
    return name && `.${name}`;
  }

  /** The start of every key for this task. The tasks `whole` and `fast` share their code. */
  private subjectOf(task: CourseTask): string {
    const owner = this.host.taskStore?.owner;
    return `${PREFIX}.${owner ? `${owner}:` : ''}${this.puzzle}${smallTask(task) ? `-${task}` : ''}`;
  }

  private familyOf(task: CourseTask): string {
    return `${this.subjectOf(task)}.${this.language}`;
  }

  private get keys(): CodeKeys {
    const family = this.familyOf(this.task);
    return { family, formerly: family + this.exercise, own: family + this.exercise + this.place.suffix };
  }

  private keyOf(text: string): string {
    return `${this.subjectOf(this.task)}/${text}${this.exercise}${this.place.suffix}`;
  }

  private readonly refresh = (): void => this.host.requestUpdate();
}
