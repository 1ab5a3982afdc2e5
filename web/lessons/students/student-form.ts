// <triptych-student>: asks whose work this is, corrects a name, and saves or opens a student's work as a
// file.
import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import {
  changeStudent,
  NAMELESS,
  namedStudents,
  type Student,
  studentWithId,
} from '../../judge/state/student.js';
import type { Messages } from '../../locales/en.js';
import { button, fileButton, type Markup, textField } from '../../ui/controls.js';
import { define } from '../../ui/define.js';
import { Section } from '../../ui/section.js';
import { download, fileNameFor, textFile } from '../../ui/transfer.js';
import { textsIn } from '../locales/index.js';
import { MOST_CHARACTERS } from '../sets/fields.js';
import {
  addStudent,
  addWorkFile,
  claimNamelessWork,
  readWorkFile,
  studentCalled,
  workFileOf,
} from './work-file.js';

export interface Question {
  /** Whose work is open, if anyone's. */
  current?: Student;
  needsName: boolean;
  variants?: boolean;
  /** A line under a student's name. */
  describe?(student: string): string;
  choose(student: string): void;
}

export function saveWorkButton(words: Messages, student: string): TemplateResult {
  const save = (): void => {
    const work = workFileOf(student);
    download(`${fileNameFor(`${work.name} triptych work`)}.json`, textFile(JSON.stringify(work)));
  };
  return button(textsIn(words).students.saveWork, save);
}

export class StudentForm extends Section {
  @property({ attribute: false }) question!: Question;

  @state() private newName = '';
  @state() private corrected?: string;
  /** The name of a file that held no work. */
  @state() private refused?: string;

  protected override firstUpdated(): void {
    this.querySelector<HTMLElement>('button, input')?.focus({ preventScroll: true });
  }

  protected override render(): TemplateResult {
    const { words, refused } = this;
    const { current, needsName } = this.question;
    const { sets: say, students } = textsIn(words);
    const { compare } = new Intl.Collator(words.code, { numeric: true });
    const named = namedStudents().sort((first, second) => compare(first.name, second.name));
    const listed = needsName ? named : [...named, studentWithId(NAMELESS)];
    return html`
      <div class="card">
        <h3>${say.whoseWork}</h3>
        ${listed.length ? html`<p>${say.workHere}</p>` : nothing}
        <div class="row">${listed.map((student) => this.renderStudent(student))}</div>
        ${this.renderNewStudent(listed.length > 0)}
        ${current && this.renderCorrection(current)}
        <p>${students.aboutFile}</p>
        <div class="row">
          ${current && saveWorkButton(words, current.id)}
          ${fileButton(students.openWork, (file) => this.open(file))}
        </div>
        <p class="notice warning" role="status">${refused ? students.notWork(refused) : nothing}</p>
      </div>`;
  }

  private async open(file: File): Promise<void> {
    const { needsName, choose } = this.question;
    const work = readWorkFile(await file.text());
    this.refused = work ? undefined : file.name;
    const student = work && addWorkFile(work);
    if (student && !(needsName && student === NAMELESS)) choose(student);
  }

  private renderStudent({ id, name }: Student): TemplateResult {
    const { describe, choose } = this.question;
    return html`
      <button type="button" @click=${() => choose(id)}>
        <b><bdi translate="no">${name || textsIn(this.words).sets.unnamed}</bdi></b>
        <small>${describe?.(id)}</small>
      </button>`;
  }

  private renderNewStudent(hasList: boolean): TemplateResult {
    const { question, newName } = this;
    const say = textsIn(this.words).sets;
    const name = newName.trim();
    const namesake = name && studentCalled(name);
    const go = (): unknown => name && question.choose(namesake || addStudent(name));
    const type = (typed: string): void => {
      this.newName = typed;
    };
    const hint = namesake ? say.nameHasWork : question.variants ? say.whyName : nothing;
    return html`
      ${hasList ? html`<p>${say.notListed}</p>` : nothing}
      <div class="row">
        ${textField(say.yourName, newName, type, { most: MOST_CHARACTERS, submit: go })}
        ${button(namesake ? say.resume : say.start, go, { primary: true, disabled: !name })}
      </div>
      <p class="notice hint" role="status">${hint}</p>`;
  }

  private renderCorrection({ id, name: before }: Student): Markup {
    const say = textsIn(this.words).sets;
    const typed = this.corrected ?? before;
    const type = (name: string): void => {
      this.corrected = name;
    };
    const name = typed.trim();
    const taken = name !== '' && (studentCalled(name) ?? id) !== id;
    const disabled = !name || name === before || taken;
    const save = (): void => {
      if (disabled) return;
      const student = id === NAMELESS ? addStudent(name) : id;
      if (id === NAMELESS) claimNamelessWork(student);
      else changeStudent(id, { name });
      this.question.choose(student);
    };
    const label = before ? say.correctName : say.nameThisWork;
    return html`
      <div class="row">
        ${textField(label, typed, type, { most: MOST_CHARACTERS, submit: save })}
        ${button(say.saveName, save, { disabled })}
      </div>
      <p class="notice warning" role="status">${taken ? say.nameHasWork : nothing}</p>`;
  }
}

define('triptych-student', StudentForm);
