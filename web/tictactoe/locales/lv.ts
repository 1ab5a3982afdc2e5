// A model-written Latvian translation of en.ts.
import { grammarOf } from '../../locales/grammar.js';
import type { en, enMaterial } from './en.js';

const { number, plural } = grammarOf('lv');

export const lv: typeof en = {
  title: 'Desu meistari',
  rules:
    'Sākt drīkst gan X, gan O. Spēle ir meistarīga, ja neviens nav palaidis garām iespēju uzreiz uzvarēt. Cik meistarīgu spēļu beidzas šajā pozīcijā?',
  keys: 'Bultiņas pārvieto. Atstarpe lieto rīku. Vai spied X, O vai Delete.',
  erase: 'Tukša',
  examples: {
    sample: 'Sacensību piemērs',
    most: 'Visvairāk meistarīgu spēļu',
    none: 'Pabeigta, bet ne meistarīgi',
    unfinished: 'Vēl nav beigusies',
    twoWinners: 'Divi uzvarētāji',
    afterWin: 'Gājiens pēc uzvaras',
  },
  games: (count) =>
    plural(count, { zero: '# meistarīgu spēļu', one: '# meistarīga spēle', other: '# meistarīgas spēles' }),
  share: (masterly, total) =>
    `Spēles, kas beidzas šeit: ${number(total)}. No tām meistarīgas: ${number(masterly)}.${masterly ? '' : ' Katrā ir palaista garām uzvara.'}`,
  invalid: 'Protokols nav korekts',
  unfinished: 'Spēle nav pabeigta',
  finished: 'Spēle ir pabeigta',
  reasons: {
    'too-many': (symbol) =>
      `${symbol} zīmju ir par daudz: ejot pēc kārtas, pārsvars nevar būt lielāks par vienu.`,
    'two-winners': () => 'Līnija ir abiem spēlētājiem, bet spēle beidzas jau pēc pirmās.',
    'move-after-win': (symbol) =>
      `Spēlētājam ${symbol} ir līnija, bet mazāk zīmju, tātad pretinieks gājis pēc uzvaras.`,
    'foreign-character': () => 'Protokols ir laukums teksta veidā. Tajā ir tikai lielie burti X, O un T.',
    'wrong-length': () => 'Protokols ir laukums teksta veidā. Tajā ir tieši deviņi burti.',
  },
  translation: () => '',
  correct: (protocol) => `Lietot ${protocol}`,
  toMove: (symbol) => `Gājiens jāizdara ${symbol}.`,
  noWins: 'Neviens gājiens uzreiz neuzvar.',
  eitherMoves: 'Gājiens var būt jebkuram spēlētājam.',
  canWin: (symbol, places) => `${symbol} uzreiz uzvar, ejot šeit: ${places}.`,
  winsHere: (symbol) => `${symbol} šeit uzreiz uzvar`,
  inLine: 'uzvaras līnijā',
  masterlyStart: 'Atskaņo vienu no tām vai izvēlies gājienus kokā.',
  spoiledStart: 'Spēle, kas nav meistarīga. Atskaņo: tā apstāsies pie garām palaistās uzvaras.',
  move: (move, symbol, place) => `${move}. gājiens: ${symbol} (${place}).`,
  missed: (place) => `Palaista garām uzvara: uzreiz uzvarētu cits gājiens (${place}).`,
  won: (symbol) => `Uzvar ${symbol}.`,
  draw: 'Neizšķirts.',
  wasMasterly: 'Spēle bija meistarīga.',
  wasNotMasterly: 'Spēle nebija meistarīga.',
  replayMasterly: 'Rādīt meistarīgu spēli',
  replaySpoiled: 'Rādīt neizmantotu uzvaru',
  tree: 'Gājienu koks',
  treeHelp: 'Katrā kolonnā ir viena gājiena iespējas. Zem katras: meistarīgās spēles / visas spēles.',
  branch: (masterly, total) =>
    `Spēles, kas sākas šādi: ${number(total)}. No tām meistarīgas: ${number(masterly)}.`,
  starter: 'Pirmais iet',
  useBoard: 'Skaitīt spēles, kas beidzas šeit',
  legend: {
    order: 'Mazais skaitlis ir gājiena numurs',
    latest: 'Pēdējais gājiens',
    toCome: 'Vēl jāizspēlē',
    wins: 'Šis gājiens uzreiz uzvar',
    line: 'Uzvaras līnija',
    flawed: 'Kāpēc pozīcija nav korekta',
    skipped: 'Izlaists: šis gājiens palaiž garām uzvaru',
  },
  how: {
    work: 'Joslas: apskatītās pozīcijas.',
    methods: {
      games: {
        name: 'Visas gājienu secības',
        idea: 'Izspēlē beigu pozīcijas zīmes visās secībās, izlaid katru gājienu, kas palaiž garām uzvaru, un saskaiti spēles, kas to sasniedz. Vai divas secības var nonākt vienā pozīcijā?',
      },
      positions: {
        name: 'Katra pozīcija vienreiz',
        idea: 'Pozīcijas turpinājums nav atkarīgs no tā, kā tā radās. Tāpēc glabā skaitu tabulā un nākamreiz to nolasi. Ir ne vairāk kā 512 pozīcijas.',
      },
    },
    jumps: { game: 'Pirmā spēle', repeat: 'Pirmais atkārtojums', lookup: 'Pirmā nolasīšana' },
    stack: 'Steks un spēles līdz šim',
    twoOrders: 'Viena pozīcija, divas secības',
    before: 'iepriekš',
    now: 'tagad',
    table: (size) => `Tabula: ${number(size)}`,
    start: (symbol) => `Sāk no tukša laukuma; pirmais iet ${symbol}.`,
    play: (symbol, place) => `Liek ${symbol} (${place}).`,
    repeats: (positions) =>
      `Šeit jau ir novedusi cita secība. Tomēr šo pozīciju ar visu turpinājumu izspēlē vēlreiz, kopā ${plural(positions, { zero: '# pozīciju', one: '# pozīcija', other: '# pozīcijas' })}.`,
    skipped: (moves) =>
      plural(moves, {
        zero: 'Izlaiž # gājienu, kas palaistu garām uzvaru.',
        one: 'Izlaiž # gājienu, kas palaistu garām uzvaru.',
        other: 'Izlaiž # gājienus, kas palaistu garām uzvaru.',
      }),
    isSkipped: 'izlaists',
    earlierSkips: 'Izlaistie gājieni',
    reached: 'Šī ir beigu pozīcija: viena meistarīga spēle.',
    over: 'Kāds ir uzvarējis, pirms sasniegta beigu pozīcija, tāpēc šo spēli neskaita.',
    lookup: (games, saves) =>
      `Šeit jau ir novedusi cita secība, un skaits ir tabulā: ${number(games)}. Tāpēc nav jāizspēlē ${plural(saves, { zero: '# pozīciju', one: '# pozīcija', other: '# pozīcijas' })}.`,
    back: (moves) =>
      plural(moves, { zero: 'Atsauc # gājienu.', one: 'Atsauc # gājienu.', other: 'Atsauc # gājienus.' }),
    stored: 'Skaitus saglabā tabulā.',
  },
  question: 'Vai šāda pozīcija var rasties? Ja spēle ir pabeigta, cik meistarīgu spēļu beidzas šādi?',
  firstHint: 'Saskaiti katra spēlētāja zīmes un meklē līnijas. Kurš sāka, un kurš gāja pēdējais?',
  totalHint: (total) =>
    `Šeit beidzas pavisam ${plural(total, { zero: '# spēļu', one: '# spēle', other: '# spēles' })}. Kurās gājienu secībās uzvara tiek palaista garām?`,
  turnHint: 'Izspēlē zīmes laukumā pēc kārtas. Vai var izspēlēt visas, un ko dara pēdējais gājiens?',
  orderHint: 'Gājienam, kas beidz spēli, jābūt pēdējam. Cik secībās katrs spēlētājs var izdarīt pārējos?',
  showGame:
    'Vēl viens solis: izspēlē vienu meistarīgu spēli, spiežot zīmes pēc kārtas. Ja tādas nav, maini atbildi.',

  aim: 'Spēle',
  aims: { goal: 'Sasniegt pozīciju', free: 'Brīvā spēle' },
  noGoal: 'Uzdevuma pozīcijā nebeidzas neviena meistarīga spēle, tāpēc nav, ko sasniegt.',
  freeHelp: 'Šī ir brīvā spēle no tukša laukuma: spied uz jebkuras rūtiņas.',
  goalHelp: (starter) =>
    `Spied uz blāvajām zīmēm pārmaiņus, lai sasniegtu šo pozīciju. Sāk ${starter}. Nepalaid garām uzvaru.`,
  toCome: (symbol) => `šeit būs ${symbol}`,
  pressFaint: (symbol) => `Spied uz blāva ${symbol}.`,
  startsAhead: (starter) =>
    `Šajā pozīcijā ${starter} zīmju ir par vienu vairāk, tātad jāsāk ${starter}. Sāc no sākuma.`,
  startsLevel: (starter, winner) =>
    `Beigās ${winner} uzvar, ejot pēdējais, un zīmju skaits ir vienāds, tāpēc jāsāk ${starter}. Sāc no sākuma.`,
  endedEarly: 'Spēle beidzās par agru: dažas zīmes vēl nav ieliktas.',
  noMark: (symbol) => `Gājiens jāizdara ${symbol}, bet neviena ${symbol} zīme vairs nav atlikusi.`,
  reached: 'Pozīcija sasniegta ar meistarīgu spēli!',
  reachedBefore: 'Meistarīgi, bet šī spēle tev jau bija.',
  foundOf: (found, all) => `Meistarīgās spēles: atrastas ${number(found)} no ${number(all)}.`,
  foundSoFar: (found) => `Atrastās spēles: ${number(found)}.`,
  tryMove: (symbol, place) => `Liec ${symbol}: ${place}.`,
  foundAll: 'Visas ir atrastas!',
  nothingNew: 'Visas meistarīgās spēles, kas turpinās no šejienes, jau ir atrastas.',
  alwaysMissed: 'Katrā spēlē no šejienes līdz pozīcijai ir garām palaista uzvara. Piemēram:',
  goBack: 'Paņem gājienu atpakaļ.',
  tryHelp: 'Lai izmēģinātu gājienu secību, spied uz zīmēm, X un O pārmaiņus.',
};

