import { expect, test } from 'vitest';
import { packText, writeFields } from '../../web/lessons/sets/fields';
import { freshProgress } from '../../web/lessons/sets/progress';
import { BrowserStore } from '../../web/lessons/sets/progress-store';
import './storage';

test('students of one name keep their work apart, and a corrected name keeps it', () => {
  const [first, second] = [1, 2].map((time) => ({ ...freshProgress('a', 1, 'Ana'), time }));
  const store = new BrowserStore('a', 1);
  store.save({ ...first, works: [{ outcome: 'solved' }] });
  store.save(second);
  store.save({ ...second, name: 'Anna' });
  new BrowserStore('ab', 1).save(freshProgress('ab', 1, 'In another set'));
  expect(new BrowserStore('a', 1).all()).toMatchObject([
    { name: 'Anna', dealtBy: 'Ana', works: [{ outcome: undefined }] },
    { name: 'Ana', works: [{ outcome: 'solved' }] },
  ]);
});

test('progress of version 1 opens once for each student, with the boards that it had', () => {
  const written = (name, marks) => writeFields('progress', ['a', packText(name), '0', marks, ''], 1);
  localStorage.setItem('triptych.progress.a', written('Əli', 's1h0'));
  localStorage.setItem('triptych.progress.a.x1', written('Əli', 's1h0'));
  localStorage.setItem('triptych.progress.a.x2', written('Līga', 'o2h1'));
  localStorage.setItem('triptych.progress.a.x3.unsent', written('In a platform', 'o2h1'));
  for (let visit = 0; visit < 2; visit++) {
    const all = new BrowserStore('a', 1)
      .all()
      .map(({ name, dealtBy, works }) => [name, dealtBy, works[0].attempts]);
    expect(all.sort()).toEqual([
      ['Līga', 'Līga', 2],
      ['Əli', 'Əli', 1],
    ]);
  }
});
