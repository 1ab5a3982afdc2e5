// A model-written Latvian translation of en.ts.
import type { en } from './en.js';

export const lv: typeof en = {
  purpose: 'Trīs sacensību uzdevumi. Ielīmē jebkuru laukumu un saņem atbildi.',
  startCourse: 'Sākt kursu',
  forTeachers: 'Skolotājiem:',
  guide: 'ceļvedis',
  exampleLessons: 'Nodarbību piemēri (angliski):',
  sections: 'Sadaļas',
  all: 'Visi trīs',
  language: 'Valoda',
  theme: 'Izskats',
  themes: { auto: 'Automātisks', light: 'Gaišs', dark: 'Tumšs' },
  offline: 'Lejupielādēt lapu vienā failā darbam bezsaistē',
  lab: {
    title: 'Lejupielādēt datorklasei bez interneta',
    intro:
      'ZIP arhīvs ar šo lapu, testētāju un Python, kam nevajag tīklu. Atarhivē to visu USB zibatmiņā vai koplietotā diskā un atver index.html. Tava darba tajā nav.',
    withCpp: (megabytes) => `Ar C++ (vēl ${megabytes} MB)`,
    noCpp: 'Šajā kopijā nav C++, ko pievienot.',
    save: (megabytes) => `Lejupielādēt arhīvu (${megabytes} MB)`,
  },
  credit:
    'Uzdevumi ņemti no Latvijas olimpiādes (“Desu meistari”), USACO 2021 US Open un ACM ICPC SWERC 1996.',
  unknownLink: 'Saite ir bojāta: tajā nav uzdevuma, ko varētu atvērt.',
  unrecognised:
    'Tā nav neviena no trim uzdevumiem ievade. Lai redzētu, kas tajā nav kārtībā, atver tās uzdevumu un ielīmē to tur.',
  newRelease: 'Ir gatava jauna Triptych versija.',
  reload: 'Pārlādēt',
};
