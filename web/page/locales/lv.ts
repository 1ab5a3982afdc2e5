// A model-written Latvian translation of en.ts.
import { grammarOf } from '../../locales/grammar.js';
import type { PageMessages } from './en.js';

const { plural } = grammarOf('lv');

export const lv: PageMessages = {
  tagline: 'Trīs sacensību uzdevumi, precīzi atrisināti un izskaidroti.',
  sections: 'Sadaļas',
  all: 'Visi trīs',
  shortNames: { tictactoe: 'Desas', maze: 'Labirints', ships: 'Kuģi' },
  language: 'Valoda',
  theme: 'Izskats',
  themes: { auto: 'Automātisks', light: 'Gaišs', dark: 'Tumšs' },
  offline: 'Lejupielādēt lapu vienā failā darbam bezsaistē',
  credit:
    'Uzdevumi ņemti no Latvijas olimpiādes (“Desu meistari”), USACO 2021 US Open un ACM ICPC SWERC 1996.',
  unknownLink: 'Saite ir bojāta: tajā nav uzdevuma, ko varētu atvērt.',
  puzzle: 'Uzdevums',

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
    tictactoe: {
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
    },
    maze: {
      source: 'USACO 2021 US Open, sudraba grupa',
      rules: [
        'Govs Besija iet uz ziemeļiem, dienvidiem, austrumiem vai rietumiem pa n×n labirintu, ko no visām pusēm ietver siena. Katrā rūtiņā viņa drīkst atgriezties, cik bieži vēlas. Viņai līdzi ir 3×3 laukums, kas sākumā ir tukšs.',
        'Dažās rūtiņās ir lapiņa ar burtu M vai O un viņas laukuma rūtiņu: M13 nozīmē M 1. rindas 3. kolonnā. Uzkāpjot uz lapiņas, viņai šis burts jāieraksta norādītajā rūtiņā, ja vien tā jau nav aizpildīta.',
        'Viņa apstājas, tiklīdz kādā rindā, kolonnā vai diagonālē vienā vai otrā virzienā lasāms MOO. Saskaiti dažādos laukumus, ar kuriem viņa var apstāties.',
      ],
      input:
        'Rinda ar n, tad n rindas pa 3n simboliem, trīs katrai rūtiņai: ### ir siena, ... ir grīda, BBB ir vienīgais starts, bet viss pārējais ir lapiņas.',
      output: 'Laukumu skaits, kas var būt arī 0.',
      limits: '3 ≤ n ≤ 25. Laiks: 1 sekunde. Atmiņa: 128 MB.',
    },
    ships: {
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
    },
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
    plan: 'Šauj pēc kārtas; pēc šāviena garām paliek tikai viens izvietojums',
    counterExample: 'Ar tālāk attēlotajiem pietiek, lai izjauktu jebkuru plānu.',
    key: 'Atbildes',
    legends: {
      tictactoe: 'Ieraksti meistarīgo spēļu skaitu.',
      maze: 'Tumšās rūtiņas ir sienas, un Besija sāk tur, kur uzzīmēta.',
      ships: 'Krustiņš ir kuģis, aplītis ir ūdens, pelēka rūtiņa ir nezināma. Raksti “jā” vai “nē”.',
    },
  },

  checker: {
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
    open: 'Atvērt šo uzdevumu ar pierādījumu',
    stress: 'Lai automātiski meklētu ievaddatus, ar kuriem programma kļūdās, lieto komandu:',
  },
};
