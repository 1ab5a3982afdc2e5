// <triptych-for-student>: shows its content once it is known whose work it is.
import { property } from 'lit/decorators.js';
import type { Student } from '../../judge/state/student.js';
import type { Markup } from '../../ui/controls.js';
import { define } from '../../ui/define.js';
import { Section } from '../../ui/section.js';
import { StudentChoice, type Tab } from './student-choice.js';

export class ForStudent extends Section {
  @property({ attribute: false }) tab!: Tab;
  @property({ attribute: false }) content!: (student: Student, name: Markup, notes: Markup) => Markup;

  private readonly choice: StudentChoice = new StudentChoice(this);

  protected override render(): Markup {
    const { choice } = this;
    const { student } = choice;
    return student
      ? this.content(student, choice.renderName(student), choice.renderNotes(student))
      : choice.renderForm();
  }
}

define('triptych-for-student', ForStudent);
