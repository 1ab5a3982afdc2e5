// A model-written Latvian translation of en.ts.
import type { CourseTexts } from '../../../judge/tasks/course.js';

type Mistake = [string, string];

const EIGHT_WAYS: Mistake = [
  'Besija iet arī pa diagonāli',
  'Viņa iet tikai uz ziemeļiem, dienvidiem, austrumiem vai rietumiem.',
];
const OVERWRITES: Mistake = ['lapiņa pārraksta aizpildītu rūtiņu', 'Paliek pirmais burts.'];
const FORWARDS: Mistake = ['katra līnija tiek lasīta tikai vienā virzienā', 'Uzvar arī OOM.'];
const NO_DIAGONALS: Mistake = ['diagonāles ir izlaistas', 'Ir astoņas līnijas.'];

export const lv: CourseTexts<'maze'> = {
  input:
    'Rinda ar n, kas nepārsniedz 25, un tad n labirinta rindas, pa trim simboliem katrai rūtiņai. `###` ir siena, `...` ir grīda, `BBB` ir govs Besijas starts, bet viss pārējais, piemēram, `M13`, ir lapiņas. Visa mala ir siena.',
  tasks: {
    start: {
      title: 'Atrodi Besiju',
      statement:
        'Vienā rindā izvadi Besijas rindas un kolonnas numuru. Abus skaita no 1, ieskaitot arī malu.',
      drawn: 'Skaitļi malās numurē rindas un kolonnas.',
      idea: {
        name: 'Režģis',
        text: 'Sākuma kods ir nolasījis labirintu kā rindu sarakstu, kurā katra rinda ir rūtiņu saraksts. Tātad `maze[row][column]` ir viena rūtiņa, un cikls ciklā apstaigā tās visas. Izvadi tikai atbildi: testētājs to salīdzina ar savējo.',
      },
      hints: [
        'Lai viens cikls iet pa rindām, bet cikls tā iekšpusē pa kolonnām.',
        'Kad `maze[row][column]` ir `"BBB"`, saglabā abus skaitļus mainīgajos. Ar tiem sāksies nākamie uzdevumi.',
        'Sarakstos skaita no 0, bet atbildē no 1. Pieskaiti katram 1 un izvadi tos, atdalot ar atstarpi.',
      ],
      mistakes: {
        'from-zero': ['programma skaita rindas un kolonnas no 0', 'Pieskaiti katram skaitlim 1.'],
        'column-first': ['vispirms tiek izvadīta kolonna', 'Vispirms izvadi rindu.'],
        'counts-characters': ['tiek skaitīti simboli, nevis rūtiņas', 'Rūtiņa ir trīs simbolus plata.'],
      },
    },
    reach: {
      title: 'Cik tālu viņa tiek?',
      statement:
        'Besija sper soli uz ziemeļiem, dienvidiem, austrumiem vai rietumiem, uz jebkuru rūtiņu, kas nav siena. Izvadi, cik rūtiņu viņa var sasniegt, ieskaitot savējo. Lapiņas skaitās grīda.',
      drawn: 'Skaitļi numurē rūtiņas, kuras viņa var sasniegt.',
      idea: {
        name: 'Pludināšana (flood fill)',
        text: 'Ļauj ūdenim izplūst no viņas rūtiņas. Glabā sarakstu ar slapjajām rūtiņām, kas vēl jāapstrādā. Izņem vienu un pievieno katru tās kaimiņu, kas nav siena un vēl nav slapjš. Kad saraksts ir tukšs, pludināšana ir galā. Slapjās rūtiņas glabā kopā (set): tā ir kā saraksts bez atkārtojumiem, un tajā var ātri meklēt. Piemērs applūdina vienu rindu platu ceļu.',
      },
      hints: [
        {
          python:
            'Rūtiņa ir pāris apaļajās iekavās: `(row, column)`. Sākumā ieliec Besijas rūtiņu gan `seen`, gan `to_do`. `row, column = to_do.pop()` vienu izņem.',
          cpp: 'Rūtiņa ir `pair<int, int>`. Sākumā ieliec Besijas rūtiņu gan `seen`, gan `to_do`. `auto [row, column] = to_do.back();` vienu nolasa.',
        },
        'Tās četri kaimiņi ir `row - 1`, `row + 1`, `column - 1` un `column + 1`, otru skaitli nemainot. Mala ir siena, tāpēc ārpusē nekad neizkāpsi.',
        'Pievieno kaimiņu `seen` tajā pašā brīdī, kad pievieno to `to_do`, citādi pludināšana nekad nebeigsies. Atbilde ir `seen` elementu skaits.',
      ],
      mistakes: {
        'eight-ways': EIGHT_WAYS,
        'papers-block': ['lapiņas viņu aptur kā sienas', 'Viņu aptur tikai `###`.'],
        'without-start': ['viņas pašas rūtiņa netiek ieskaitīta', 'Arī tā ir sasniedzama.'],
        'through-walls': ['tiek skaitīta katra rūtiņa, kas nav siena', 'Dažas no viņas var šķirt sienas.'],
      },
    },
    nearest: {
      title: 'Tuvākā lapiņa',
      statement:
        'Besija sper soli uz ziemeļiem, dienvidiem, austrumiem vai rietumiem, uz jebkuru rūtiņu, kas nav siena. Izvadi mazāko soļu skaitu līdz kādai lapiņai vai `-1`, ja nevienu nevar sasniegt.',
      drawn: 'Katrs skaitlis ir mazākais soļu skaits līdz tā rūtiņai. Līnija ir īsākais ceļš.',
      idea: {
        name: 'Meklēšana plašumā',
        text: 'Tā ir pludināšana, kas vienmēr izņem vecāko rūtiņu, tāpat kā rindā veikalā. Tad tā sastop visas rūtiņas viena soļa attālumā, pēc tam visas divu soļu attālumā un tā tālāk. Tāpēc pirmā sastaptā lapiņa ir tuvākā.',
      },
      hints: [
        'Pārvērt `to_do` par rindu: pievieno beigās, bet ņem no sākuma.',
        'Rindā pie katras rūtiņas glabā arī soļus: tās rindas numuru, kolonnu un soļu skaitu. Startam tas ir 0, bet kaimiņam par vienu vairāk nekā izņemtajai rūtiņai.',
        'Lapiņas pirmais burts ir `M` vai `O`. Apstājies pie pirmās izņemtās lapiņas. Pirms cikla piešķir atbildei `-1` gadījumam, ja lapiņas nav.',
      ],
      mistakes: {
        'depth-first': [
          'vispirms tiek izņemta jaunākā rūtiņa',
          'Ņem vecāko, citādi pirmais var būt garš apkārtceļš.',
        ],
        'eight-ways': EIGHT_WAYS,
        'counts-cells': ['starts tiek skaitīts kā solis', 'Lapiņa viņai blakus ir 1 soļa attālumā.'],
        'only-m': ['tiek meklētas tikai lapiņas ar M', 'Lapiņa var sākties arī ar O.'],
        'zero-for-none': ['tiek izvadīta 0, ja nevienu lapiņu nevar sasniegt', 'Izvadi `-1`.'],
      },
    },
    moo: {
      title: 'Ieraksti lapiņas',
      statement:
        'Besijai līdzi ir tukšs 3×3 laukums. Lapiņa `M13` ieraksta M tā 1. rindas 3. kolonnā, ja vien šī rūtiņa jau nav aizpildīta. Ieraksti visas labirinta lapiņas pa rindām no kreisās uz labo, vienalga, vai viņa tās var sasniegt. Izvadi laukumu trīs rindās, tukšas rūtiņas vietā rakstot `.`. Tad izvadi `yes`, ja kādā rindā, kolonnā vai diagonālē vienā vai otrā virzienā lasāms MOO, bet citādi `no`.',
      drawn: 'Atzīmētās lapiņas ieraksta savus burtus. Pēdējai rindai atzīmētas tās, kas veido MOO.',
      idea: {
        name: 'Laukums kā dati',
        text: 'Glabā laukumu kā vienu deviņu burtu virkni, pa rindām. Tad tā rūtiņu numuri ir no 0 līdz 8, un līnija ir trīs skaitļi, piemēram, 0, 3, 6. Uzraksti divas funkcijas: vienu, kas dod laukumu pēc soļa uz kādas rūtiņas, un otru, kas meklē MOO. Pilnajā uzdevumā vajadzēs abas.',
      },
      hints: [
        'Šajā uzdevumā meklēšanas nav, bet nākamajā tā atkal būs vajadzīga. Savu meklēšanu atradīsi sadaļā “Programmas, no kurām kopēt”. Šeit visām rūtiņām cauri iet divi cikli.',
        'Uzraksti `written(board, cell)`. Tā atgriež nemainītu laukumu, ja rūtiņā nav lapiņas vai ja lapiņas norādītajā rūtiņā nav punkta. Citādi tā atgriež jaunu laukumu, kā piemērā.',
        'Uzraksti `has_moo(board)` ar astoņu līniju sarakstu. Katrai līnijai savieno tās trīs burtus un salīdzini ar `"MOO"` un `"OOM"`.',
      ],
      mistakes: {
        overwrites: OVERWRITES,
        'forwards-only': FORWARDS,
        'no-diagonals': NO_DIAGONALS,
        'column-first': ['lapiņas rinda un kolonna ir samainītas vietām', '`M13` ir 1. rinda, 3. kolonna.'],
      },
    },
    whole: {
      title: 'Pilnais uzdevums',
      statement: 'Apvieno savu meklēšanu un laukumu vienā programmā, kas risina īsto sacensību uzdevumu.',
      idea: {
        name: 'Meklēšana pa stāvokļiem',
        text: 'Rūtiņā ir vērts atgriezties, ja Besijas laukums ir mainījies. Tāpēc meklē kā iepriekš, bet pa stāvokļiem: stāvoklis ir rinda, kolonna un laukums kopā. Par redzētu uzskata tikai visu stāvokli.',
      },
      hints: [
        'Nokopē savu meklēšanu plašumā no sadaļas “Programmas, no kurām kopēt” un soļu vietā glabā laukumu. Pirmais stāvoklis ir viņas rūtiņa ar deviņiem punktiem.',
        'Katram kaimiņam, kas nav siena, jaunais laukums ir `written(board, cell)`. Ieliec rindā jauno rindas numuru, kolonnu un laukumu, ja vien šis trijnieks jau nav `seen`.',
        'Kad izņem stāvokli, kura laukumā ir MOO, pievieno laukumu kopai un izlaid kaimiņus, jo viņa apstājas. Izvadi šīs kopas elementu skaitu.',
      ],
      mistakes: {
        'cells-once': [
          'katra rūtiņa tiek apmeklēta tikai vienreiz',
          'Atgriešanās ar citu laukumu ir jauns stāvoklis.',
        ],
        overwrites: OVERWRITES,
        'walks-on': ['Besija pēc MOO iet tālāk', 'Viņa apstājas uzreiz.'],
        'forwards-only': FORWARDS,
        'no-diagonals': NO_DIAGONALS,
        'one-diagonal': ['viena diagonāle ir izlaista', 'Tā iet no augšējā labā uz apakšējo kreiso stūri.'],
        'counts-arrivals': [
          'laukums tiek skaitīts par katru rūtiņu, kurā tas uzvar',
          'Katru laukumu skaiti vienreiz.',
        ],
      },
    },
    fast: {
      title: 'Padari to ātru',
      statement: 'Izturi arī lielos testus. Tajos ir līdz sešiem miljoniem stāvokļu.',
      idea: {
        name: 'Mazāk darba katram stāvoklim',
        text: {
          python:
            'Python nespēj apmeklēt tik daudz stāvokļu pa vienam. Taču Besija vienmēr var atgriezties, tāpēc tas, kur viņa var aiziet, atkarīgs tikai no tā, kuras rūtiņas ir aizpildītas, nevis no to burtiem. Sagrupē laukumus pēc aizpildītajām rūtiņām un katrai grupai pludini labirintu vienreiz: ne vairāk kā 512 reizes.',
          cpp: 'Virknes un kopas tik daudziem stāvokļiem ir par lēnu. Glabā laukumu kā vienu skaitli trijnieku sistēmā, pa ciparam katrai rūtiņai: 0 ir tukša, 1 ir M un 2 ir O. Tad tas ir mazāks par 19 683, un `seen` var būt parasts masīvs.',
        },
      },
      hints: [
        {
          python:
            'Vienam aizpildīto rūtiņu rakstam pludini no starta. Ej pa grīdu un pa lapiņām, kuru rūtiņa ir aizpildīta. Jebkura cita lapiņa pludināšanu aptur: savāc tās.',
          cpp: 'Rūtiņa s ir cipars pie 3 pakāpē s: `board / powers[s] % 3`. Lai tukšā rūtiņā ierakstītu burtu, pieskaiti tā ciparu, reizinātu ar `powers[s]`.',
        },
        {
          python:
            'Katru savākto lapiņu ieraksti katrā grupas laukumā. Laukums ar MOO ir atrasts. Jebkurš cits nonāk sava jaunā raksta grupā.',
          cpp: 'Veido `seen` kā globālu `bool seen[25][25][19683]` un rindā glabā trīs skaitļus.',
        },
        {
          python:
            'Glabā rakstus rindā, sākot ar tukšo, un katru pievieno, kad to sastopi pirmoreiz. Lapiņa aizpilda vienu rūtiņu, tāpēc grupa ir pilna, pirms pienāk tās kārta.',
          cpp: 'Katram no 19 683 laukumiem vienreiz noskaidro, vai tajā ir MOO, un glabā to masīvā.',
        },
      ],
    },
  },
  comments: {
    'A cell is "###", "...", "BBB" or a paper such as "M13".':
      'Rūtiņa ir "###", "...", "BBB" vai lapiņa, piemēram, "M13".',
    'Print the answer.': 'Izvadi atbildi.',
    'The eight lines, by the numbers of their squares.': 'Astoņas līnijas, pēc to rūtiņu numuriem.',
    'North, east, south and west: steps down and to the right.':
      'Ziemeļi, austrumi, dienvidi, rietumi: soļi lejup un pa labi.',
    'A board is a number in base 3, with a digit for each square: 0 is empty, 1 is M, 2 is O.':
      'Laukums trijnieku sistēmā, cipars katrai rūtiņai: 0 tukša, 1 M, 2 O.',
    'Each board is looked at once, not once for each cell.':
      'Katru laukumu apskata vienreiz, nevis katrai rūtiņai no jauna.',
    'The board after a step on this cell. It is a new string.':
      'Laukums pēc soļa uz šīs rūtiņas. Tā ir jauna virkne.',
    'The oldest entry comes out first, so the nearest cells do.':
      'Vecāko ierakstu izņem pirmo, tātad arī tuvākās rūtiņas.',
    'The cells whose neighbours are still to be looked at.': 'Rūtiņas, kuru kaimiņi vēl jāapskata.',
    'Lists count from 0, but the answer counts from 1.': 'Sarakstos skaita no 0, bet atbildē no 1.',
    'A flood fill that stops at each paper that would write.':
      'Pludināšana, kas apstājas pie katras lapiņas, kura rakstītu.',
    'The boards by their filled squares, such as "*..*.....".':
      'Laukumi pēc aizpildītajām rūtiņām, piemēram, "*..*.....".',
    'Fewer squares come first, so a group is whole when taken.':
      'Vispirms mazāk rūtiņu, tāpēc paņemtā grupa jau ir pilna.',
  },
};
