// Knows whose work a tab has open, and asks when it does not. The course, Judge and homework share it.
import {
  html,
  nothing,
  type ReactiveController,
  type ReactiveControllerHost,
  type TemplateResult,
} from 'lit';
import {
  changeStudent,
  NAMELESS,
  namedStudents,
  type Student,
  studentWithId,
} from '../../judge/state/student.js';
import type { Messages } from '../../locales/en.js';
import { button, type Markup } from '../../ui/controls.js';
import { askToPersist, hasUnsaved, isStorageInDoubt, watchStorage } from '../../ui/storage.js';
import { textsIn } from '../locales/index.js';
import './student-form.js';
import { type Question, saveWorkButton } from './student-form.js';
import { claimNamelessWork, hasNamelessWork } from './work-file.js';

/** What a tab keeps over a reload. Another tab, or another visit in this one, has its own. */
export interface Tab {
  student?: string;
  /** By set: the id of the open exercise. */
  exercises: Record<string, string | undefined>;
  update(changes: Partial<Omit<Tab, 'update'>>): void;
}

type Host = ReactiveControllerHost & { words: Messages; tab: Tab };

export class StudentChoice implements ReactiveController {
  private asking = false;
  private connection?: AbortController;

  constructor(
    private readonly host: Host,
    private readonly needsName: () => boolean = () => false,
  ) {
    host.addController(this);
  }

  /** None while that is being asked. */
  get student(): Student | undefined {
    return this.asking ? undefined : this.known;
  }

  hostConnected(): void {
    this.connection = new AbortController();
    watchStorage(() => this.host.requestUpdate(), this.connection.signal);
    this.host.requestUpdate();
  }

  hostDisconnected(): void {
    this.connection?.abort();
    this.asking = false;
  }

  hostUpdated(): void {
    // So that a name which is given in another tab does not interrupt this one.
    if (!this.host.tab.student && this.known) this.host.tab.update({ student: NAMELESS });
  }

  renderForm(question: Partial<Question> = {}): TemplateResult {
    const choose = (student: string): void => {
      this.asking = false;
      if (student !== NAMELESS) askToPersist();
      this.host.tab.update({ student, ...(student !== this.host.tab.student && { exercises: {} }) });
      this.host.requestUpdate();
    };
    const asked: Question = { ...question, current: this.known, needsName: this.needsName(), choose };
    return html`<triptych-student .words=${this.host.words} .question=${asked}></triptych-student>`;
  }

  renderName({ name }: Student): TemplateResult {
    const say = textsIn(this.host.words).sets;
    const ask = (): void => {
      this.asking = true;
      this.host.requestUpdate();
    };
    return html`
      <span class="student">
        <bdi translate="no">${name || say.unnamed}</bdi>
        ${button(say.changeStudent, ask)}
      </span>`;
  }

  /** The offer of the work that has no name, and a warning if the browser may not keep this student's. */
  renderNotes({ id, name, disowned }: Student): Markup {
    const { words } = this.host;
    const say = textsIn(words).students;
    const claim = html`
      <p class="row note">
        <span>${say.isItYours}</span>
        ${button(say.mine, () => claimNamelessWork(id))}
        ${button(say.notMine, () => changeStudent(id, { disowned: true }))}
      </p>`;
    const doubt = html`
      <p class="row note ${hasUnsaved() ? 'warning' : 'hint'}" role="status">
        <span>${hasUnsaved() ? say.notKept : say.mayNotBeKept}</span>
        ${saveWorkButton(words, id)}
      </p>`;
    return [
      name && !disowned && hasNamelessWork() ? claim : nothing,
      hasUnsaved() || isStorageInDoubt() ? doubt : nothing,
    ];
  }

  private get known(): Student | undefined {
    const { student: id = namedStudents().length ? undefined : NAMELESS } = this.host.tab;
    const student = id === undefined ? undefined : studentWithId(id);
    return student?.name || (id === NAMELESS && !this.needsName()) ? student : undefined;
  }
}
