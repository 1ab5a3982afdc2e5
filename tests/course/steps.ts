// What the stepper makes of a record, in a form that a test can compare.
import '../../web/courses';
import { withOrigin } from '../../web/judge/stepper/first-look';
import { Shapes } from '../../web/judge/stepper/shapes';
import { Writer } from '../../web/judge/stepper/values';
import { DRAWINGS } from '../../web/judge/tasks/course';
import { readCase } from '../cases';
import { call } from '../wasm/engine';

const textOf = (piece) => (piece.tag ? `<${piece.tag}>` : piece.left ? `…${piece.left}…` : piece);

export const writerFor =
  (language) =>
  (recording, step = recording.steps.at(-1), opened = []) =>
    Object.fromEntries(
      new Writer(recording, step, language)
        .variables(opened)
        .map(({ names, pieces }) => [names.sort().join(' '), pieces.map(textOf).join('')]),
    );

/** Each step's line. Any event but `line` comes with it. */
export const told = ({ steps }) =>
  steps.map(({ event, line }) => (event === 'line' ? line : `${event}:${line}`)).join(' ');

export const MAZE = readCase('maze/sample.in');
const { size, cells } = call('solveMaze', MAZE);

export const inMaze = (recording) =>
  withOrigin({ recording, grids: [{ width: size, height: size, cells }], drawing: DRAWINGS.maze });

export const shapeAt = (setting, step, name) =>
  new Shapes(setting, step).of({ ...step.globals, ...step.locals }[name] ?? null);
