// A model-written Latvian translation of en.ts.
import { grammarOf } from '../../locales/grammar.js';
import type { en } from './en.js';

const { number, plural } = grammarOf('lv');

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

  worksheet: {
    title: 'Darba lapa',
    intro:
      'Izvēlies uzdevumus, ko risināt ar roku, un programmas, ko rakstīt. Tad izdali tos kā saiti, failu vai uz papīra.',
    others: 'Citi uzdevumi',
    heading: 'Nosaukums',
    withEvidence: 'Prasīt pamatojumu, ne tikai atbildi',
    withVariants: 'Katram skolēnam citi uzdevumi',
    names:
      'Skolēni vārdu ievada paši. Lai katram izdrukātu lapu un atbildes, ieraksti šeit vārdus vai numurus, pa vienam rindā. Tevis pievienotie laukumi visiem ir vienādi.',
    addCurrent: 'Pievienot laukumu, ko uzzīmēji šeit:',
    addTask: 'Pievienot programmēšanas uzdevumu…',
    programKey: 'Programma. Vērtē to sadaļā “Rezultāti”.',
    add: 'Pievienot darba lapai',
    added: (count) => `Pievienots. Uzdevumi sadaļā “Darba lapa”: ${count}.`,
    tooMany: (most) => `Komplektā drīkst būt ne vairāk kā ${most} uzdevumu.`,
    tooManyToPrint: (names, puzzles) =>
      `Vienā reizē var drukāt ne vairāk kā ${names} vārdu un ${puzzles} uzdevumu kopā. Drukā klasei pa daļām. Saite der jebkuram skaitam.`,
    making: (done, all) => `Top skolēnu lapas: ${done} no ${all}…`,
    reopen: 'Lai drukātu vai mainītu jau izdalītu komplektu, ielīmē tā saiti:',
    keepsWork:
      'Šo mājasdarbu var mainīt arī pēc izsniegšanas. Skolēnu darbs saglabājas katrā uzdevumā, kas paliek.',
    startNew: 'Sākt jaunu mājasdarbu',
    ownList: (count) =>
      `Komplekts ir zemāk redzamais saraksts (uzdevumi: ${count}). Mainot uzdevumu veidus, skaitu, grūtību vai sēklu, top jauns.`,
    notASet: 'Šī nav pilna komplekta saite.',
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
  zips: {
    fetching: 'Ielādē failus…',
    packing: 'Veido arhīvu…',
    done: (name, megabytes) => `${name} (${number(megabytes)} MB) ir gatavs. Meklē to lejupielādēs.`,
    notFetched:
      'Arhīvs nav izveidots: dažus testētāja failus neizdevās ielādēt. Pārbaudi savienojumu un mēģini vēlreiz. Ja tas darbojas, šo failu trūkst Triptych mapē judge/.',
    failed: 'Arhīvs nav izveidots.',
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
    localLink: 'Šī saite darbojas tikai šajā datorā.',
    filesTravel: 'Bezsaistes fails un SCORM pakotne darbojas visur.',
    saveFile: 'Bezsaistes fails',
    saveScorm: 'SCORM pakotne',
    saveScormWithPython: (megabytes) => `SCORM pakotne ar Python (${megabytes} MB)`,
    hostedTasks:
      'Bezsaistes fails un SCORM pakotne ņem Python un C++ no šīs vietnes. Ja skolēniem tā nav pieejama, lieto pakotni ar Python.',
    localTasks:
      'Skolēniem šī lapa nav pieejama, tāpēc viņu programmas darbosies tikai pakotnē ar Python, kurā nav C++.',
    uploadLimit: 'Tai vajag lielāku augšupielādes limitu nekā Moodle noklusējuma 2 MB.',
    noJudge:
      'Šajā failā nav testētāja, tāpēc skolēni nevarētu palaist programmas. Veido komplektu Triptych vietnē.',
    readResults: 'Skatīt rezultātus',
    tryIt: 'Izmēģināt kā skolēnam',
    badSet: {
      damaged: 'Saite ir bojāta, varbūt nokopēta nepilnīgi. Tās uzdevumus neizdevās atvērt.',
      newer: 'Saite veidota ar jaunāku Triptych versiju. Tās uzdevumus neizdevās atvērt.',
    },

    whoseWork: 'Kurš strādā?',
    workHere: 'Šiem skolēniem šajā datorā ir iesākts darbs. Izvēlies savu vārdu, lai turpinātu.',
    notListed: 'Tevis nav sarakstā? Sāc savu darbu.',
    unnamed: 'Bez vārda',
    nameHasWork: 'Ar šo vārdu te jau ir darbs. Ja tas nav tavs, papildini vārdu, piemēram, ar uzvārdu.',
    resume: 'Turpināt',
    changeStudent: 'Mainīt',
    correctName: 'Pārrakstījies? Izlabo vārdu uz šī darba',
    nameThisWork: 'Parakstīt atvērto darbu ar manu vārdu',
    saveName: 'Saglabāt vārdu',
    earlierAttempt: (solved, all) =>
      `Šajā pārlūkā ir agrāks mēģinājums, kurā atrisināti ${solved} no ${all}. Mācību platformā tā var nebūt.`,
    backToAttempt: 'Atgriezties pie tā',
    whyName: 'Katram skolēnam ir citi uzdevumi. Atgriežoties lieto to pašu vārdu vai numuru.',
    yourName: 'Tavs vārds vai numurs',
    start: 'Sākt',
    next: 'Tālāk',
    programming: 'Programmas:',
    tryAgain: 'Mēģināt vēlreiz',
    wasShown: 'Lūk, atbilde.',
    troubles: {
      preview: 'Šis ir priekšskatījums vai pārskats: šeit darītais netiek reģistrēts.',
      platform: 'Mācību platforma šo darbu nereģistrē. Turpini un iesniedz saiti no sadaļas “Kopsavilkums”.',
    },

    summary: 'Kopsavilkums',
    solvedOf: (solved, all) => `Atrisināti: ${solved} no ${all}`,
    points: (points, most) => `Punkti: ${points} no ${most}`,
    estimated:
      'Programmai, kas uzdevumu nav atrisinājusi, punkti ir aptuveni. Skolotāja testētājs lieto citus nejaušos testus.',
    outcomes: {
      solved: 'atrisināts',
      shown: 'padevās',
      tried: 'mēģināts, nav atrisināts',
      open: 'nav pabeigts',
    },
    toHandIn: 'Kad esi pabeidzis, atver “Kopsavilkums”: tur ir iesniedzamā saite.',
    beforeGivingUp: 'Rezultātā būs redzams, ka padevies.',
    handIn: 'Iesniedzamā saite',
    saveHandIn: 'Saglabāt kā iesniedzamu failu',
    tooLongForLink: 'Tavas programmas saitei ir par garu. Iesniedz failu.',
    carriesPrograms: (count) =>
      count === 1
        ? 'Iesniedzamajā darbā ir tava programma.'
        : `Iesniedzamajā darbā ir tavas programmas (${number(count)}).`,
    programFor: (title) => `Programma, ko iesniedz uzdevumam “${title}”`,
    programElsewhere: (title) =>
      `Tava programma uzdevumam “${title}” glabājas citā pārlūkā, tāpēc no šejienes to iesniegt nevar. Iesniedz darbu arī no tā pārlūka.`,
    codeIsKept: {
      both: 'Tavs kods glabājas šajā pārlūkā un tiek sūtīts arī mācību platformai.',
      here: 'Tavas programmas mācību platformai ir par garu, tāpēc paļaujies tikai uz to, ka tās glabā šis pārlūks. Lai kādu paņemtu līdzi, spied “Saglabāt”.',
    },
    nameFirst: 'Lai iegūtu iesniedzamo saiti, spied “Mainīt” un ievadi savu vārdu.',
    sentToPlatform:
      'Šī lapa sūta rezultātu mācību platformai, bet neredz, vai tas pienāk. Ja platformā ir cits rezultāts, atver šo aktivitāti vēlreiz šajā datorā vai iesniedz saiti.',
    forgeable:
      'Šis ir treniņš, nevis eksāmens: laukuma rezultāts top paša skolēna pārlūkā, un to var viltot. Programmas skolotājs pārbauda vēlreiz.',
    clear: 'Dzēst manu paveikto',
    beforeClearing:
      'Tavas atbildes un punkti šeit tiks dzēsti. Kods paliks, un paliks arī katrs uzdevums, kurā padevies.',
    keepProgress: 'Paturēt',
    clearProgress: 'Dzēst',

    results: 'Rezultāti',
    resultsIntro: 'Ielīmē skolēnu iesniegtās saites vai atver viņu failus. Cits teksts ap saitēm netraucē.',
    classLinks: 'Skolēnu saites',
    summariesRead: (count) => `Rezultāti: ${count}.`,
    superseded: (count) => `Izlaistas to pašu skolēnu agrākās saites: ${count}.`,
    namesakes: 'ar šo vārdu ir vairāki rezultāti. Tie ir no dažādiem skolēniem vai no dažādiem datoriem.',
    saveSemicolons: 'CSV ar semikoliem',
    login: 'Lietotājvārds',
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
  results: {
    openFiles: 'Atvērt failus',
    fileKinds: (megabytes) =>
      `Vai ievelc tos šeit: iesniegtos failus, .py un .cpp failus vai ZIP arhīvu līdz ${megabytes} MB, piemēram, no Moodle “Lejupielādēt visus iesniegumus”.`,
    badZip: {
      large: (megabytes, files) =>
        `Arhīvā drīkst būt ne vairāk kā ${megabytes} MB un ${files} failu. Izņem to, kas nav programmas.`,
      damaged: () => 'Šis arhīvs ir bojāts, vai tam vajag paroli.',
    },
    unsaved: 'Šie faili ir par lielu, lai pārlūks tos glabātu. Pēc lapas pārlādes atver tos vēlreiz.',
    whichTask: 'Kuram uzdevumam tas domāts?',
    needTask: 'Kamēr neizvēlēsies, tas netiks vērtēts.',
    remove: 'Izņemt šos failus',
    fromFiles: 'Programmas no failiem',
    strays: (files) => `Nav programma, ko šeit var palaist: ${files}`,
    passes: {
      quick: 'Testē programmas:',
      slow: 'Dod lēnajām programmām pilnu laiku:',
      large: 'Izpilda lielos testus:',
      speed: 'Mēra laiku lielajos testos:',
    },
    unfinished: 'Visi testi vēl nav izpildīti, tāpēc daļas punktu trūkst.',
    resume: 'Turpināt vērtēšanu',
    points: 'Punkti',
    pointsOf: (most) => `Punkti no ${most}`,
    onlySlow: 'atrisināts, bet lielajiem testiem par lēnu',
    finding: 'Secinājums',
    waiting: 'vēl nav novērtēts',
    judgeFailed: 'nav novērtēts: kļūdījās pats testētājs',
    noProgram: 'nav programmas',
    showCode: 'Rādīt kodu',
    key: 'Atrisināts laukums ir 1 punkts, bet atrisināts uzdevums — 10. Citas programmas saņem punktus par izturētajiem nejaušajiem testiem. Spied uz punktiem, lai redzētu kodu.',
    common: 'Kur klase kļūdījās',
    students: (count) => plural(count, { zero: '# skolēnu', one: '# skolēns', other: '# skolēni' }),
    answered: (count, answer) => `${count} atbildēja ${answer}`,
    answers: {
      yes: '“jā”',
      no: '“nē”',
      impossible: '“floti izvietot nevar”',
      invalid: '“nav korekts”',
      unfinished: '“vēl nav beigusies”',
    },
    showBoard: 'Rādīt laukumu',
    gradebook: 'Vērtējumu žurnālam',
    gradebookIntro:
      'Vērtējumu žurnāls skolēnus atpazīst pēc e-pasta vai lietotājvārda. Ielīmē klases sarakstu ar vārdiem un e-pastiem vai izvēlies tā CSV failu ar “Atvērt failus”: Moodle to piedāvā sadaļā “Dalībnieki”. Importē zemāk pieejamo failu un tā pirmo kolonnu sasaisti ar e-pasta adresi.',
    roster: 'Klases saraksts',
    identifier: 'E-pasts vai lietotājvārds',
    leftOut: 'Izlaisti, jo vēl nav novērtēti vai neatbilst tieši vienam skolēnam:',
    saveGrades: (count) => plural(count, { one: 'Saglabāt # vērtējumu', other: 'Saglabāt # vērtējumus' }),
  },
  students: {
    isItYours: 'Šajā pārlūkā ir arī darbs bez vārda. Vai tas ir tavs?',
    mine: 'Jā, pievienot manam',
    notMine: 'Nē',
    mayNotBeKept: 'Šis pārlūks var aizmirst tavu darbu. Pirms aizej, saglabā to failā.',
    notKept: 'Šis pārlūks tavu darbu nesaglabās. Pirms aizej, saglabā to failā.',
    aboutFile:
      'Tavs darbs glabājas tikai šajā pārlūkā. Lai turpinātu citur, saglabā to failā un atver šo failu tur.',
    saveWork: 'Saglabāt visu manu darbu',
    openWork: 'Atvērt manu saglabāto darbu',
    notWork: (file) =>
      `${file} nav fails no “Saglabāt visu manu darbu”, vai arī tas ir bojāts. Nekas netika mainīts.`,
  },
};
