// A model-written Latvian translation of en.ts.
import type { CourseTexts } from '../../../judge/tasks/course.js';

type Mistake = [string, string];

const FLIPS: Mistake = [
  'kuģis tiek spoguļots, nevis pagriezts',
  'Pagrieziens par 90° pārvērš (lejup, pa labi) par (pa labi, −lejup).',
];
const IGNORES_HITS: Mistake = ['flote drīkst atstāt kādu `x` nenosegtu', 'Katram `x` jāpieder kādam kuģim.'];
const COUNTS_FLEETS: Mistake = [
  'flotes tiek atšķirtas pēc kuģiem',
  'Divas flotes uz tām pašām 28 rūtiņām ir viens izvietojums.',
];

export const lv: CourseTexts<'ships'> = {
  input:
    'Rinda ar platumu un augstumu, katrs ne lielāks par 16, un tad laukuma rindas: `x` ir kuģa rūtiņa, `o` ir ūdens, bet `.` vēl nav atklāta. Pēc tām ir tukša rinda un `0 0`, ko var nelasīt.',
  tasks: {
    hidden: {
      title: 'Vēl paslēptas',
      statement:
        'Laukumā ir septiņi kuģi, katrs no četrām rūtiņām. Izvadi, cik no to 28 rūtiņām vēl ir paslēptas.',
      drawn: 'Skaitļi numurē atklātās kuģu rūtiņas.',
      idea: {
        name: 'Burtu režģis',
        text: 'Sākuma kods ir nolasījis laukumu kā virkņu sarakstu. Tātad `rows[row][column]` ir viena rūtiņa, un cikls ciklā apstaigā tās visas. Izvadi tikai atbildi: testētājs to salīdzina ar savējo.',
      },
      hints: [
        'Zem punkta var būt gan ūdens, gan kuģis, tāpēc punktu skaitīšana nelīdz.',
        'Saskaiti `x`. Laukums var nebūt kvadrāts: tajā ir `height` rindas un `width` kolonnas.',
        'Izvadi 28 mīnus šis skaits.',
      ],
      mistakes: {
        'counts-hits': ['tiek izvadīts atklāto kuģu rūtiņu skaits', 'Izvadi, cik no 28 ir atlikušas.'],
        'counts-dots': ['tiek skaitīti punkti', 'Zem dažiem no tiem ir ūdens.'],
        'square-grid': ['laukums tiek uzskatīts par kvadrātu', 'Rindā ir `width` kolonnas.'],
      },
    },
    places: {
      title: 'Kur var būt katrs kuģis?',
      statement:
        'Kuģi drīkst pagriezt, bet ne spoguļot. Vieta ir četras laukuma rūtiņas, ko tas var aizņemt un no kurām neviena nav ūdens. Vienā rindā izvadi kuģu I, O, T, S, Z, J un L vietu skaitu, katram kuģim atsevišķi.',
      drawn: 'Katrā attēlā ir viena kuģa viena vieta.',
      idea: {
        name: 'Figūras un pagriešana',
        text: 'Figūra ir saraksts ar nobīdēm (lejup, pa labi) no kādas rūtiņas. Visas septiņas ir `SHIPS` tava koda sākumā. Pieskaiti katrai nobīdei rindu un kolonnu, un iegūsi vietu. Pagrieziens par 90° pārvērš (lejup, pa labi) par (pa labi, −lejup). Glabā vietu kā rūtiņu kopu: kopai nav secības, tāpēc divi pagriezieni, kas nosedz tās pašas rūtiņas, sanāk vienādi.',
      },
      hints: [
        {
          python:
            'Uzraksti funkciju `places_of(shape)`, kas atgriež vietu sarakstu. Šie saraksti būs vajadzīgi nākamajos uzdevumos. `for ship in SHIPS:` dod burtus pēc kārtas, un `SHIPS[ship]` ir figūra.',
          cpp: 'Uzraksti funkciju `places_of(shape)`, kas atgriež `vector<bitset<256>>`. Šie saraksti būs vajadzīgi nākamajos uzdevumos. Rūtiņai (rinda, kolonna) atbilst bits `16 * row + column`.',
        },
        'Četras reizes: izmēģini figūru no katras rindas un kolonnas un tad pagriez to. Pēc pagriešanas dažas nobīdes ir negatīvas.',
        'Paturi vietu tikai tad, ja tās četras rūtiņas ir laukumā un nav `o` un ja tās vēl nav tavā sarakstā. Vispirms pārbaudi laukuma robežas: negatīvs indekss ir ārpus tām.',
      ],
      mistakes: {
        'no-turns': ['kuģi netiek pagriezti', 'Izmēģini visus četrus pagriezienus.'],
        'counts-turns': [
          'vieta tiek skaitīta par katru pagriezienu, kas to dod',
          'O izskatās tāpat pēc katra pagrieziena, bet I, S un Z pēc diviem.',
        ],
        flips: FLIPS,
        'hits-block': ['kuģis nedrīkst atrasties uz `x`', 'Tam traucē tikai ūdens.'],
      },
    },
    fits: {
      title: 'Vai floti var izvietot?',
      statement:
        'Flotē katrs no septiņiem kuģiem ir vienreiz. Tos drīkst pagriezt, un tie drīkst saskarties, bet tos nedrīkst spoguļot, un tie nedrīkst pārklāties. Flote der, ja tā nenosedz ūdeni un nosedz katru `x`. Izvadi `yes`, ja kāda flote der, bet citādi `no`.',
      drawn: 'Šī flote der.',
      idea: {
        name: 'Pārlase ar atkāpšanos',
        text: 'Noliec pirmo kuģi kādā no tā vietām un jautā, vai tad var izvietot pārējos. Ja nevar, atkāpies un mēģini tā nākamo vietu. Jautājums par pārējiem ir tas pats jautājums, tāpēc funkcija izsauc pati sevi: tā ir rekursija. Piemērā `a & b` ir divu kopu kopīgā daļa, bet `a | b` ir to apvienojums.',
      },
      hints: [
        'Katra kuģa vietu sarakstu aprēķini vienreiz. Tad uzraksti `fits(ship, covered)`: `ship` ir nākamā liekamā kuģa numurs, bet `covered` ir līdz šim aizņemto rūtiņu kopa.',
        'Izmēģini katru šī kuģa vietu, kurai nav kopīgu rūtiņu ar `covered`, kā piemērā. Kad visi septiņi ir novietoti, atbildi, vai katrs `x` ir `covered`.',
        'Padodies laikus: ja nenosegto `x` ir vairāk nekā 4 reiz atlikušo kuģu skaits, neviena izvēle nelīdzēs. Tas būs vajadzīgs pilnajā uzdevumā.',
      ],
      mistakes: {
        'ignores-hits': IGNORES_HITS,
        'first-place-only': [
          'katrs kuģis tiek mēģināts tikai pirmajā brīvajā vietā',
          'Ja pārējos tad nevar izvietot, mēģini tā nākamo vietu.',
        ],
        'no-undo': ['kuģis netiek noņemts', 'Atbrīvo tā rūtiņas, pirms mēģini nākamo vietu.'],
        flips: FLIPS,
      },
    },
    layouts: {
      title: 'Saskaiti izvietojumus',
      statement:
        'Izvietojums ir 28 rūtiņas, ko nosedz derīga flote. Divas flotes uz tām pašām rūtiņām ir viens izvietojums. Izvadi izvietojumu skaitu. Testos tas ir no 0 līdz 50.',
      drawn: 'Katrā attēlā ir viens izvietojums ar vienu no flotēm, kas to nosedz.',
      idea: {
        name: 'Visi atrisinājumi bez atkārtojumiem',
        text: {
          python:
            'Neapstājies pie pirmās flotes: pieraksti to un turpini. Kopa pati atmet atkārtojumus, tāpēc nosegtās rūtiņas pievieno kopai. Kopas elementi nedrīkst mainīties, un `frozenset(covered)` izveido šādu kopiju.',
          cpp: 'Neapstājies pie pirmās flotes: pieraksti to un turpini. Kopa pati atmet atkārtojumus, tāpēc nosegtās rūtiņas pievieno kopai.',
        },
      },
      hints: [
        'Tava funkcija vairs neatbild “jā” vai “nē”. Tā izmēģina katru vietu un neko neatgriež.',
        'Ārpus funkcijas izveido tukšu kopu `layouts`. Kur atradi floti, pievieno kopai tās nosegtās rūtiņas.',
        'Pieraksti tikai to, kuras rūtiņas ir nosegtas, nevis kur ir kurš kuģis. Beigās izvadi `layouts` elementu skaitu.',
      ],
      mistakes: {
        'counts-fleets': COUNTS_FLEETS,
        'ignores-hits': IGNORES_HITS,
        'first-only': ['meklēšana apstājas pie pirmās flotes', 'Pieraksti to un turpini.'],
      },
    },
    whole: {
      title: 'Pilnais uzdevums',
      statement:
        'Pēc izvietojumiem nosaki, vai spēlē var uzvarēt. Tagad failā ir vairākas spēles: cikls, kas tās nolasa, ir sākuma kodā. Ja sāki ar savu kodu, to atradīsi sadaļā “Programmas, no kurām kopēt”.',
      idea: {
        name: 'Droši šāvieni',
        text: 'Šāviens ir drošs, ja ūdens tur ir tieši vienā izvietojumā: pēc šāviena garām tu zini izvietojumu, bet pēc trāpījuma vari to izsvītrot. Drošs šāviens nekad nekaitē, tāpēc ņem jebkuru. Uzvarēt var, ja pēc drošiem šāvieniem paliek viens izvietojums.',
      },
      hints: [
        'Uzraksti `can_win(layouts)`. Ja ir ne vairāk kā viens izvietojums, rezultāts ir patiess. Citādi meklē drošu šāvienu. Ja tāda nav, rezultāts ir aplams. Ja ir, jautā vēlreiz par izvietojumiem, kuros tur ir kuģis.',
        'Funkcijas atstāj programmas sākumā. Visu, kas attiecas uz vienu spēli, liec sākuma koda ciklā: tās vietas, tukšu izvietojumu kopu un meklēšanas izsaukumu. Izvadi `Game #1`, tad `yes.` vai `no.`, tad tukšu rindu.',
        'Laukumam var būt miljoniem izvietojumu. Izsauc `can_win` pēc katra jauna un beidz visu meklēšanu, tiklīdz rezultāts ir aplams: jauni izvietojumi nelīdzēs. Lai to panāktu, meklēšanai jāatgriež “aplams”, un katram izsaukumam, kas saņem “aplams”, tas jāatgriež tālāk. Ja joprojām ir lēni, izvēlies pirmo nenosegto `x` un mēģini tikai vietas, kas to nosedz.',
      ],
      mistakes: {
        'counts-fleets': COUNTS_FLEETS,
        mirrors: ['kuģi tiek ne tikai pagriezti, bet arī spoguļoti', 'S un Z ir dažādi kuģi, tāpat J un L.'],
        'no-miss': ['atbilde ir “jā” tikai tad, ja der viens izvietojums', 'Vienreiz drīkst aizšaut garām.'],
        'two-layouts': [
          'atbilde ir “nē”, ja izvietojumu ir vairāk par diviem',
          'Trāpījumi neko nemaksā, tāpēc plāns var atšķirt daudzus.',
        ],
        'first-shot-only': [
          'tiek pārbaudīts tikai pirmais šāviens',
          'Pēc trāpījuma arī atlikušajiem izvietojumiem vajag drošu šāvienu.',
        ],
        'plans-ahead': ['visi šāvieni tiek izvēlēti sākumā', 'Trāpījums var padarīt drošu citu šāvienu.'],
        'ten-layouts': [
          'meklēšana padodas pie apmēram desmit izvietojumiem',
          'Plāns var atšķirt vairāk nekā divdesmit.',
        ],
      },
    },
    fast: {
      title: 'Padari to ātru',
      statement: 'Izturi arī lielos un grūtos testus. Šis ir visgrūtākais uzdevums.',
      idea: {
        name: 'Vispirms mazākā izvēle',
        text: 'Katram kuģim kaut kur jāatrodas, un katram `x` jābūt nosegtam: sauksim tās par prasībām. Katrā solī saskaiti novietojumus, kas vēl var izpildīt katru prasību, un mēģini tās prasības novietojumus, kurai to ir vismazāk. Tad strupceļš parādās uzreiz, nevis pēc visu pārējo kuģu novietošanas.',
      },
      hints: [
        'Novietojums ir viens kuģis vienā vietā. Padod tālāk sarakstu ar novietojumiem, kas vēl der: kad viens ir nolikts, atmet tā paša kuģa novietojumus un tos, kas ar to pārklājas.',
        {
          python:
            'Saraksti tam ir par lēnu. Glabā novietojumu kopu kā vienu skaitli, pa bitam katram novietojumam, un sagatavo šādu skaitli katram kuģim un katrai rūtiņai. Tad `&` tos atlasa, bet `bit_count()` saskaita.',
          cpp: 'Glabā katru vietu kā `bitset<256>`, lai pārklāšanās pārbaude būtu viens `&`.',
        },
        {
          python:
            'Katram atlikušajam kuģim atrodi lielāko `x` skaitu, ko nosedz kāds tā novietojums. Ja summa ir mazāka par nenosegto `x` skaitu, apstājies. Ja ar to tik tikko pietiek, atmet novietojumus, kas nosedz par maz.',
          cpp: 'Apstājies, tiklīdz ar atrastajiem izvietojumiem vairs nevar uzvarēt un tiklīdz atlikušie kuģi nevar nosegt brīvos `x`.',
        },
      ],
    },
  },
  comments: {
    'Print "Game #k", "yes." or "no.", and a blank line.':
      'Izvadi "Game #k", "yes." vai "no." un tukšu rindu.',
    'A blank line follows each game.': 'Pēc katras spēles ir tukša rinda.',
    'A square is x for ship, o for water, or a dot for unknown.':
      'Rūtiņa ir x (kuģis), o (ūdens) vai punkts (nezināma).',
    'Print the answer.': 'Izvadi atbildi.',
    "Each ship's squares: so many down, so many to the right.":
      'Katra kuģa rūtiņas: cik lejup un cik pa labi.',
    'A set of squares, with a bit for each: 16 * row + column.':
      'Rūtiņu kopa, pa bitam katrai: 16 * row + column.',
    "Lay the shape's first square on each free one.": 'Figūras pirmo rūtiņu liek uz katras brīvās.',
    'A quarter turn.': 'Pagrieziens par 90°.',
    'A set keeps equal layouts only once.': 'Kopa vienādus izvietojumus patur tikai vienreiz.',
    'A shot is safe if just one layout has water there.':
      'Šāviens ir drošs, ja ūdens tur ir tikai vienā izvietojumā.',
    'A need is a ship to be placed, or a hit to be covered.':
      'Prasība ir kuģis, kas jānovieto, vai trāpījums, kas jānosedz.',
    'The ships are numbered from 256, after the squares.': 'Kuģus numurē no 256, pēc rūtiņām.',
    'The need with the fewest options.': 'Prasība ar vismazāk iespējām.',
    'False as soon as the layouts found cannot be won.':
      'Aplams, tiklīdz ar atrastajiem izvietojumiem nevar uzvarēt.',
    'The pieces that can lie beside this one.': 'Novietojumi, kas var būt reizē ar šo.',
    'Can these ships join the squares that are covered already?':
      'Vai šos kuģus var pievienot jau nosegtajām rūtiņām?',
    'Each ship that is left covers four hits at most.':
      'Katrs atlikušais kuģis nosedz ne vairāk kā četrus trāpījumus.',
    'Backtracks on the hit or ship with the fewest pieces. Two things make it fast enough for Python.':
      'Zarojas pēc prasības ar vismazāk novietojumiem. Ātrumu dod divi triki.',
    'A set of pieces is one number, with a bit for each. A ship must cover the hits that the others cannot.':
      'Novietojumu kopa ir bitu maska. Kuģim jānosedz tas, ko citi nevar.',
    'For each n, the pieces that cover at least n hits.':
      'Katram n: novietojumi, kas nosedz vismaz n trāpījumus.',
  },
};
