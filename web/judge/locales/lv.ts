// A model-written Latvian translation of en.ts.
import type { en } from './en.js';

export const lv: typeof en = {
  puzzle: 'Uzdevums',
  title: 'Pārbaudīt programmu',
  intro:
    'Ielīmē ievaddatus un to, ko izvadīja tava programma. Atstarpēm rindu beigās un kuģu uzdevuma atbildes valodai nav nozīmes.',
  output: 'Tavas programmas izvade',
  compare: 'Salīdzināt',
  agrees: 'Izvade ir pareiza.',
  differs: (line) => `Pirmā atšķirība ir izvades ${line}. rindā.`,
  expected: 'Jābūt',
  found: 'Tava programma',
  nothing: 'nekas: izvade ir beigusies',
  blank: 'tukša rinda',
  spacesDiffer: 'Abas rindas atšķiras tikai ar atstarpēm, kas šeit apzīmētas ar ␣.',
  switchTo: (title) => `Pārbaudīt kā uzdevumu “${title}”`,
  open: 'Atvērt šo uzdevumu ar pierādījumu',
  tests: 'Lejupielādēt testus',
  problem: 'Lejupielādēt uzdevuma pakotni sistēmai Kattis vai DOMjudge',
  stress: 'Lai automātiski meklētu ievaddatus, ar kuriem programma kļūdās, lieto komandu:',
};
