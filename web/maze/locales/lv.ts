// A model-written Latvian translation of en.ts.
import { grammarOf } from '../../locales/grammar.js';
import type { en, enMaterial } from './en.js';

const { number, plural } = grammarOf('lv');

export const lv: typeof en = {
  title: 'Desas labirintā',
  rules:
    'Besija staigā pa labirintu. Lapiņa ieraksta savu burtu norādītajā viņas 3×3 laukuma rūtiņā, ja tā ir tukša. Viņa apstājas, kad kādā līnijā jebkurā virzienā lasāms MOO. Ar cik laukumiem viņa var apstāties?',
  keys: 'Bultiņas pārvieto. Atstarpe lieto rīku. Vai spied W (siena), B (starts), Delete, vai ieraksti lapiņu, piemēram, M13.',
  labels: 'Teksts uz lapiņām',
  wall: 'Siena',
  floor: 'Grīda',
  start: 'Starts',
  square: 'Rūtiņa',
  bessie: 'Šeit ir Besija',
  paper: (paper) => `lapiņa ${paper}`,
  borderStays: 'Labirinta mala vienmēr ir siena.',
  paperLost: (paper) => `Besija aizņēma lapiņas ${paper} vietu. Atsaucot to var atgūt.`,
  startStays: 'Labirintam vajag startu. Vispirms pārvieto Besiju ar rīku “Starts”.',
  examples: {
    sample: 'Sacensību piemērs',
    first: 'Viena līnija un lieka lapiņa',
    spoiled: 'Lapiņa ceļā',
    everything: 'Visi laukumi, 25×25',
    methods: 'Trīs ļoti atšķirīgas metodes',
  },
  boards: (count) =>
    plural(count, { zero: '# uzvaras laukumu', one: '# uzvaras laukums', other: '# uzvaras laukumi' }),
  someBoards: 'Uzvaras laukums ir 3×3 laukums ar MOO, ar kuru Besija var apstāties.',
  noBoards: 'Neviens ceļš viņas laukumā neizveido līniju MOO.',
  reachable: 'Atzīmētas rūtiņas, kuras Besija var sasniegt.',
  lacks: {
    papers: 'Viņa nevar sasniegt nevienu lapiņu.',
    m: 'Nevienā sasniedzamā lapiņā nav M.',
    o: 'Vārdam MOO vajag O divās rūtiņās, bet sasniedzamās lapiņas to nedod.',
    line: 'Ar sasniedzamajām lapiņām nevar vienā līnijā pēc kārtas ierakstīt M, O un O.',
    order: 'Lapiņas vārdam MOO ir, bet ceļā vienmēr ir nepareizs burts.',
  },
  spoilt: (papers, spoiler, place, several) =>
    `Piemēram, ${papers} veido MOO. Bet vispirms viņai jāuzkāpj uz ${spoiler} (${place})${several ? ' vai uz citas ierāmētas lapiņas' : ''}, kas to izjauc.`,
  gallery: 'Uzvaras laukumi',
  filter: 'Filtrs',
  anything: 'jebkas',
  pickHelp: 'Izvēlies laukumu, lai redzētu ceļu līdz tam.',
  filterHelp: 'Spied uz ?, lai filtrētu laukumus.',
  matching: (shown, total) => `Atbilstošie laukumi: ${number(shown)} no ${number(total)}.`,
  clearFilter: 'Rādīt visus',
  shortest: (steps) =>
    `Īsākajā ceļā līdz izvēlētajam laukumam ir ${plural(steps, { zero: '# soļu', one: '# solis', other: '# soļi' })}. Atskaņo, lai tam sekotu.`,
  directions: { N: 'uz ziemeļiem', E: 'uz austrumiem', S: 'uz dienvidiem', W: 'uz rietumiem' },
  steps: (step, direction) => `${step}. solis: ${direction}.`,
  squares: [
    'augšējā kreisajā',
    'augšējā vidējā',
    'augšējā labajā',
    'vidējā kreisajā',
    'centrālajā',
    'vidējā labajā',
    'apakšējā kreisajā',
    'apakšējā vidējā',
    'apakšējā labajā',
  ],
  writes: (letter, square) => `Viņa ieraksta ${letter} sava laukuma ${square} rūtiņā.`,
  alreadyFilled: (square) => `Lapiņa neko neieraksta: ${square} rūtiņā jau ir burts.`,
  moo: 'MOO! Viņa apstājas.',
  legend: {
    bessie: 'Besija',
    paper: (paper) =>
      `Lapiņa ${paper}: ieraksta ${paper[0]} viņas laukuma ${paper[1]}. rindā, ${paper[2]}. kolonnā`,
    spent: 'Tās rūtiņa jau ir aizpildīta',
    spoiler: 'Šī lapiņa izjauc MOO',
    walk: 'Viņas ceļš',
    reachable: 'Šeit viņa var nokļūt',
    count: 'Cik laukumu ir sasnieguši šo rūtiņu (nevis attālums)',
    now: 'Šī soļa rūtiņa',
    dropped: 'Šo soli atmet',
    touched: 'Lapiņa, kurai pieskaras apgabals',
    written: 'Lapiņa, ko pašlaik ieraksta',
  },
  how: {
    work: 'Joslas: rūtiņu apmeklējumi.',
    jumps: {
      cells: 'Svarīgais solis',
      states: 'Pirmā atgriešanās rūtiņā',
      regions: 'Pirmā kopīgā pludināšana',
    },
    methods: {
      cells: {
        name: 'Katra rūtiņa vienreiz',
        idea: 'Meklē plašumā un nevienā rūtiņā neieej divreiz. Tie ir ne vairāk kā 625 apmeklējumi. Cik laukumu tā atradīs?',
      },
      states: {
        name: 'Katrs pāris (rūtiņa, laukums)',
        idea: 'Stāvoklis ir rūtiņa kopā ar laukumu. Pārmeklē tos visus plašumā: tā labirintu izstaigā vienreiz katram laukumam. Skaitlis rūtiņā rāda, cik laukumu to sasnieguši.',
      },
      regions: {
        name: 'Kopīga pludināšana',
        idea: 'Viņa vienmēr var atgriezties, tāpēc to, kur viņa var aiziet, nosaka tikai aizpildītās rūtiņas. Laukumiem ar tām pašām aizpildītajām rūtiņām pietiek ar vienu labirinta pludināšanu. Laukumu ir 19 683, bet rūtiņu kopu tikai 512.',
      },
    },
    currentBoard: 'Apstrādē',
    queue: (size) => `Rinda: ${number(size)}`,
    thrownAway: 'Kļūda',
    dropped: 'atmests',
    neverFound: 'neatrasts',
    filled: 'Aizpildītās rūtiņas',
    group: (size) => `Šādi laukumi: ${number(size)}`,
    copies: 'To kopijas',
    start: (place) => `Startu (${place}) ar tukšu laukumu ieliek rindā.`,
    take: (place) => `Paņem no rindas: ${place}, ar laukumu, kas ir apstrādē.`,
    push: (place) => `Solis (${place}) ir jauns. To ieliek rindā.`,
    returns: (place) =>
      `Viņa šeit (${place}) jau ir bijusi, bet ar citu laukumu. Tātad šis ir jauns stāvoklis, un rūtiņu apmeklē vēlreiz.`,
    seenCell: (place) => `Rūtiņa (${place}) jau ir redzēta. Šo soli atmet.`,
    seenState: (place) => `Ar šo laukumu viņa šeit (${place}) jau ir bijusi. Šo soli atmet.`,
    shared: (boards, cells) =>
      `Šī viena pludināšana der ${plural(boards, { one: '# laukumam', other: '# laukumiem' })}. Staigājot katram atsevišķi, apmeklējumu būtu ${number(boards * cells)}.`,
    loses: (place) =>
      `Šeit rodas kļūda. Soli (${place}) atmet, jo rūtiņa jau ir redzēta. Taču ar citu laukumu: atmestais ved uz uzvaru, ko tagad neatradīs.`,
    won: (fresh, found) =>
      `Laukumā lasāms MOO, un viņa apstājas. ${fresh ? 'Tas ir jauns' : 'Tas jau ir atrasts'}: līdz šim ${number(found)}.`,
    set: (squares, boards) => `Nākamā kopa. Aizpildītās rūtiņas: ${squares}. Laukumi: ${number(boards)}.`,
    flood: (cells, papers) =>
      `No starta aizpilda apgabalu pa grīdu un lapiņām, kuru rūtiņa jau ir aizpildīta. Rūtiņas: ${cells}. Blakus esošās jaunās lapiņas: ${papers}.`,
    write: (letter, square, won, found) =>
      `Katru laukumu nokopē un ${square} rūtiņā ieraksta ${letter}. Kopijas ar MOO: ${number(won)}. Kopā atrasti: ${number(found)}.`,
  },
  question: 'Ar cik dažādiem laukumiem Besija var apstāties?',
  firstHint:
    'Viņa vienmēr var atgriezties pa to pašu ceļu. Kuras lapiņas var sasniegt vispirms, un kuras pēc tām?',
  boardHint: (board) => `Mēģini iegūt šo laukumu (pa rindām): ${board}.`,
  lineHint: 'Katrai laukuma līnijai meklē M jebkurā tās galā. Lieka lapiņa dod citu laukumu.',
  orderHint: 'Kurām lapiņām jāpāriet pāri, lai sasniegtu pārējās, un kuras rūtiņas tās aizpilda?',
  collect: 'Aizved Besiju līdz katram laukumam, ar kuru viņa var apstāties. Kad citu nav, spied “Pārbaudīt”.',
  moreBoards: 'Ir vēl citi laukumi.',

  walkHelp: 'Ved Besiju pāri lapiņām, lai sanāk MOO: lieto bultiņas vai spied viņai blakus.',
  foundBoards: 'Atrastie laukumi',
  faceDown: 'vēl nav atrasts',
  foundOf: (found, all) => `Atrasti ${number(found)} no ${number(all)}.`,
  foundSoFar: (found) => `Atrastie laukumi: ${number(found)}.`,
  foundAll: 'Visi ir atrasti!',
  newBoard: 'MOO! Jauns laukums.',
  oldBoard: 'MOO, bet šis laukums tev jau bija.',
  nothingNew: 'No šejienes jaunu laukumu iegūt nevar: ej atpakaļ vai sāc no sākuma.',
  wayOn: (direction) => `Ej ${direction}, pa atzīmētajām rūtiņām līdz nākamajai lapiņai.`,
};