export const lvMaterial: typeof enMaterial = {
  shortName: 'Desas',
  source: '“Desu meistari”, Latvijas olimpiādes uzdevums',
  rules: [
    'Divi spēlētāji pēc kārtas atzīmē pa rūtiņai 3×3 laukumā: viens ar X, otrs ar O. Sākt drīkst jebkurš. Spēle beidzas, tiklīdz kādam ir trīs zīmes vienā rindā, kolonnā vai diagonālē vai kad laukums ir pilns.',
    'Pabeigta spēle ir meistarīga, ja neviens, kurš varēja uzreiz uzvarēt, nav izdarījis citu gājienu. Pretinieku drīkst arī nebloķēt. Divas spēles ir dažādas, ja kādā gājienā atšķiras zīme vai rūtiņa.',
    'Dota pozīcija. Nosaki, vai tā var rasties, un, ja spēle ir pabeigta, saskaiti meistarīgās spēles, kas beidzas šajā pozīcijā.',
  ],
  input:
    'Faila desum.in pirmajā rindā ir protokols: laukums pa rindām, pierakstīts ar deviņiem lielajiem burtiem X, O vai T (tukša rūtiņa).',
  output:
    'Viena rinda failā desum.out. Ja protokols ir kļūdains vai nevar rasties: NAV KOREKTS DESU PROTOKOLS. Ja spēle nav beigusies: DESAS NAV PABEIGTAS. Citādi, n vietā rakstot skaitu, kas var būt arī 0: PROTOKOLAM ATBILST n MEISTARVARIANTI.',
  limits: 'Katrā failā viens protokols.',
  legend:
    'Ieraksti meistarīgo spēļu skaitu. Ja pozīcija nevar rasties, raksti “nav korekts”; ja spēle turpinās, “nav pabeigta”.',
  lessons: [
    'Spēle beidzas ar trim vienā līnijā vai ar pilnu laukumu. Vai šī ir beigusies?',
    'Spēlētāji iet pārmaiņus. Saskaiti viņu zīmes.',
    'Izspēlē vienu spēli, kas beidzas šeit. Cik secībās var likt X? Un O? Sareizini.',
    'Spēle apstājas pie pirmās līnijas.',
    'Uzvarētājs iet pēdējais.',
    'Ja zīmju ir vienādi, uzvarētājs nesāka.',
    'Secība, kurā kāds palaiž garām uzvaru, neskaitās.',
    'Domā no beigām: kurš gājiens varēja būt pēdējais, un kurš pirms tā?',
    'Viens gājiens var izveidot divas līnijas. Ko šis spēlētājs varēja darīt gājienu agrāk?',
    'Sacensību piemērā tas viss ir kopā.',
  ],
};
