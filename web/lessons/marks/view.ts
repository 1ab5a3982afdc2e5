import type { Messages } from '../../locales/en.js';
import type { CommonMistake } from './common-mistakes.js';
import type { Markbook, Table } from './markbook.js';
import type { Row } from './rows.js';

/** What Marks shows for the moment. */
export interface View {
  /** For a projector. */
  hidesNames?: boolean;
  listsFiles?: boolean;
  /** A key of the student whose name is being changed. */
  renaming?: string;
  /**
   * The mark that fills the window: a key of its student, and its exercise. With `common`, it shows no name.
   */
  opened?: { student: string; exercise: string; common?: CommonMistake };
  /** The id of the homework or the class that the teacher is asked about. */
  deleting?: string;
}

/** What the parts of an open homework are drawn from. */
export interface TableContext extends Table {
  words: Messages;
  markbook: Markbook;
  view: View;
  change(view: View): void;
}

export const shownName = ({ view, rows }: TableContext, row: Row): string =>
  view.hidesNames ? `${rows.indexOf(row) + 1}` : row.name;