export const lvMaterial: typeof enMaterial = {
  shortName: 'Labirints',
  source: 'USACO 2021 US Open, sudraba grupa',
  rules: [
    'Govs Besija iet uz ziemeļiem, dienvidiem, austrumiem vai rietumiem pa n×n labirintu, ko no visām pusēm ietver siena. Katrā rūtiņā viņa drīkst atgriezties, cik bieži vēlas. Viņai līdzi ir 3×3 laukums, kas sākumā ir tukšs.',
    'Dažās rūtiņās ir lapiņa ar burtu M vai O un viņas laukuma rūtiņu: M13 nozīmē M 1. rindas 3. kolonnā. Uzkāpjot uz lapiņas, viņai šis burts jāieraksta norādītajā rūtiņā, ja vien tā jau nav aizpildīta.',
    'Viņa apstājas, tiklīdz kādā rindā, kolonnā vai diagonālē vienā vai otrā virzienā lasāms MOO. Saskaiti dažādos laukumus, ar kuriem viņa var apstāties.',
  ],
  input:
    'Rinda ar n, tad n rindas pa 3n simboliem, trīs katrai rūtiņai: ### ir siena, ... ir grīda, BBB ir vienīgais starts, bet viss pārējais ir lapiņas.',
  output: 'Laukumu skaits, kas var būt arī 0.',
  limits: '3 ≤ n ≤ 25.',
  legend: 'Pelēkās rūtiņas ir sienas, un Besija sāk tur, kur uzzīmēta. Lapiņa ir maza viņas laukuma kopija.',
  lessons: [
    'Pārej pāri trim lapiņām, lai sanāk MOO. Tad spied “Pārbaudīt”.',
    'Viņa drīkst iet atpakaļ, un līnija der abos virzienos.',
    'Tas pats MOO ar vēl vienu burtu ir cits laukums. Pēc MOO sāc no sākuma.',
    'Rūtiņā paliek pirmais burts, tāpēc secība ir svarīga.',
    'Der arī diagonāles.',
    'Pie MOO viņa apstājas uzreiz, lai kas būtu tālāk.',
    'Lapiņa, kuras rūtiņa ir aizpildīta, ir vienkārši grīda.',
    'Lapiņa ceļā var sabojāt līniju. Laukumu var arī nebūt.',
    'Divām līnijām ir kopīgs burts. Uzskaiti laukumus pēc kārtas, lai nevienu neizlaistu.',
    'Sacensību piemērā tas viss ir kopā.',
  ],
};
