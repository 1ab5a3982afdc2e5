// A model-written Latvian translation of en.ts.
import { grammarOf } from '../../locales/grammar.js';
import type { en, enMaterial } from './en.js';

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
    cases: 'Flotes nav: visi gadījumi',
    pockets: 'Par maz vietas',
    methods: 'Trīs ļoti atšķirīgas metodes',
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
  tooManyHits: (squares) => `Atzīmēto kuģu rūtiņu skaits ir ${squares}, bet flotē ir tikai 28.`,
  tooLittleRoom: (squares) => `Flotei vajag 28 rūtiņas, bet derīgo rūtiņu skaits ir tikai ${squares}.`,
  fitsNowhere: (ship) => `Kuģim ${ship} šajā laukumā nav vietas.`,
  uncoverable: (place, others) =>
    `Uz trāpījuma (${place}) nevar novietot nevienu kuģi.${others ? ` Citi tādi trāpījumi: ${others}.` : ''}`,
  byColours: 'Izkrāso laukumu kā šaha galdiņu: krāsu skaits nesanāk.',
  byCases: 'Katram kuģim vieta ir, bet neviens veids, kā salikt visus septiņus, neder.',
  noShortProof:
    'Katram kuģim vieta ir, bet visiem septiņiem kopā nav. Pietiekami īss pierādījums, ko parādīt, nav atrasts.',
  lostSquares: (count) =>
    `Atzīmētās rūtiņas (${count}) neder: ūdens tās noslēdz apgabalos, kas kuģim ir par mazu.`,
  colours: {
    intro: 'Floti izvietot nevar. Lai saprastu, kāpēc, izkrāso kuģiem derīgās rūtiņas kā šaha galdiņu.',
    ships:
      'Seši no kuģiem katrs vienmēr nosedz 2 tumšas un 2 gaišas rūtiņas. T nosedz 3 un 1. Tātad flotē ir 15 vienas krāsas un 13 otras krāsas rūtiņu.',
    room: (dark, light) => `Šajā laukumā tumšo rūtiņu ir ${dark}, gaišo ${light}.`,
    hits: (dark, light) => `Tumšo trāpījumu ir ${dark}, gaišo ${light}.`,
    end: 'Nav iespējams ne 15 un 13, ne 13 un 15, tāpēc floti izvietot nevar.',
  },
  cases: {
    intro: 'Floti izvietot nevar. Lai saprastu, kāpēc, pārbaudi katru gadījumu. Atskaņo.',
    suppose: (name, options, ship) =>
      options === 1 ? `Tātad ${ship} jābūt šeit.` : `${name}. gadījums: ${ship} ir šeit.`,
    hit: (place, ways) =>
      ways
        ? `Trāpījumu (${place}) var nosegt ${plural(ways, { one: '# veidā', other: '# veidos' })}.`
        : `Tad trāpījumu (${place}) nevar nosegt neviens kuģis: strupceļš.`,
    square: (place, ways) =>
      ways
        ? `Lieku rūtiņu nav, un šo rūtiņu (${place}) var nosegt ${plural(ways, { one: '# veidā', other: '# veidos' })}.`
        : `Lieku rūtiņu nav, bet šo rūtiņu (${place}) nevar nosegt neviens kuģis: strupceļš.`,
    ship: (ship, ways) =>
      ways
        ? `Kuģim ${ship} atlikušo vietu skaits: ${ways}.`
        : `Tad kuģim ${ship} vairs nav vietas: strupceļš.`,
    room: (squares, needed) =>
      `Pārējiem kuģiem vajag ${needed} rūtiņas, bet pieejamas ir tikai ${squares}: strupceļš.`,
    points: (points, most, ofEach) =>
      `Piešķir trāpījumiem parādītos punktus, kopā ${points}. Pat vislabākajās vietās vēl nenovietotie kuģi nosedz tikai ${plural(most, { one: '# punktu', other: '# punktus' })}: ${ofEach}.`,
    hitLeft: 'Tātad kāds trāpījums paliek nenosegts: strupceļš.',
    hitAlwaysLeft: 'Tātad kāds trāpījums paliek nenosegts, un floti izvietot nevar.',
    end: 'Visi gadījumi beidzās strupceļā, tāpēc floti izvietot nevar.',
  },
  missKey: 'Skaitlis rāda, cik no šiem izvietojumiem paliktu, ja šāviens tur būtu garām.',
  showsLayout: (layout) => `Laukumā redzams ${layout}. izvietojums.`,
  conclusion:
    'Tātad katrs šāviens, kas šos izvietojumus atšķirtu, var būt garām un atstāt vismaz divus. Tad vari kļūdīties vēlreiz. Atbilde ir “nē”.',
  counting: 'Skaita izvietojumus…',
  layoutsFit: (count) =>
    plural(count, {
      zero: 'Šim laukumam der # izvietojumu.',
      one: 'Šim laukumam der # izvietojums.',
      other: 'Šim laukumam der # izvietojumi.',
    }),
  tooManyLayouts: (limit) => `Derīgo izvietojumu skaits pārsniedz ${number(limit)}.`,
  shading: 'Nezināmā rūtiņā redzams, cik procentos no tiem tur ir kuģis.',
  layoutMeans: 'Flotes tajās pašās rūtiņās ir viens izvietojums.',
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
  answered: (place, hit) => `${hit ? 'Trāpīts' : 'Garām'}: ${place}.`,
  toGo: (squares, misses) => `Neatrastās kuģu rūtiņas: ${squares}. Atlikušie šāvieni garām: ${misses}.`,
  safeShot: (place) => `Šauj: ${place}. Varēsi uzvarēt, lai kāda būtu atbilde.`,
  nothingToPlay: 'Floti izvietot nevar, tāpēc nav pa ko šaut.',
  legend: {
    ship: 'Kuģis ar savu burtu',
    share: 'Izvietojumu daļa, kuros šeit ir kuģis',
    counted: 'Saskaitītās rūtiņas',
    left: 'Cik izvietojumu paliek, ja šeit ir garām',
    options: 'Cik veidos var nosegt šo trāpījumu',
    points: 'Šī trāpījuma punkti',
    marked: 'Rūtiņa, par kuru ir šis solis',
    disputed: 'Šeit izvietojumi atšķiras',
    safe: 'Drošs trāpījums',
    moved: 'Tikko novietotais vai noņemtais kuģis',
    target: 'Izvēlētā rūtiņa',
    chequered: 'Šeit var būt kuģis; krāsots kā šaha galdiņš',
  },
  how: {
    work: 'Joslas: novietotie kuģi.',
    methods: {
      'in-order': {
        name: 'Kuģi pēc kārtas',
        idea: 'Liec I visur, tad O, tad T un tā tālāk. Nenosegtu trāpījumu pamana tikai pašās beigās. Tāpēc katru viena kuģa vietu mēģina ar katru nākamā kuģa vietu.',
      },
      'first-hit': {
        name: 'Nosegt pirmo trāpījumu',
        idea: 'Kādam kuģim jānosedz pirmais brīvais trāpījums, tāpēc mēģini tikai tos, kas to dara. Kamēr ir trāpījumi, izvēle ir maza. Tomēr vienu un to pašu šķērsli tālāk laukumā atrod atkal un atkal.',
      },
      'fewest-options': {
        name: 'Vispirms mazākā izvēle',
        idea: 'Saskaiti iespējas katram brīvajam trāpījumam un katram kuģim un zarojies tur, kur to ir vismazāk. Piespiedu gājieni un strupceļi tad nāk pirmie. Katrs solis ir dārgāks, bet to ir daudz mazāk.',
      },
    },
    jumps: { dead: 'Pirmais strupceļš', layout: 'Pirmais izvietojums' },
    shipOptions: 'Katra kuģa iespējas:',
    fewest: (most) =>
      `Katrā brīvajā trāpījumā redzams tā iespēju skaits. Skaiti sniedzas līdz ${most}, tāpēc ņem mazāko.`,
    stack: 'Novietotie kuģi',
    found: (count) => `Atrastie izvietojumi: ${count}`,
    begin: 'Nolasa spēli, uzskaita katra kuģa visas vietas un sāk ar tukšu laukumu.',
    place: (ship, option, options) => `${option}. iespēja no ${options}: novieto ${ship}.`,
    back: (ship) => `Noņem ${ship}.`,
    tooManyHits: (hits, ships) =>
      `Nenosegtie trāpījumi: ${hits}. Atlikušo kuģu rūtiņas: tikai ${4 * ships}. Strupceļš.`,
    layout: (found) => `Visi septiņi ir novietoti un nosedz visus trāpījumus: ${found}. izvietojums.`,
    repeat: 'Visi septiņi ir novietoti, bet šāds izvietojums jau ir atrasts.',
    goOn: 'Ar atrastajiem vēl var uzvarēt, tāpēc turpina.',
    stop: 'Ar atrastajiem vairs nevar uzvarēt, un jauni nelīdzēs. Apstājas.',
    verdicts: {
      yes: (found) => `Citu izvietojumu nav, un ar atrastajiem (${found}) var uzvarēt: jā.`,
      no: (found) => `Ar atrastajiem izvietojumiem (${found}) uzvarēt nevar: nē.`,
      impossible: () => 'Viss ir pārbaudīts, un floti izvietot nevar.',
    },
  },
  question: 'Vai vari droši atklāt visas kuģu rūtiņas, garām aizšaujot ne vairāk kā vienreiz?',
  firstHint:
    'Uzskaiti veidus, kā pabeigt floti. Šāviens ir drošs, ja ūdens tur ir ne vairāk kā vienā no tiem.',
  squareHint: (place) => `Apskati šo rūtiņu: ${place}. Cik izvietojumu paliktu, ja šāviens būtu garām?`,
  noFleet: 'Nav flotes',
  fitHint:
    'Katram kuģim vajag vietu, un katram trāpījumam vajag kuģi. Sāc ar trāpījumiem, kam ir maz kaimiņu.',
  countHint: 'Vai floti var pabeigt? Ja var, vai kādu kuģi var pārvietot?',
  showYes: 'Vispirms parādi: izvēlies “Šaut” un atklāj visu floti, garām aizšaujot ne vairāk kā vienreiz.',
  showNo: (drawn) =>
    `Parādi ar “Zīmēt”: zīmē izvietojumus, līdz ar vienu šāvienu garām tos nevar atšķirt. Vajag vismaz trīs, un tev ir ${drawn}.`,

  playHelp: 'Spied uz nezināmas rūtiņas, lai šautu.',
  won: 'Uzvara: visa flote ir atklāta!',
  lost: 'Zaudējums: šis šāviens garām jau bija par daudz.',
  revealed: 'Šī flote atbilst visiem šāvieniem.',
  blunder: (shot, place) => `Spēli pazaudēja ${shot}. šāviens (${place}). Paņem to atpakaļ.`,
  needsMisses: (misses) =>
    `Ar tik maz šāvieniem garām šajā laukumā droši uzvarēt nevar. Iestati “Šāvieni garām” uz ${misses}.`,
  hopeless: 'Šajā laukumā droši uzvarēt nevar pat ar trim šāvieniem garām. Izmēģini citu laukumu.',
  someShown: 'Šie ir daži no tiem.',
  fire: 'Šaut',
  pencil: 'Zīmēt',
  pencilled: 'Uzzīmēts kuģis',
  pencilHelp: 'Spied uz nezināmajām rūtiņām, kur, tavuprāt, ir kuģi.',
  rubOut: 'Par daudz: spied uz uzzīmētas rūtiņas, lai to izdzēstu.',
  pencilledOf: (squares, all) => `Kuģu rūtiņas: ${squares} no ${all}.`,
  kept: (layout) => `Flote tur der: ${layout}. izvietojums ir saglabāts. Tagad zīmē citu.`,
  enough:
    'Pietiek: ar vienu šāvienu garām šos izvietojumus nevar atšķirt. Izvēlies “Nē” un spied “Pārbaudīt”.',
  afterWin: 'Izvēlies “Jā” un spied “Pārbaudīt”.',
  afterLoss: 'Sāc no jauna vai, ja uzvarēt nevar, izvēlies “Zīmēt”.',
  keptBefore: 'Šis izvietojums tev jau ir.',
  notAFleet: 'Septiņi kuģi nevar nosegt tieši šīs rūtiņas.',
};

