// What one judge works on: a student's task, the code in its editor, and the programs that can be put there.
// It is made anew for each render, and holds nothing that is not stored.
import type { Messages } from '../../locales/en.js';
import { facts } from '../../solver/facts.js';
import type { PuzzleName } from '../../solver/results.js';
import { setReadersLanguage } from '../../ui/programming-language.js';
import { TASK_POINTS } from '../grading/score.js';
import { type Language, languageOf, type Source } from '../languages.js';
import { type Assigned, type CourseTask, idOfTask, smallTask, tasksOf } from '../tasks/course.js';
import { type ProgramChoice, usualStarter, withGivenLines } from '../tasks/programs.js';
import { changeStudent, studentWithId } from './student.js';
import { COURSE, type TaskPlace, TaskStore, type Written } from './task-store.js';
import { bestOf, type Program, type Standing, standingOf } from './task-work.js';

/** Whose work it is, and where. */
export interface Owner extends Omit<TaskPlace, 'task'> {
  /** A scope whose work this one starts from: code that was stored before pages were told apart. */
  origin?: string;
  /** Homework. Giving up is for good, and only a program can be handed in. */
  strict?: boolean;
}

export interface Setting extends Assigned {
  owner: Owner;
  words: Messages;
  /** These three are what a lesson has fixed. */
  language?: Language;
  heightFirst?: boolean;
  starter?: string;
}

export interface Solution {
  task: CourseTask;
  code: string;
}

export class Workspace implements ProgramChoice {
  readonly puzzle: PuzzleName;
  readonly task: CourseTask;
  readonly copy?: string;
  readonly words: Messages;
  readonly store: TaskStore;

  private studentsStores?: TaskStore[];

  constructor(readonly setting: Setting) {
    ({ puzzle: this.puzzle, task: this.task, copy: this.copy, words: this.words } = setting);
    const { origin } = setting.owner;
    this.store = new TaskStore(
      this.storeOf(this.task).place,
      origin === undefined ? undefined : this.storeOf(this.task, origin),
    );
  }

  get standing(): Standing {
    return standingOf(this.store.work, this.setting.owner.strict);
  }

  /** The contest problem's other task. A run is a verdict on both. */
  get twin(): TaskStore | undefined {
    return smallTask(this.task) ? undefined : this.storeOf(this.task === 'whole' ? 'fast' : 'whole');
  }

  get language(): Language {
    const { language: fixed, starter, owner } = this.setting;
    const { language } = this.store.work;
    const usual = (starter ? languageOf(starter) : studentWithId(owner.student).language) ?? 'python';
    return fixed ?? (language === 'output' ? undefined : language) ?? usual;
  }

  get mayPaste(): boolean {
    return !this.setting.language && !this.setting.owner.strict;
  }

  /** The student pastes a program's output, in place of its code. */
  get pastes(): boolean {
    return this.mayPaste && this.store.work.language === 'output';
  }

  /** Undefined where there is no choice. */
  get heightFirst(): boolean | undefined {
    const { heightFirst, owner } = this.setting;
    if (!facts.puzzles[this.puzzle].eitherSizeOrder || smallTask(this.task) || owner.strict) return undefined;
    return heightFirst ?? studentWithId(owner.student).heightFirst ?? false;
  }

  get starter(): string {
    return this.lessonsStarter || usualStarter(this);
  }

  /** The student's programs that have solved the tasks before this one, the nearest first. */
  get solutions(): Solution[] {
    const tasks = tasksOf(this.puzzle);
    return tasks
      .slice(0, Math.max(0, tasks.indexOf(this.task)))
      .reverse()
      .flatMap((task) => {
        const solved = this.programsFor(task).find(({ points }) => points === TASK_POINTS);
        return solved ? { task, code: solved.code } : [];
      });
  }

  /** What this task starts from, in place of the starter code. */
  get carried(): Solution | undefined {
    const [last] = this.lessonsStarter ? [] : this.solutions;
    return last && { ...last, code: withGivenLines(last.code, this, last.task) };
  }

  /** The student's programs for this task in other places: the course, a homework or a lesson. */
  get elsewhere(): (Program & { scope: string })[] {
    const { code, store } = this;
    return this.programsFor(this.task).filter(
      (other) => other.scope !== store.place.scope && other.code !== code,
    );
  }

  get code(): string {
    return this.store.draftIn(this.language) ?? this.opening;
  }

  /** Names the code in the editor. */
  get key(): string {
    return `${this.store.key} ${this.language}`;
  }

  /** The oldest first, without the present code. */
  get earlier(): Program[] {
    const { language, code } = this;
    return this.store.work.versions.filter(
      (version) => version.language === language && version.code !== code,
    );
  }

  written(code = this.code): Written {
    const { language, starter, carried, heightFirst } = this;
    return {
      language,
      code,
      heightFirst: heightFirst || undefined,
      given: [starter, carried?.code ?? starter],
    };
  }

  edit(code: string, before?: string, undone?: boolean): void {
    this.store.edit(this.written(code), before, undone);
  }

  /** Puts a program in the editor. The code that was there stays among the versions. */
  open({ language, code }: Source): void {
    if (language !== this.language || this.pastes) this.chooseLanguage(language);
    this.edit(code);
  }

  /** Starter code has a language of its own, so a choice there is for this task alone. So is pasting. */
  chooseLanguage(language: Language | 'output'): void {
    this.store.update(() => ({ language }));
    if (language !== 'output') setReadersLanguage('chosen', language);
    if (language !== 'output' && !this.setting.starter)
      changeStudent(this.setting.owner.student, { language });
  }

  chooseOrder(heightFirst: boolean): void {
    changeStudent(this.setting.owner.student, { heightFirst });
  }

  private get opening(): string {
    // It may have come from another browser, with no room for the editor's own text.
    const { program } = this.standing;
    if (program?.language === this.language) return program.code;
    const twins = this.lessonsStarter ? undefined : this.twin?.draftIn(this.language);
    const carried = this.carried;
    return (carried?.task === 'whole' ? carried.code : twins) ?? carried?.code ?? this.starter;
  }

  private get lessonsStarter(): string {
    const { starter = '', language } = this.setting;
    return language || (languageOf(starter) ?? 'python') === this.language ? starter : '';
  }

  private storeOf(task: CourseTask, scope = this.setting.owner.scope): TaskStore {
    return new TaskStore({
      student: this.setting.owner.student,
      scope,
      task: idOfTask({ ...this.setting, task }),
    });
  }

  /** In the present language, the best of each place: this one first, then the course, then the latest. */
  private programsFor(task: CourseTask): (Program & { scope: string })[] {
    const { language } = this;
    const own = this.storeOf(task).place;
    const rankOf = ({ scope }: { scope: string }): number => [COURSE, own.scope].indexOf(scope);
    const isIn = (program: Program): boolean => program.language === language;
    this.studentsStores ??= TaskStore.of(own.student);
    return this.studentsStores
      .filter(({ place }) => place.task === own.task)
      .flatMap(({ work, place: { scope } }) => {
        const best = bestOf({
          ...work,
          drafts: work.drafts.filter(isIn),
          versions: work.versions.filter(isIn),
        });
        return best ? { ...best, scope } : [];
      })
      .sort((first, second) => rankOf(second) - rankOf(first) || second.time - first.time);
  }
}
