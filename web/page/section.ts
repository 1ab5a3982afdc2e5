// What a section of the page is, and what the page gives it.
import type { Tab } from '../lessons/students/student-choice.js';
import type { Messages } from '../locales/en.js';
import type { PuzzleName } from '../solver/results.js';
import type { Markup } from '../ui/controls.js';

/** What the address and its history entry keep for the sections. */
export interface SectionState {
  /** Every section's, by name. */
  parameters: URLSearchParams;
  /** What a teacher has pasted under Marks. */
  summaries: string;
  /** Whose work is open, and where. */
  place: Omit<Tab, 'update'>;
}

export interface SectionHost {
  words: Messages;
  theme: string;
  /** A copy. */
  state: SectionState;
  /** Keeps the changes, and draws the page again. Not for use while rendering. */
  update(changes: Partial<SectionState>): void;
  show(section: string): void;
}

export interface PageSection {
  name: string;
  title(words: Messages): string;
  /** By default, always. */
  inBar?(parameters: URLSearchParams): boolean;
  /** The page then leads nowhere else, since How and the course have whole solutions. */
  standsAlone?(host: SectionHost): boolean;
  panels?: PuzzleName[];
  /** The names in the address that it shows, besides its panels' links. */
  parameters?: string[];
  /** Before it is first drawn for an address. `from` is the section whose button or link led to it. */
  open?(host: SectionHost, from?: PageSection): void;
  render?(host: SectionHost): Markup;
}

export const tabOf = (host: SectionHost): Tab => ({
  ...host.state.place,
  update: (changes) => host.update({ place: { ...host.state.place, ...changes } }),
});

export function setParameter(
  { state: { parameters }, update }: SectionHost,
  name: string,
  value?: string,
): void {
  if (value === undefined) parameters.delete(name);
  else parameters.set(name, value);
  update({ parameters });
}
