import type { Messages } from '../../locales/en.js';
import type { Submission } from '../grading/submission.js';
import type { Language } from '../languages.js';

export interface NextStep {
  label: string;
  go(): void;
}

/** What the parts of a report are drawn from. */
export interface Report {
  words: Messages;
  submission: Submission;
  withholdsHow?: boolean;
  /** Offered once the task's goal is met. */
  next?: NextStep;
  /** Offered to a program that is right, but too slow for the large tests. */
  speedIdea?: string;
  /** The code has changed since. */
  outdated: boolean;
  theme: 'light' | 'dark';
  /** Changes when the verdict is to be scrolled into the window. */
  scrollRequest?: object;
  tryInput?: (input: string) => void;
  showLine(line: number): void;
  /** These two are absent if the lesson has fixed the language, or the order. */
  runAs?: (language: Language) => void;
  turnSizes?: () => void;
}
