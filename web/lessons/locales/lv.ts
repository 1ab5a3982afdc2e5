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
    intro: 'Izvēlies uzdevumus un izdali tos kā saiti, failu vai uz papīra.',
    others: 'Citi uzdevumi',
    plainSeed:
      'Sēklām, kas ir tikai skaitļi, ar kaimiņiem ir kopīgi uzdevumi. Pievieno burtu, piemēram, 7a, lai iegūtu savu komplektu ar dažādām atbildēm.',
    heading: 'Nosaukums',
    withEvidence: 'Prasīt pamatojumu, ne tikai atbildi',
    withVariants: 'Katram skolēnam citi uzdevumi',
    names:
      'Skolēni vārdu ievada paši. Lai katram izdrukātu lapu un atbildes, ieraksti šeit vārdus vai numurus, pa vienam rindā. Tevis pievienotie laukumi visiem ir vienādi.',
    addInHand: 'Pievienot laukumu, ko uzzīmēji šeit:',
    add: 'Pievienot darba lapai',
    added: (count) => `Pievienots. Uzdevumi sadaļā “Darba lapa”: ${count}.`,
    tooMany: (most) => `Komplektā drīkst būt ne vairāk kā ${most} uzdevumu.`,
    tooManyStudents: (most) => `Vienā reizē var drukāt ne vairāk kā ${most} variantu.`,
    damagedList: 'Uzdevumu saraksts šajā adresē ir bojāts. Maini kādu iestatījumu, lai sāktu jaunu.',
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
  sets: {
    practice: 'Treniņš',
    untitled: 'Triptych uzdevumi',
    exercises: 'Uzdevumi',
    exercise: (number) => `${number}. uzdevums`,
    earlier: (number) => `Pārcelt ${number}. uzdevumu agrāk`,
    later: (number) => `Pārcelt ${number}. uzdevumu vēlāk`,
    remove: (number) => `Izņemt ${number}. uzdevumu`,
    studentsLink: 'Saite skolēniem',
    localLink: 'Šī saite darbojas tikai šajā datorā. Bezsaistes fails un SCORM pakotne darbojas visur.',
    saveFile: 'Bezsaistes fails',
    saveScorm: 'SCORM pakotne',
    readResults: 'Skatīt rezultātus',
    tryIt: 'Izmēģināt kā skolēnam',
    badSet: {
      damaged: 'Saite ir bojāta, varbūt nokopēta nepilnīgi. Tās uzdevumus neizdevās atvērt.',
      newer: 'Saite veidota ar jaunāku Triptych versiju. Tās uzdevumus neizdevās atvērt.',
    },

    whyName: 'Katram skolēnam ir citi uzdevumi. Atgriežoties lieto to pašu vārdu vai numuru.',
    yourName: 'Tavs vārds vai numurs',
    start: 'Sākt',
    next: 'Tālāk',
    tryAgain: 'Mēģināt vēlreiz',
    wasShown: 'Lūk, atbilde.',
    troubles: {
      storage: 'Šis pārlūks paveikto neglabās, tāpēc pabeidz, pirms pamet lapu.',
      course: 'Mācību platforma šo darbu nereģistrē. Turpini un iesniedz saiti no sadaļas “Kopsavilkums”.',
    },

    summary: 'Kopsavilkums',
    solvedOf: (solved, all) => `Atrisināti: ${solved} no ${all}`,
    outcomes: { solved: 'atrisināts', shown: 'padevās', open: 'nav pabeigts' },
    handIn: 'Iesniedzamā saite',
    nameFirst: 'Ievadi vārdu, lai iegūtu iesniedzamo saiti',
    recorded: 'Rezultāts ir nodots mācību platformai.',
    forgeable: 'Šis ir treniņš, nevis eksāmens: rezultāts top paša skolēna pārlūkā, un to var viltot.',
    clear: 'Dzēst manu paveikto',
    anotherStudent: 'Esmu cits skolēns',

    results: 'Rezultāti',
    resultsIntro: 'Ielīmē skolēnu iesniegtās saites. Cits teksts ap tām netraucē.',
    classLinks: 'Skolēnu saites',
    summariesRead: (count) => `Kopsavilkumi: ${count}`,
    saveCsv: 'Saglabāt kā CSV',
    badSummary: {
      damaged: 'Kopsavilkums ir bojāts, varbūt nepilnīgs vai sadalīts pa rindām.',
      newer: 'Kopsavilkums veidots ar jaunāku Triptych versiju.',
      other: 'Šī saite nav kopsavilkums. To skolēns atrod komplekta beigās, sadaļā “Kopsavilkums”.',
    },
    name: 'Vārds',
    set: 'Komplekts',
    number: 'Nr.',
    solved: 'Atrisināti',
    solvedBy: 'Skolēni, kas to atrisināja',
    outcome: 'Rezultāts',
    attempts: 'Mēģinājumi',
    hints: 'Padomi',
  },
};
