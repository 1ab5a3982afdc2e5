// A model-written Latvian translation of en.ts.
import { grammarOf } from '../../locales/grammar.js';
import type { en } from './en.js';

const { plural } = grammarOf('lv');

export const lv: typeof en = {
  newPuzzle: 'Jauns uzdevums',
  newPuzzleSettings: 'Jauno uzdevumu iestatījumi',
  difficulty: 'Grūtība',
  easy: 'Viegls',
  medium: 'Vidējs',
  hard: 'Grūts',
  gridSize: 'Laukums',
  usual: 'Parastais',
  answer: 'Atbilde',
  either: 'Jebkura',
  seed: 'Sēkla',
  useSeed: 'Veidot no šīs sēklas',

  statements: {
    title: 'Formulējumi',
    input: 'Ievaddati',
    output: 'Izvaddati',
    limits: 'Ierobežojumi',
    sampleInput: 'Ievaddatu piemērs',
    sampleOutput: 'Izvaddatu piemērs',
  },

  worksheet: {
    title: 'Darba lapa',
    intro: 'Izvēlies uzdevumus un drukā. Tie paši iestatījumi un sēkla vienmēr dod to pašu lapu.',
    count: 'No katra',
    withStatements: 'Sākt ar pilniem formulējumiem',
    print: 'Drukāt',
    chooseOne: 'Izvēlies vismaz vienu uzdevumu.',
    ready: (count) =>
      plural(count, {
        zero: 'Lapā ir # uzdevumu.',
        one: 'Lapā ir # uzdevums.',
        other: 'Lapā ir # uzdevumi.',
      }),
    student: 'Vārds, uzvārds',
    key: 'Atbildes',
  },
};
