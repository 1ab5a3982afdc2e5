// A model-written Latvian translation of en.ts.
import { grammarOf } from '../../locales/grammar.js';
import type { en, enPaper } from './en.js';

const { number, plural } = grammarOf('lv');

export const lv: typeof en = {
  title: 'Kuģi',
  rules:
    'Katrs no šiem septiņiem kuģiem ir paslēpts vienreiz; to drīkst pagriezt, bet ne spoguļot. Vai vari droši atklāt visas 28 kuģu rūtiņas, garām aizšaujot ne vairāk kā vienreiz?',
  keys: 'Bultiņas pārvieto. Atstarpe lieto rīku. Vai spied X (kuģis), O (ūdens) vai Delete.',
  shapes: 'Septiņi kuģi: I, O, T, S, Z, J un L',
  hit: 'Kuģis',
  water: 'Ūdens',
  unknown: 'Nezināma',
  examples: {
    plan: 'Īss plāns',
    twoMisses: 'Divi šāvieni garām',
    narrow: '24 flotes, bet 8 izvietojumi',
    longPlan: 'Garš plāns',
    noFleet: '28 rūtiņas, bet flotes nav',
    open: 'Atklātā jūra',
    file: 'Fails ar vairākām spēlēm',
  },
  verdicts: { yes: 'Jā', no: 'Nē', impossible: 'Floti izvietot nevar' },
  fewest: {
    0: 'Der tikai viens izvietojums, tāpēc garām nav jāšauj nemaz.',
    1: 'Visus kuģus var droši atklāt, garām aizšaujot ne vairāk kā vienreiz.',
    2: 'Ar vienu šāvienu garām nepietiek, bet ar diviem pietiek.',
    3: 'Ar vienu vai diviem šāvieniem garām nepietiek, bet ar trim pietiek.',
  },
  tryingMore: 'Ar vienu šāvienu garām nepietiek. Pārbauda divus un trīs…',
  noneWillDo: 'Nepietiek ne ar vienu, ne diviem, ne trim šāvieniem garām.',
  playItOut: 'Izspēlēt',
  obstacles: {
    'too-many-hits': (squares) => `Atzīmēto kuģu rūtiņu skaits ir ${squares}, bet flotē ir tikai 28.`,
    'too-little-room': (squares) => `Flotei vajag 28 rūtiņas, bet derīgo rūtiņu skaits ir tikai ${squares}.`,
    'ship-fits-nowhere': (_squares, ship) => `Kuģim ${ship} šajā laukumā nav vietas.`,
    'hit-uncoverable': (squares) => `Trāpījumi, kurus nevar nosegt neviens kuģis: ${squares}.`,
    'no-arrangement': () =>
      'Katram kuģim vieta ir, bet visus septiņus nevar izvietot kopā, nosedzot visus trāpījumus.',
  },
  counting: 'Skaita izvietojumus…',
  layoutsFit: (count) =>
    plural(count, {
      zero: 'Šim laukumam der # izvietojumu.',
      one: 'Šim laukumam der # izvietojums.',
      other: 'Šim laukumam der # izvietojumi.',
    }),
  tooManyLayouts: (limit) => `Derīgo izvietojumu skaits pārsniedz ${number(limit)}.`,
  shading: 'Nezināmā rūtiņā redzams, cik procentos no tiem tur ir kuģis.',
  layout: (layout) => `${layout}. izvietojums`,
  ifMiss: 'paliek, ja garām',
  dots: 'Punkts iezīmē rūtiņu, ko sedz ne visi šie izvietojumi.',
  ruledOut: 'izslēgts',
  planIntro: 'Plāns: šauj tikai tur, kur šāviens garām atstātu vienu izvietojumu. Atskaņo, lai tam sekotu.',
  shot: (place, layout, left) =>
    `Šauj: ${place}. Ja garām, tas ir ${layout}. izvietojums, un viss ir skaidrs. Ja trāpīts, paliek ${plural(left, { zero: '# izvietojumu', one: '# izvietojums', other: '# izvietojumi' })}.`,
  lastLayout: (layout, squares) =>
    `Palicis tikai ${layout}. izvietojums. ${squares ? `Bez riska atklāj vēl ${plural(squares, { one: '# rūtiņu', other: '# rūtiņas' })}.` : 'Tas ir pilnībā atklāts.'}`,
  counterIntro: (count) =>
    `Jau ar ${plural(count, { one: '# izvietojumu', other: '# izvietojumiem' })} pietiek, lai izjauktu jebkuru plānu. Tie atšķiras atzīmētajās rūtiņās: norādi uz kādu, lai redzētu, kas paliek pēc šāviena garām.`,
  dispute: (place, layouts) =>
    `Pēc šāviena garām (${place}) paliek izvietojumi ${layouts}, bet, lai tos atšķirtu, kļūdīties vairs nedrīkst.`,
  misses: 'Šāvieni garām',
  playHelp: 'Šauj pa nezināmu rūtiņu. Pretinieks liks tev zaudēt, ja vien varēs.',
  answered: (place, hit) => `${hit ? 'Trāpīts' : 'Garām'}: ${place}.`,
  toGo: (squares, misses) => `Neatrastās kuģu rūtiņas: ${squares}. Atlikušie šāvieni garām: ${misses}.`,
  won: 'Visa flote ir atklāta!',
  lost: 'Šis šāviens garām jau bija par daudz.',
  safeShot: (place) => `Šauj: ${place}. Varēsi uzvarēt, lai kāda būtu atbilde.`,
  noSafeShot: 'Neviens šāviens nelīdzēs: tagad pretinieks vienmēr var likt tev zaudēt.',
  nothingToPlay: 'Floti izvietot nevar, tāpēc nav pa ko šaut.',
  question: 'Vai vari droši atklāt visas kuģu rūtiņas, garām aizšaujot ne vairāk kā vienreiz?',
  firstHint:
    'Uzskaiti veidus, kā pabeigt floti. Šāviens ir drošs, ja ūdens tur ir ne vairāk kā vienā no tiem.',
  squareHint: (place) => `Apskati šo rūtiņu: ${place}. Cik izvietojumu paliktu, ja šāviens būtu garām?`,
  noFleet: 'Nav flotes',
};

