// A model-written Latvian translation of en.ts.
import { grammarOf } from '../../locales/grammar.js';
import type { en } from './en.js';

const { number, plural } = grammarOf('lv');

export const lv: typeof en = {
  puzzle: 'Uzdevums',
  title: 'Testētājs',
  heading: 'Pārbaudīt programmu:',
  statement: 'Formulējums',
  statements: {
    title: 'Formulējumi',
    input: 'Ievaddati',
    output: 'Izvaddati',
    limits: 'Ierobežojumi',
    sampleInput: 'Ievaddatu piemērs',
    sampleOutput: 'Izvaddatu piemērs',
  },
  guide: {
    example: 'Mazs piemērs',
    idea: 'Ideja',
    hints: 'Padomi',
    hint: (index, all) => `${index}. padoms no ${all}`,
    showModel: 'Rādīt paraugprogrammu',
    model: 'Paraugprogramma',
    beforeModel: 'Tad skaitīsies, ka šajā uzdevumā padevies, līdz to atrisināsi.',
    toCopyFrom: 'Agrākas programmas, no kurām vari kopēt',
    newPython: 'Kas šeit jāzina par Python',
    beforeGivingUp:
      'Iesniegtajā darbā būs redzams, ka tu padevies, un tajā būs tava programma tāda, kāda tā ir tagad.',
  },
  python: {
    def: '`def name(a, b):` izveido funkciju: rindas, kas izpildās ikreiz, kad uzraksti `name(1, 2)`, un šīs vērtības nonāk mainīgajos `a` un `b`. `return x` to uzreiz beidz un atgriež `x`. Tāpēc kopsummas `return` liec aiz cikla, nevis tajā.',
    unpacking:
      '`a, b = [1, 2]` katram mainīgajam piešķir vienu vērtību. `for a, b in pairs:` to dara ar katru pāri.',
    logic: '`and`, `or` un `not` veido saliktus nosacījumus. `x in things` pasaka, vai `x` tur ir.',
    continue: '`continue` izlaiž atlikušās cikla rindas un pāriet uz nākamo atkārtojumu.',
    break: '`break` uzreiz iziet no cikla.',
    tuple: '`(row, column)` ir kortežs: līdzīgs sarakstam, bet nemaināms, tāpēc to drīkst likt kopā (set).',
    set: '`seen = set()` ir tukša kopa. `seen.add((1, 2))` pievieno vienu kortežu, un `(1, 2) in seen` pārbauda, vai tas tur ir.',
    deque:
      '`from collections import deque` programmas sākumā ielādē Python rindu (deque). `append` pievieno tās beigās, un `popleft()` izņem no tās sākuma.',
    slice:
      '`text[2:5]` ir burti ar indeksiem 2, 3 un 4. `text[:2]` ir burti pirms indeksa 2, un `text[2:]` ir pārējie.',
    dict: '`table = {}` ir tukša vārdnīca. `table[key] = 5` saglabā vērtību ar šo atslēgu, un `table[key]` to nolasa.',
    oneLine:
      '`print(x, end=" ")` paliek tajā pašā rindā, tāpēc cikls var vienā rindā izvadīt vairākus skaitļus.',
    format: '`print(f"Game #{game}")` ieliek tekstā mainīgā `game` vērtību. `print()` izvada tukšu rindu.',
    indent: 'Lai daudzas rindas pārvietotu ciklā vai funkcijā, iezīmē tās un spied Tab.',
  },
  stepper: {
    title: 'Izpildīt manu programmu pa soļiem',
    preparing: 'Izpilda programmu un pieraksta katru soli…',
    help: 'Spied ›, lai izpildītu vienu soli, vai rindas numuru, lai turpinātu līdz šai rindai.',
    line: (line) => `${line}. rinda.`,
    next: (line) => `Nākamā izpildīsies ${line}. rinda.`,
    returns: (name) => `${name} atgriež`,
    ends: (name) => `Funkcijas ${name} izsaukums beidzas.`,
    yields: (name) => `${name} apstājas un vēlāk turpinās. Ar yield tā nodod`,
    raises: (name, error) => `${name} beidzas ar kļūdu ${error} un neko neatgriež.`,
    throw: (line) => `${line}. rinda izraisa izņēmumu.`,
    index: (line) =>
      `${line}. rindā indekss ir ārpus robežām. C++ turpina darbu, bet tālāk var notikt jebkas.`,
    end: 'Programma ir beigusi darbu.',
    exit: (line) => `${line}. rinda beidz programmu ar exit().`,
    endsIn: (line) => `Programma beidzas ${line}. rindā.`,
    stuck: (line) => `Kad laiks beidzās, programma vēl bija ${line}. rindā.`,
    stuckAtStart: 'Laiks beidzās pirms programmas pirmās rindas. Apskati globālo mainīgo sākuma vērtības.',
    empty: 'Programmā vēl nav nevienas izpildāmas rindas.',
    fault: (error) => `Triptych nevarēja pierakstīt tālākos soļus (${error}). Tā nav tavas programmas kļūda.`,
    cut: 'Pēc šī soļa programma turpina darbu.',
    goOn: 'Rādīt nākamos soļus',
    searching: 'Izpilda programmu tālāk…',
    resumed: 'Soļus tagad skaita no šejienes.',
    back: (name) => `Atgriezās no ${name}.`,
    ownCopy: (names) => `Izsaukums mainīja tikai savu ${names} kopiju.`,
    input: 'Ievaddati',
    game: (game) => `Ievaddatu ${game}. spēle`,
    unknownGame:
      'Ievaddatos ir vairākas spēles. Laukumu zīmē tad, kad kādā mainīgajā ir vienas spēles rindas.',
    largeBoard: 'Liels laukums',
    toLine: (line) => `Turpināt līdz nākamajai ${line}. rindas izpildei`,
    neverAgain: (line) => `Pēc šī soļa ${line}. rinda netiek izpildīta.`,
    notInTime: (line) => `Laiks beidzās, pirms programma sasniedza ${line}. rindu.`,
    neverBack: 'Laiks beidzās pirms nākamā soļa.',
    endsFirst: 'Programma beidzas, pirms šī rinda ir pabeigta.',
    over: 'Solis, neieejot izsaukumos',
    toError: 'Līdz kļūdai',
    variables: 'Mainīgie',
    unset: 'vēl nav vērtības',
    more: (count) => `vēl ${count}`,
    roles: { copy: 'kopija', reference: 'atsauce' },
    showAll: 'Rādīt visu',
    showLess: 'Rādīt mazāk',
    boards: '3×3 laukumi',
    stack: (calls) => `Nepabeigtie izsaukumi: ${calls}`,
    draw: (name) => `Zīmēt ${name}`,
    changed: 'Mainīgais uz dzeltena fona tikko mainījās. Atzīmē mainīgā rūtiņu, lai to uzzīmētu uz laukuma.',
    shared:
      'Nosaukumi vienā rindā ir viens un tas pats objekts, tāpat kā katra zilā birka ar šo nosaukumu. Ja to maini vienā vietā, tas mainās visur.',
    output: 'Līdzšinējā izvade',
  },
  share: {
    parts: {
      statement: 'Formulējums',
      idea: 'Ideja',
      hints: 'Padomi',
      model: 'Paraugprogramma',
      editor: 'Redaktors',
      input: 'Savi ievaddati',
      stepper: 'Izpilde pa soļiem',
    },
    onlyIn: (name) => `Tikai valodā ${name}`,
    withCode: 'Sākt ar kodu, kas tagad ir manā redaktorā (ne ietvarā)',
  },
  task: 'Uzdevums',
  nextTask: (title) => `Tālāk: ${title}`,
  carried: (title) => `Sākumā šeit ir tava programma, kas atrisināja uzdevumu “${title}”.`,
  bestProgram: (points, most) =>
    `Tavai labākajai programmai ir ${points} no ${most} punktiem. Ieskaita tieši to, un tā nav augstāk redzamais kods.`,
  inCourse: 'Kursā tev jau ir programma šim uzdevumam.',
  openIt: 'Atvērt to',
  programElsewhere:
    'Tavi punkti ir par programmu, kas glabājas citā pārlūkā. Iesniedz darbu no turienes vai atrisini uzdevumu vēlreiz šeit.',
  noScript: 'Redaktoru neizdevās ielādēt no vietnes. Pārbaudi savienojumu.',
  noSite:
    'Programmas var palaist tikai Triptych vietnē: redaktors un valodas šim bezsaistes failam ir par lielu. Izvadi var salīdzināt zemāk.',
  retry: 'Mēģināt vēlreiz',
  intro:
    'Ja programma ir citā valodā, ielīmē ievaddatus un to, ko izvadīja tava programma. Atstarpēm rindu beigās un kuģu uzdevuma atbildes valodai nav nozīmes.',
  output: 'Tavas programmas izvade',
  compare: 'Salīdzināt',
  differs: (line) => `Pirmā atšķirība ir izvades ${line}. rindā.`,
  downloadTests: 'Lejupielādēt testus',
  turnedTests: 'Lejupielādēt tos ar augstumu vispirms',
  problemFor: (judge) => `Lejupielādēt uzdevumu sistēmai ${judge}`,
  stress: 'Lai automātiski meklētu ievaddatus, ar kuriem programma kļūdās, lieto komandu:',

  language: 'Programmēšanas valoda',
  otherLanguage: 'Cita',
  code: 'Tava programma',
  keys: 'Ctrl+Enter palaiž testus. Tab veido atkāpi; Esc un tad Tab iziet no redaktora.',
  editor: {
    Find: 'Meklēt',
    Replace: 'Aizstāt ar',
    next: 'nākamais',
    previous: 'iepriekšējais',
    all: 'visi',
    'match case': 'reģistrjutīgi',
    regexp: 'regulāra izteiksme',
    'by word': 'veseli vārdi',
    replace: 'aizstāt',
    'replace all': 'aizstāt visus',
    close: 'aizvērt',
    'Go to line': 'Pāriet uz rindu',
    go: 'pāriet',
    'Control character': 'Neredzama rakstzīme',
  },
  open: 'Atvērt',
  save: 'Saglabāt',
  starter: 'Sākuma kods',
  replaced: 'Tavs kods ir aizstāts. Atsaucot to var atgūt.',
  versions: {
    title: 'Agrākās versijas',
    judged: 'Palaists',
    replaced: 'Aizstāts',
    course: 'No kursa',
    elsewhere: 'No cita uzdevuma',
    lines: (count) => plural(count, { zero: '# rindu', one: '# rinda', other: '# rindas' }),
  },
  unsaved: 'Šis pārlūks tavu kodu neglabās. Pirms aiziešanas spied “Saglabāt”.',
  otherFile: (endings) => `Šeit var atvērt tikai pirmkoda failu: ${endings}.`,
  longFile: (kilobytes) => `Programma nedrīkst pārsniegt ${kilobytes} KB.`,
  badAttribute: (written, known) => `Šajā lapā ir ${written}, bet jābūt vienam no šiem: ${known}.`,
  badOwnTask:
    'Šīs nodarbības own-task ir bojāts vai veidots ar jaunāku versiju. Nokopējiet to vēlreiz no “Kopīgot”.',
  mangled:
    'Daļa sākuma koda nolasīta kā HTML birkas un var būt mainījusies. Lapā tam jābūt iekš <script type="text/plain">…</script>.',

  runAll: 'Palaist visus testus',
  stop: 'Apturēt',
  tryOwn: 'Izmēģini savus ievaddatus',
  ownInput: 'Tavi ievaddati',
  runOwn: 'Palaist ar šiem datiem',
  earlierInput: 'Atgriezt manus iepriekšējos ievaddatus',
  sizeOrder: 'Spēles pirmajā rindā ir',
  orders: { 'width-first': 'vispirms platums', 'height-first': 'vispirms augstums' },
  firstRun: (name, bytes) =>
    `Pirmā palaišana lejupielādē ${name} (${number(bytes / 1e6)} MB), un pārlūks to patur.`,
  offline: (name) =>
    `Nav interneta, un ${name} šajā pārlūkā vēl nav lejupielādēts. Programmu vari rakstīt, bet palaist to varēsi tikai tad, kad būs internets.`,
  inCopy: {
    inside: (name) => `${name} ir šajā Triptych kopijā.`,
    site: (name, bytes) =>
      `${name} nav šajā Triptych kopijā. Pirmā palaišana to lejupielādē (${number(bytes / 1e6)} MB) no vietnes, kurā kopija izveidota.`,
    nowhere: (name) => `${name} nav šajā Triptych kopijā, tāpēc šeit to nevar palaist.`,
  },
  limit: (milliseconds) => `Laika limits šajā ierīcē: ${number(milliseconds / 1000)} s katram testam.`,

  result: 'Rezultāts',
  fetching: (name, bytes) => `Ielādē ${name} (${number(bytes / 1e6)} MB)…`,
  starting: (name) => `Palaiž ${name}…`,
  stages: { compiling: 'Kompilē…', testing: 'Izpilda…', stopped: 'Apturēts' },
  notRun: 'Programma netika palaista',
  unavailable: {
    'left-out': (name) =>
      `${name} nav šajā Triptych kopijā. Lieto Python vai pajautā skolotājam, kur palaist ${name}.`,
    'site-unreached': (name) =>
      `${name} nav šajā Triptych kopijā, un to neizdevās ielādēt no vietnes, kurā kopija izveidota. Python kopijā ir, un tam vietni nevajag.`,
    incomplete: () =>
      'Trūkst dažu Triptych failu. Atarhivē visu arhīvu un turi mapi judge blakus failam index.html.',
    absent: () =>
      'Šeit programmas nevar palaist: šai Triptych kopijai trūkst mapes judge/ failu. Tās uzturētājs var nokopēt šo mapi no laidiena vietnes ZIP arhīva.',
    'not-found': (name) =>
      `${name} neizdevās lejupielādēt. Pārbaudi savienojumu. Ja tas darbojas, šajā vietnē trūkst Triptych mapes judge/.`,
    damaged: (name) =>
      `${name} ceļā no vietnes tika sabojāts. Palaid programmu vēlreiz. Ja tas atkārtojas, bojāta ir vietnes kopija.`,
    blocked: (name) =>
      `Šīs lapas drošības politika neļauj palaist ${name}. Lieto testētāju paša Triptych lapā.`,
    outdated: () =>
      'Šai lapai un vietnei ir dažādas Triptych versijas. Nospied Saglabāt, lai paturētu savu kodu, un pārlādē lapu. Ja šī ir SCORM pakotne vai bezsaistes fails, palūdz skolotājam to izveidot no jauna.',
    unsupported: (name) =>
      `Šis pārlūks nespēja palaist ${name}. Tas var būt par vecu, vai tam trūkst atmiņas.`,
  },
  fault: 'Divreiz kļūdījās pats testētājs. Par programmu tas neko neliecina. Palaid to vēlreiz.',
  verdicts: {
    accepted: 'Atrisināts',
    'wrong-answer': 'Nepareiza atbilde',
    'time-limit': 'Pārsniegts laika limits',
    'run-error': 'Izpildes kļūda',
    'compile-error': 'Kompilācijas kļūda',
  },
  solved: 'Atrisināts',
  solvedFast: 'Atrisināts, turklāt ātri',
  tooSlow: 'Pareizi, bet par lēnu',
  points: (points, most) => `${points} no ${most} punktiem`,
  aboutPoints: (points, most) => `aptuveni ${points} no ${most} punktiem`,
  rightOnOwn: 'Ar šiem datiem pareizi',
  notAnswered: 'Šim uzdevumam pareizās atbildes ir tikai tā testiem, tāpēc šo pārbaudi pats.',
  ranOnOwn: 'Programma ir beigusi darbu',
  outdated: 'Kopš šīs palaišanas kods vai iestatījumi ir mainīti.',
  tests: 'Izturētie testi',
  groups: {
    samples: 'Piemēri',
    small: 'Mazie',
    edge: 'Īpašie gadījumi',
    fresh: 'Nejaušie',
    large: 'Lielie',
    hard: 'Grūtie',
  },
  testNames: {
    samples: (index) => `${index}. piemērs`,
    small: (index) => `${index}. mazais tests`,
    edge: (index) => `${index}. īpašais gadījums`,
    fresh: (index) => `${index}. nejaušais tests`,
    large: (index) => `${index}. lielais tests`,
    hard: (index) => `${index}. grūtais tests`,
  },
  eachTest: 'Katrs tests un tā laiks',
  testResults: {
    accepted: 'pareizi',
    'wrong-answer': 'nepareiza atbilde',
    'run-error': 'izpildes kļūda',
    'time-limit': 'pārsniegts laika limits',
    'cut-short': 'apturēts agrāk, lai taupītu laiku',
  },
  seconds: (milliseconds) => `${number(Math.ceil(milliseconds) / 1000)} s`,
  untried: 'nav palaisti',
  passedAll: (count) => `Izturēti visi testi (${count}).`,
  failedIn: (name) => `Pirmais neizturētais tests ir “${name}”.`,
  shrinking: 'Meklē mazākus ievaddatus, ar kuriem arī ir kļūda…',
  shrunk: 'Zemāk ir vienkāršākie atrastie ievaddati, ar kuriem tā arī kļūdās.',
  overTime: (milliseconds) => `Pēc ${number(milliseconds / 1000)} s programma vēl nebija beigusi darbu.`,
  endless: 'Šie dati ir mazi, tāpēc meklē bezgalīgu ciklu vai atkārtotu darbu.',
  noPointsYet: 'Tu apturēji izpildi, tāpēc punkti nav zināmi.',
  alsoUnended: 'Citos mazos testos tā tika apturēta, pirms bija beigusi darbu. Meklē arī bezgalīgu ciklu.',
  makeFast: 'Parādi, kā to padarīt ātru',
  mayBe: 'Iespējams, tā ir šī biežā kļūda:',
  looksLike: (name) => `Šis kods izskatās pēc ${name}, bet tika izpildīts kā cita valoda.`,
  runAs: (name) => `Izpildīt kā ${name}`,
  searchedList: (name) =>
    `Iespējams, \`in ${name}\` ir lēns: tas katru reizi pārskata visu sarakstu. Kopā (set) meklēšana notiek uzreiz. Tajā var likt kortežus, piemēram, \`(1, 2)\`, un virknes, bet ne sarakstus.`,
  readsOrder: {
    'width-first': 'Šķiet, ka programma vispirms nolasa platumu, bet šajos testos pirmais ir augstums.',
    'height-first':
      'Šķiet, ka programma vispirms nolasa augstumu, kā sākotnējos žūrijas datos. Šajos testos pirmais ir platums.',
  },
  runInOrder: {
    'width-first': 'Palaist ar platumu vispirms',
    'height-first': 'Palaist ar augstumu vispirms',
  },
  misplaced: {
    spacing: {
      python:
        'Pareizā atbilde ir, bet atšķiras atstarpes vai dalījums rindās. `print(a, b)` liek starpā atstarpi, `print(f"#{a}")` to neliek, bet `print(a, end=" ")` paliek tajā pašā rindā.',
      cpp: 'Pareizā atbilde ir, bet atšķiras atstarpes vai dalījums rindās. `cout` izvada tikai tās atstarpes un pārejas jaunā rindā, ko tam iedod.',
    },
    'among-prints': {
      python:
        'Pareizā atbilde ir starp citām rindām. Izņem pārējās izdrukas, piemēram, agrāka uzdevuma atbildi. Lai kādu paturētu atkļūdošanai, programmas sākumā raksti `import sys` un lieto `print(x, file=sys.stderr)`.',
      cpp: 'Pareizā atbilde ir starp citām rindām. Izņem pārējās izdrukas, piemēram, agrāka uzdevuma atbildi. Lai kādu paturētu atkļūdošanai, sūti to uz `cerr`.',
    },
    'after-prompt':
      'Pareizā atbilde ir, bet pirms tās rindā ir cits teksts. Izvadi tikai atbildi un neko nejautā: raksti input(), nevis input("Ievadi n").',
  },
  otherFiles: (names, name) =>
    `Programma atver ${names}, ko pārbaudītājs nelieto. Lasi standarta ievadi un izvadi atbildi vai lieto ${name}.in un ${name}.out.`,
  problems: {
    compile: 'Kodā ir kļūda.',
    'compile-time': 'Kompilators nepabeidza darbu. Meklē veidni vai konstanti, kuras aprēķins nebeidzas.',
    undefined:
      'Šis nosaukums ir deklarēts un lietots, bet nav definēts. Ja tā ir funkcija, uzraksti tās ķermeni un pārbaudi, vai parametri sakrīt.',
    exception: 'Programma apstājās izņēmuma dēļ.',
    recursion:
      'Rekursija kļuva par dziļu. Pārbaudi, vai tā beidzas. Ja beidzas, tik garai pārlasei šeit vajag rindu vai savu steku.',
    output: 'Programma izvadīja daudz par daudz, varbūt bezgalīgā ciklā, un tika apturēta.',
    memory:
      'Programmai vajag vairāk nekā 256 MB atmiņas. Meklē masīvu, kas ir par lielu, vai sarakstu, kas aizvien aug. Tā notiek, ja meklēšana neatzīmē jau redzēto.',
    index: 'Indekss vai rādītājs bija ārpus robežām. Masīvā ar n elementiem pēdējais indekss ir n − 1.',
    division: 'Programma dalīja ar nulli.',
    exit: 'Programma beidzās ar kļūdas kodu. Funkcijai main jāatgriež 0, un exit jāizsauc ar 0.',
    trap: 'Programma avarēja.',
    stack: 'Funkcijas lokālie mainīgie aizņem vairāk nekā 256 MB. Samazini tās masīvus.',
    null: 'Programma izmantoja nulles rādītāju.',
    'no-return': 'Šai funkcijai jāatgriež vērtība, bet tā beidzās bez tās.',
    assertion: 'Kāds assert nosacījums bija aplams.',
    'not-gcc':
      'Tava programma var būt pareiza. Tā lieto kaut ko, kas ir GCC uz Linux, bet kā nav šejienes kompilatoram, Clang pārlūkā.',
    'no-module':
      'Programma importē moduli, kura šeit nav. Pārbaudi tā nosaukumu. Var lietot tikai Python standarta bibliotēku, tātad ne numpy.',
    'browser-stack':
      'Tava programma var būt pareiza, bet pārlūks neatļauj tik dziļu rekursiju caur ģeneratoriem, map, sorted un līdzīgiem. Lieto parastus izsaukumus vai ciklu.',
    coroutine: 'Programmu ar korutīnām var palaist, bet ne izpildīt pa soļiem.',
  },
  message: 'Ziņojums',
  toLine: (line) => `Pāriet uz ${line}. rindu`,
  smallerInput: 'Vienkāršāki ievaddati',
  rightOutput: 'Pareizā atbilde',
  yourOutput: 'Tavas programmas atbilde',
  printed: 'Programmas atbilde',
  noOutput: 'nekas',
  onlySpaces: 'Iezīmētās rindas atšķiras tikai ar atstarpēm.',
  standardError: 'Citi ziņojumi (standarta kļūdu izvade)',
  largeRunning: 'Mazie testi ir izturēti. Lielie vēl izpildās.',
  largeStopped: 'Mazie testi ir izturēti. Ātrums lielajos testos nav zināms, jo izpilde tika apturēta.',
  tooLarge: 'Lielais tests, kuru programma nepabeidza',
  slowOnLarge: 'Visas izvadītās atbildes bija pareizas. Lielākajiem testiem vajag ātrāku programmu.',
  compilerWarns: 'Kompilators brīdina.',
  warnings: {
    uninitialised:
      'Mainīgais tiek lietots, pirms tam ir vērtība. Piešķir to deklarācijā, piemēram, `int count = 0;`.',
    noReturn: 'Šī funkcija var beigties bez `return`.',
    assignment: 'Viena zīme `=` piešķir mainīgajam vērtību. Lai salīdzinātu, raksti `==`.',
    noEffect: 'Šo izrēķina, bet rezultātu neizmanto.',
    emptyBody: 'Zīme `;` pabeidz šo `if` vai ciklu, tāpēc nākamās rindas tajā neietilpst.',
  },
  plain: {
    listInSet:
      'Saraksts nevar būt kopas elements vai vārdnīcas atslēga, jo tas var mainīties. Lieto kortežu, piemēram, `(row, column)`. Ja tajā jāliek saraksts, raksti `tuple(board)`.',
    setInSet: 'Kopu nevar ielikt citā kopā, jo tā var mainīties. Raksti tai apkārt `frozenset(…)`.',
    none: 'Kāda vērtība šeit ir `None`. To atgriež funkcija, kas beidzas bez `return`, kā arī `append`, `add` un `sort`. Pārbaudi, no kurienes šī vērtība nāk.',
    index:
      'Indekss ir aiz beigām. Ja ir n elementi, pēdējais indekss ir n − 1. Tieši pirms šīs rindas izvadi indeksu un garumu.',
    emptyPop: 'Vairs nav, ko izņemt. Vispirms pārbaudi `len(…) > 0`.',
    textAndNumber:
      'Šeit sajaukts teksts ar skaitli. `input()` vienmēr dod tekstu: `int(…)` to pārvērš skaitlī, bet `str(…)` dara pretējo.',
    notAnIndex:
      'Šeit vajag veselu skaitli. Tekstu par to pārvērt ar `int(…)`, dali ar `//`, bet divus indeksus raksti kā `grid[row][column]`.',
    changedString:
      'Virkni nevar mainīt. Pārvērt to sarakstā ar `list(…)` vai izveido jaunu: `text[:i] + "X" + text[i + 1:]`.',
    arguments:
      'Izsaukuma iekavās ir vairāk vai mazāk vērtību nekā funkcijas `def` rindā. Salīdzini abas vietas.',
    oneArgument:
      '`add` un `append` pieņem vienu vērtību. Vairākas vērtības liec atsevišķās iekavās: `seen.add((row, column))`.',
    notAQueue:
      'Sarakstam nav `popleft`. Programmas sākumā raksti `from collections import deque` un veido rindu ar `deque([…])`.',
    emptyBraces: 'Šeit vārdnīca tiek lietota kā kopa. `{}` ir tukša vārdnīca, bet tukša kopa ir `set()`.',
    pastInput:
      'Programma prasa rindu, bet ievaddati ir beigušies. Katrs `input()` nolasa vienu rindu: saskaiti tos un salīdzini ar ievaddatiem zemāk.',
    notANumber:
      '`int(…)` saņēma tekstu, kas nav viens vesels skaitlis. Šis teksts redzams ziņojumā. Ja tajā ir vairāki skaitļi, vispirms sadali to ar `split()`.',
    unpacking:
      'Mainīgo kreisajā pusē ir vairāk vai mazāk nekā vērtību, ko tie saņem. Tieši pirms šīs rindas izvadi šīs vērtības.',
    outerVariable:
      'Funkcija nolasa šo mainīgo, pirms tam piešķīrusi vērtību. Ja domāts ārējais mainīgais, sāc funkciju ar `global` un tā nosaukumu.',
    unknownName:
      'Šis nosaukums šeit nav zināms. Pārbaudi, vai tas uzrakstīts pareizi un izveidots pirms šīs rindas.',
    missingKey:
      'Vārdnīcā vai kopā nav šādas atslēgas. Vispirms pārbaudi ar `in` vai piešķir tai sākuma vērtību.',
    noWindow:
      'Šeit programma nevar atvērt logu vai zīmēt, tāpēc `turtle`, `tkinter` un `pygame` nedarbojas. Lasi ar `input()` un atbildi ar `print()`.',
    oddSpaces:
      'Kodā ir neredzamas rakstzīmes, kuras redaktors rāda kā sarkanus punktus. Aizstāj tās ar parastām atstarpēm.',
    indentation:
      'Atstarpes šīs rindas sākumā neder. Viena bloka rindām jāsākas vienā kolonnā, tālāk pa labi nekā tā `if`, `for` vai `def`.',
    colon: 'Rindai ar `if`, `else`, `for`, `while` vai `def` jābeidzas ar kolu.',
    equals: 'Viena zīme `=` piešķir mainīgajam vērtību. Lai salīdzinātu, raksti `==`.',
    bracket: 'Kādai iekavai nav pāra. Saskaiti atverošās un aizverošās iekavas šajā un iepriekšējās rindās.',
    semicolon: 'Trūkst `;` šajā rindā vai iepriekšējās rindas beigās.',
    quotes:
      "Burts tiek salīdzināts ar virkni. Vienu burtu raksta vienpēdiņās, piemēram, `'X'`, bet virkni raksta dubultpēdiņās.",
  },
  useInput: 'Kopēt uz maniem ievaddatiem',
  terms: (name) =>
    `Šeit programma lasa standarta ievadi un izvada atbildi vai lieto ${name}.in un ${name}.out. Punkti ir atbildes daļa. Atmiņa ir 256 MB. Laika limits atkarīgs no ierīces: pēc pirmās palaišanas tas redzams zem redaktora.`,
};
