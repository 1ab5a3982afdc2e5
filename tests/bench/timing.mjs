import { readFileSync } from 'node:fs';
import { readGames, writeGame } from '../rules/ships.mjs';

export const readCase = (name) => readFileSync(`tests/cases/${name}`, 'utf8');
export const gamesOf = (file) => readGames(readCase(`ships/${file}.in`)).map(writeGame);
export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];

export function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Milliseconds: the median of several runs, after one to warm up. */
export function median(work, runs = 15) {
  work();
  return quantile(
    Array.from({ length: runs }, () => timed(work)),
    0.5,
  );
}

export function printTable(title, head, rows) {
  const cell = (value) =>
    typeof value === 'number' ? Number(value.toPrecision(3)).toLocaleString('en') : (value ?? '');
  const lines = [head, head.map(() => '---'), ...rows].map((row) => `| ${row.map(cell).join(' | ')} |`);
  console.log(`\n${title}\n\n${lines.join('\n')}`);
}