export const lvPaper: typeof enPaper = {
  shortName: 'Kuģi',
  source: 'ACM ICPC SWERC 1996',
  rules: [
    'Pretinieks laukumā ir novietojis katru no septiņiem tetramino (I, O, T, S, Z, J un L) tieši vienreiz. Tos drīkst pagriezt, bet ne spoguļot. Tie drīkst saskarties, bet ne pārklāties. Dažas rūtiņas jau ir atklātas, un tām atbilst vismaz viena flote.',
    'Tu atklāj rūtiņas pa vienai un katru nākamo vari izvēlēties, zinot iepriekšējās. Atklāts ūdens ir šāviens garām. Vai vari droši atklāt visas 28 kuģu rūtiņas, garām aizšaujot ne vairāk kā vienreiz?',
    'Svarīgas ir tikai rūtiņas: divas flotes, kas nosedz tās pašas 28 rūtiņas, ir viens izvietojums.',
  ],
  input:
    'Vairākas spēles. Katrai ir rinda ar platumu w un augstumu h, tad h rindas pa w simboliem un tukša rinda: x ir kuģis, o ir ūdens, punkts ir vēl neatklāta rūtiņa. Failu noslēdz rinda 0 0.',
  output: 'Katrai spēlei trīs rindas: Game #k, kur k skaita no 1; tad yes. vai no.; tad tukša rinda.',
  limits: '2 ≤ w, h ≤ 16. Laiks: 1 sekunde visam failam. Atmiņa: 64 MB.',
  legend: 'Krustiņš ir kuģis, aplītis ir ūdens, pelēka rūtiņa ir nezināma. Raksti “jā” vai “nē”.',
  plan: 'Šauj pēc kārtas; pēc šāviena garām paliek tikai viens izvietojums',
  counterExample: 'Ar tālāk attēlotajiem pietiek, lai izjauktu jebkuru plānu.',
};