export const lvMaterial: typeof enMaterial = {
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
  limits: '2 ≤ w, h ≤ 16.',
  legend:
    'Krustiņš ir kuģis, aplītis ir ūdens, pelēka rūtiņa ir nezināma. Raksti “jā”, “nē” vai “floti izvietot nevar”.',
  plan: (places) => `Šauj šeit: ${places}. Pēc jebkura šāviena garām paliek tikai viens izvietojums.`,
  counterExample: 'Ar tālāk attēlotajiem pietiek, lai izjauktu jebkuru plānu.',
  lessons: [
    'Krustiņi ir kuģi, aplīši ir ūdens. Viena kuģa rūtiņa ir paslēpta: atrodi to, garām šaujot ne vairāk kā vienreiz.',
    'Trāpījums neko nemaksā. Vai pēc šāviena garām pārējais ir skaidrs?',
    'Ja šaujot uzvarēt nevar, parādi to: ar “Zīmēt” liec pēdējo kuģa rūtiņu pēc kārtas katrā vietā.',
    'Ne katrs tukšumu aizpildījums ir flote. Uzzīmē tos, lai redzētu, kuri ir.',
    'Šāviens ir drošs, ja pēc šāviena garām paliktu viens izvietojums. Kuri no šiem ir droši?',
    'Katrai nezināmajai rūtiņai saskaiti izvietojumus, kuros tur ir ūdens.',
    'Trāpījums izslēdz izvietojumus un tā var padarīt drošu citu šāvienu.',
    'Pirms plāno šāvienus, pārliecinies, ka katrs trāpījums var piederēt kuģim.',
    'Izšķir nevis izvietojumu skaits, bet tas, kā tie atšķiras.',
    'Tas viss kopā. Pierādījumam var pietikt ar dažiem izvietojumiem.',
  ],
};
