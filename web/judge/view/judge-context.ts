import type { Messages } from '../../locales/en.js';
import type { Wording } from '../../panel/state/notices.js';
import type { CodeEditor } from '../editor/element.js';
import type { Submissions } from '../state/submissions.js';
import type { Workspace } from '../state/workspace.js';
import type { Request } from '../stepper/record.js';
import type { JudgePart } from './parts.js';

/** What a judge shows for the moment. A request is a new object, which scrolls its part into view. */
export interface View {
  /** The statement and the idea start out open. */
  introduces?: boolean;
  triesOwn?: boolean;
  shares?: boolean;
  isPrinted?: boolean;
  editorScript?: 'loading' | 'settled';
  notice?: Wording;
  /** While the student is asked whether to give up. */
  givingUp?: object;
  /** While the stepper is open. */
  stepping?: Request;
  hintRequest?: object;
  modelRequest?: object;
  /** At a press, and again at its verdict. */
  reportRequest?: { outcome: object };
}

/** What the parts of a judge are drawn from. */
export interface JudgeContext {
  words: Messages;
  workspace: Workspace;
  shows(part: JudgePart): boolean;
  /** The student has chosen to paste an output, or there is no judge to run a program. */
  pastes: boolean;
  /** On Triptych's own page, outside homework. */
  mayShare: boolean;
  /** The task's sample input, once the solver has read it. */
  sample: string;
  /** For the stepper as a figure. */
  figure: { step: number; input?: string };
  submissions: Submissions;
  view: View;
  editor(): CodeEditor | undefined;
  change(view: View): void;
  /** All the tests, or this input, or the pasted output. */
  run(ownInput?: string): void;
  open(file: File): void;
}
