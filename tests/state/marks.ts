// A teacher at Marks, without the page.
import './programs';
import './storage';
import { expect } from 'vitest';
import { gradebookCsv } from '../../web/lessons/marks/csv';
import { linksIn } from '../../web/lessons/marks/links';
import { Markbook } from '../../web/lessons/marks/markbook';
import { readFiles } from '../../web/lessons/marks/reading';
import { writeHandIn } from '../../web/lessons/sets/hand-in';
import { en } from '../../web/locales/en';
import { zipped } from '../zips.mjs';
import { rightFor, sourceOf } from './programs';

export const REACH = { puzzle: 'maze', task: 'reach' };
export const START = { puzzle: 'maze', task: 'start' };
export const BOARD = { puzzle: 'tictactoe', difficulty: 'easy', seed: 1 };
export const [RIGHT, RIGHT_START, WRONG] = [rightFor(REACH), rightFor(START), () => '-1\n'].map(
  (program) => sourceOf(program).code,
);

export const file = (name, content) => new File([content], name);
export const zip = async (files, name = 'class.zip') => file(name, await zipped(files));
export const inMoodle = (name, number, path = 'maze-reach.py') =>
  `${name}_${number}_assignsubmission_file/${path}`;
export const answering = (item, code) => ({ item, program: { language: 'python', code } });

export function linkOf(name, marks = [answering(REACH, RIGHT)], more = {}) {
  const summary = { set: 'a', title: 'Homework', name, id: name.replace(/\W/g, ''), time: 1, ...more };
  const numbered = marks.map((mark, id) => ({ id: `${id}`, ...mark }));
  return `https://example.org/#show=results&summary=${writeHandIn({ ...summary, marks: numbered })}`;
}

export class Teacher {
  markbook = new Markbook(() => {});
  refused = [];

  /** A string is pasted. */
  async gives(...things) {
    for (const thing of await Promise.all(things)) {
      const { handIns, sets } = linksIn(`${thing}`);
      const read = typeof thing === 'string' ? undefined : await readFiles([thing].flat());
      this.refused.push(...(read?.refused ?? []).map(({ reason }) => reason));
      await this.markbook.take((intake) => (read ? intake.add(read) : intake.addLinks(handIns, sets)));
    }
    return this.waits();
  }

  async waits() {
    const { marker, store } = this.markbook;
    await store.ready;
    await expect
      .poll(() => marker.isWaiting || !marker.progress, { interval: 5, timeout: 20_000 })
      .toBe(true);
    return this;
  }

  get table() {
    return this.markbook.table;
  }

  row(name) {
    return this.table.rows.find((row) => row.name === name);
  }

  /** Each row's name, with each mark or the reason why it is open. */
  get marks() {
    return this.table.rows.map(
      ({ name, cells }) => `${name}: ${cells.map((cell) => cell.open ?? cell.points)}`,
    );
  }

  /** The gradebook file's lines. */
  grades(maximum = 100) {
    const { sorting, rows } = this.table;
    return gradebookCsv(en, sorting, rows, maximum).replaceAll('"', '').split('\r\n').slice(1, -1);
  }
}

export const given = (...things) => new Teacher().gives(...things);
