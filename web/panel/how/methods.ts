// What a puzzle gives to the How view.
import type { Messages } from '../../locales/en.js';
import type { MethodName, PuzzleName, Steps } from '../../solver/results.js';
import type { Context, Presentation } from '../puzzle.js';
import type { Programs } from './listing.js';

/** A step worth going straight to, from 0. It is -1 if the run has none. */
export interface Jump {
  label: string;
  index: number;
}

export interface Methods<Name extends PuzzleName, Answer> {
  puzzle: Name;
  /** The line on which a step happens ends in a comment with its tag. */
  programs: Programs;
  textsIn(words: Messages): {
    /** Explains the unit in which work is measured. */
    work: string;
    methods: Record<MethodName<Name>, { name: string; idea: string }>;
  };
  /** Draws the state after the steps in `past` (there may be none), with a caption for the last step. */
  draw(
    context: Context<Answer>,
    past: Steps[Name][],
    method: MethodName<Name>,
  ): Pick<Presentation, 'scene' | 'caption' | 'inset' | 'follow'>;
  /** The player does not stop at such a step. The caption of the next one must tell of it. */
  passesOver?(step: Steps[Name]): boolean;
  /** `steps` are those that the player stops at. */
  jumpsIn(steps: Steps[Name][], method: MethodName<Name>, words: Messages): Jump[];
  /** A method that may give a wrong answer, and the step, from 0, at which it goes wrong. */
  unsound?: { method: MethodName<Name>; mistakeIn(steps: Steps[Name][]): number };
  /** As for `Puzzle`. */
  translate?(words: Messages, answer: Answer): string;
  /** An input on which the methods' work is far apart. */
  showcase: string;
  /** The tag of the program line for this step. The default is the step's kind. */
  tagOf?(step: Steps[Name]): string;
}
