// A model-written Azerbaijani translation of en.ts.
import { grammarOf } from '../../locales/grammar.js';
import type { en } from './en.js';

const { number } = grammarOf('az');

export const az: typeof en = {
  puzzle: 'Məsələ',
  title: 'Yoxlayıcı',
  heading: 'Proqramımı yoxla:',
  statement: 'Şərt',
  statements: {
    title: 'Şərtlər',
    input: 'Giriş verilənləri',
    output: 'Çıxış verilənləri',
    limits: 'Məhdudiyyətlər',
    sampleInput: 'Giriş nümunəsi',
    sampleOutput: 'Çıxış nümunəsi',
  },
  guide: {
    example: 'Kiçik nümunə',
    idea: 'İdeya',
    hints: 'İpucular',
    hint: (index, all) => `İpucu ${index} / ${all}`,
    showModel: 'Nümunə proqramı göstər',
    model: 'Nümunə proqram',
    beforeModel: 'Onda bu tapşırığı həll edənə qədər ondan imtina etmiş sayılacaqsınız.',
    toCopyFrom: 'Köçürə biləcəyiniz əvvəlki proqramlar',
    newPython: 'Burada lazım olan Python bilikləri',
    beforeGivingUp:
      'Təhvil verdiyiniz işdə təslim olduğunuz göstəriləcək və proqramınız indiki halında olacaq.',
  },
  python: {
    def: '`def name(a, b):` funksiya yaradır: hər dəfə `name(1, 2)` yazanda onun sətirləri icra olunur, həmin qiymətlər isə `a` və `b` dəyişənlərində olur. `return x` onu dərhal bitirir və `x` qiymətini qaytarır. Ona görə cəmi qaytaran `return` sətrini dövrün içində yox, ondan sonra yazın.',
    unpacking: '`a, b = [1, 2]` hər ada bir qiymət verir. `for a, b in pairs:` bunu hər cüt üçün edir.',
    logic: '`and`, `or` və `not` şərtləri birləşdirir. `x in things` orada `x` olub-olmadığını bildirir.',
    continue: '`continue` dövrün qalan sətirlərini ötürür və növbəti təkrara keçir.',
    break: '`break` dövrdən dərhal çıxır.',
    tuple:
      '`(row, column)` kortejdir: siyahıya bənzəyir, amma dəyişə bilmir, ona görə onu çoxluğa qoymaq olar.',
    set: '`seen = set()` boş çoxluqdur. `seen.add((1, 2))` bir kortej əlavə edir, `(1, 2) in seen` isə onun orada olub-olmadığını yoxlayır.',
    deque:
      'Proqramın əvvəlindəki `from collections import deque` Python-un növbəsini qoşur. `append` onun sonuna əlavə edir, `popleft()` isə əvvəlindən götürür.',
    slice:
      '`text[2:5]` indeksi 2, 3 və 4 olan hərflərdir. `text[:2]` 2 indeksindən əvvəlkilər, `text[2:]` isə qalanlarıdır.',
    dict: '`table = {}` boş lüğətdir. `table[key] = 5` qiyməti açarla saxlayır, `table[key]` isə onu oxuyur.',
    oneLine: '`print(x, end=" ")` eyni sətirdə qalır, ona görə dövr bir sətirdə bir neçə ədəd çap edə bilər.',
    format:
      '`print(f"Game #{game}")` mətnin içinə `game` dəyişəninin qiymətini qoyur. `print()` boş sətir çap edir.',
    indent: 'Çoxlu sətri dövrün və ya funksiyanın içinə keçirmək üçün onları seçin və Tab düyməsini basın.',
  },
  stepper: {
    title: 'Proqramımı addım-addım icra et',
    preparing: 'Proqram icra olunur və hər addım qeydə alınır…',
    help: 'Bir addım üçün › düyməsini, hansısa sətrə qədər getmək üçün onun nömrəsini basın.',
    line: (line) => `Sətir ${line}.`,
    next: (line) => `İndi ${line} nömrəli sətir icra olunacaq.`,
    returns: (name) => `${name} qaytarır:`,
    ends: (name) => `${name} çağırışı bitir.`,
    yields: (name) => `${name} dayanır və sonra davam edəcək. yield ilə ötürür:`,
    raises: (name, error) => `${name} ${error} xətası ilə bitir və heç nə qaytarmır.`,
    throw: (line) => `${line} nömrəli sətir istisna yaradır.`,
    index: (line) =>
      `${line} nömrəli sətirdə indeks hüdudlardan kənardadır. C++ davam edir, amma sonra hər şey ola bilər.`,
    end: 'Proqram bitdi.',
    exit: (line) => `${line} nömrəli sətir proqramı exit() ilə bitirir.`,
    endsIn: (line) => `Proqram ${line} nömrəli sətirdə bitir.`,
    stuck: (line) => `Vaxt bitəndə proqram hələ ${line} nömrəli sətirdə idi.`,
    stuckAtStart: 'Vaxt proqramın ilk sətrindən əvvəl bitdi. Qlobal dəyişənlərin ilkin qiymətlərinə baxın.',
    empty: 'Proqramda hələ icra olunacaq sətir yoxdur.',
    fault: (error) =>
      `Triptych sonrakı addımları qeydə ala bilmədi (${error}). Bu, sizin proqramın səhvi deyil.`,
    cut: 'Proqram bu addımdan sonra davam edir.',
    goOn: 'Növbəti addımları göstər',
    searching: 'Proqram irəli icra olunur…',
    resumed: 'Addımlar indi buradan sayılır.',
    back: (name) => `${name} funksiyasından qayıtdıq.`,
    ownCopy: (names) => `O, yalnız öz surətini dəyişdi: ${names}.`,
    input: 'Giriş verilənləri',
    game: (game) => `Giriş verilənlərində oyun ${game}`,
    unknownGame:
      'Giriş verilənlərində bir neçə oyun var. Lövhə dəyişənlərdən biri bir oyunun sətirlərini saxlayanda çəkilir.',
    largeBoard: 'Böyük lövhə',
    toLine: (line) => `${line} nömrəli sətrin növbəti icrasına keç`,
    neverAgain: (line) => `Bu addımdan sonra ${line} nömrəli sətir icra olunmur.`,
    notInTime: (line) => `Proqram ${line} nömrəli sətrə çatmamış vaxt bitdi.`,
    neverBack: 'Növbəti addımdan əvvəl vaxt bitdi.',
    endsFirst: 'Proqram bu sətri bitirməmiş sona çatır.',
    over: 'Çağırışlara girmədən addım',
    toError: 'Xətaya keç',
    variables: 'Dəyişənlər',
    unset: 'hələ qiyməti yoxdur',
    more: (count) => `daha ${count}`,
    roles: { copy: 'surət', reference: 'istinad' },
    showAll: 'Hamısını göstər',
    showLess: 'Qısa göstər',
    boards: '3×3 lövhələr',
    stack: (calls) => `Bitməmiş çağırışlar: ${calls}`,
    draw: (name) => `Şəklini çək: ${name}`,
    changed: 'Sarı fondakı dəyişən indicə dəyişib. Dəyişəni lövhədə çəkmək üçün onun xanasını işarələyin.',
    shared:
      'Bir sətirdəki adlar eyni bir obyektdir, həmin adı daşıyan hər mavi etiket də odur. Onu bir yerdə dəyişsəniz, hər yerdə dəyişir.',
    output: 'İndiyədək olan çıxış',
  },
  share: {
    parts: {
      statement: 'Şərt',
      idea: 'İdeya',
      hints: 'İpucları',
      model: 'Nümunə proqram',
      editor: 'Redaktor',
      input: 'Öz girişi',
      stepper: 'Addım-addım icra',
    },
    onlyIn: (name) => `Yalnız ${name} dilində`,
    withCode: 'İndi redaktorumda olan koddan başla (çərçivədə yox)',
  },
  task: 'Tapşırıq',
  nextTask: (title) => `Növbəti: ${title}`,
  carried: (title) => `Bu kod “${title}” tapşırığını həll edən proqramınızdan başlayır.`,
  bestProgram: (points, most) =>
    `Ən yaxşı proqramınız ${most} baldan ${points} alıb. Hesaba alınan odur və yuxarıdakı kod deyil.`,
  inCourse: 'Kursda bu tapşırıq üçün proqramınız var.',
  openIt: 'Onu aç',
  programElsewhere:
    'Ballarınız başqa brauzerdə olan proqram üçündür. İşi oradan təhvil verin və ya tapşırığı burada yenidən həll edin.',
  noScript: 'Redaktoru saytdan yükləmək olmadı. Bağlantını yoxlayın.',
  noSite:
    'Proqramlar yalnız Triptych saytında işləyir: redaktor və dillər bu oflayn fayl üçün çox böyükdür. Çıxışı aşağıda müqayisə edə bilərsiniz.',
  retry: 'Yenidən sına',
  intro:
    'Proqram başqa dildədirsə, girişi və proqramınızın ona verdiyi çıxışı yapışdırın. Sətir sonundakı boşluqların və “Gəmilər” məsələsində cavabın dilinin əhəmiyyəti yoxdur.',
  output: 'Proqramınızın çıxışı',
  compare: 'Müqayisə et',
  differs: (line) => `İlk fərq çıxışın ${line} nömrəli sətrindədir.`,
  downloadTests: 'Testləri endir',
  turnedTests: 'Əvvəl hündürlük olmaqla endir',
  problemFor: (judge) => `Məsələni ${judge} üçün endir`,
  stress: 'Proqramın səhv etdiyi girişi avtomatik axtarmaq üçün bu əmri işlədin:',

  language: 'Proqramlaşdırma dili',
  otherLanguage: 'Başqa',
  code: 'Proqramınız',
  keys: 'Ctrl+Enter testləri işə salır. Tab abzas qoyur; Esc, sonra Tab redaktordan çıxarır.',
  editor: {
    Find: 'Axtar',
    Replace: 'Əvəzi',
    next: 'növbəti',
    previous: 'əvvəlki',
    all: 'hamısı',
    'match case': 'böyük-kiçik hərf',
    regexp: 'requlyar ifadə',
    'by word': 'bütöv söz',
    replace: 'əvəz et',
    'replace all': 'hamısını əvəz et',
    close: 'bağla',
    'Go to line': 'Sətrə keç',
    go: 'keç',
    'Control character': 'Görünməyən simvol',
  },
  open: 'Aç',
  save: 'Saxla',
  starter: 'Başlanğıc kod',
  replaced: 'Kodunuz əvəz edildi. “Geri al” onu qaytarır.',
  versions: {
    title: 'Əvvəlki versiyalar',
    judged: 'İşə salınıb',
    replaced: 'Əvəz edilib',
    course: 'Kursdan',
    elsewhere: 'Başqa çalışmadan',
    lines: (count) => `${number(count)} sətir`,
  },
  unsaved: 'Bu brauzer kodunuzu yadda saxlamayacaq. Çıxmazdan əvvəl “Saxla” düyməsini basın.',
  otherFile: (endings) => `Burada yalnız mənbə faylı açmaq olar: ${endings}.`,
  longFile: (kilobytes) => `Proqram ən çoxu ${kilobytes} KB ola bilər.`,
  badAttribute: (written, known) =>
    `Bu səhifədə ${written} yazılıb, amma bunlardan biri olmalıdır: ${known}.`,
  badOwnTask:
    'Bu dərsin own-task dəyəri zədələnib və ya daha yeni versiya ilə yaradılıb. Onu “Paylaş” bölməsindən yenidən köçürün.',
  mangled:
    'Başlanğıc kodun bir hissəsi HTML teqi kimi oxunub və dəyişmiş ola bilər. Səhifədə o, <script type="text/plain">…</script> içində olmalıdır.',

  runAll: 'Bütün testləri işə sal',
  stop: 'Dayandır',
  tryOwn: 'Öz girişinizi sınayın',
  ownInput: 'Girişiniz',
  runOwn: 'Bu girişlə işə sal',
  earlierInput: 'Əvvəlki girişimi qaytar',
  sizeOrder: 'Oyunun ilk sətrində',
  orders: { 'width-first': 'əvvəl en', 'height-first': 'əvvəl hündürlük' },
  firstRun: (name, bytes) => `İlk dəfə ${name} endirilir (${number(bytes / 1e6)} MB) və brauzerdə qalır.`,
  offline: (name) =>
    `İnternet yoxdur, ${name} isə bu brauzerə hələ endirilməyib. Proqram yaza bilərsiniz, amma onu yalnız internet olanda işə sala biləcəksiniz.`,
  inCopy: {
    inside: (name) => `${name} Triptych-in bu nüsxəsində var.`,
    site: (name, bytes) =>
      `${name} Triptych-in bu nüsxəsində yoxdur. İlk dəfə o, nüsxənin hazırlandığı saytdan endirilir (${number(bytes / 1e6)} MB).`,
    nowhere: (name) => `${name} Triptych-in bu nüsxəsində yoxdur, ona görə burada işə salına bilməz.`,
  },
  limit: (milliseconds) => `Bu cihazda vaxt limiti: hər test üçün ${number(milliseconds / 1000)} san.`,

  result: 'Nəticə',
  fetching: (name, bytes) => `${name} yüklənir (${number(bytes / 1e6)} MB)…`,
  starting: (name) => `${name} başladılır…`,
  stages: { compiling: 'Kompilyasiya edilir…', testing: 'İşləyir…', stopped: 'Dayandırıldı' },
  notRun: 'Proqram işə salınmadı',
  unavailable: {
    'left-out': (name) =>
      `${name} Triptych-in bu nüsxəsində yoxdur. Python işlədin və ya ${name} dilini harada işlədəcəyinizi müəllimdən soruşun.`,
    'site-unreached': (name) =>
      `${name} Triptych-in bu nüsxəsində yoxdur və nüsxənin hazırlandığı saytdan endirilə bilmədi. Python nüsxədə var və ona sayt lazım deyil.`,
    incomplete: () =>
      'Triptych-in bəzi faylları çatmır. Arxivi bütünlüklə açın və judge qovluğunu index.html faylının yanında saxlayın.',
    absent: () =>
      'Burada proqramlar işləyə bilmir: Triptych-in bu nüsxəsində judge/ qovluğunun faylları yoxdur. Onu quran şəxs həmin qovluğu buraxılışdakı saytın ZIP arxivindən köçürə bilər.',
    'not-found': (name) =>
      `${name} endirilə bilmədi. Bağlantını yoxlayın. O işləyirsə, bu saytda Triptych-in judge/ qovluğu yoxdur.`,
    damaged: (name) =>
      `${name} saytdan gələrkən zədələnib. Proqramı yenidən işə salın. Bu təkrarlanırsa, saytın öz nüsxəsi zədəlidir.`,
    blocked: (name) =>
      `Bu səhifənin təhlükəsizlik siyasəti ${name} dilini başlatmağa qoymur. Triptych-in öz səhifəsindəki yoxlayıcını işlədin.`,
    outdated: () =>
      'Bu səhifədə və saytda Triptych-in fərqli versiyaları var. Kodunuzu saxlamaq üçün Saxla düyməsini basın və səhifəni yeniləyin. Bu, SCORM paketi və ya oflayn fayldırsa, müəllimdən onu yenidən hazırlamağı xahiş edin.',
    unsupported: (name) =>
      `Bu brauzer ${name} dilini başlada bilmədi. O, çox köhnə ola bilər və ya yaddaşı çatmır.`,
  },
  fault: 'Yoxlayıcının özündə iki dəfə xəta oldu. Bu, proqram haqqında heç nə demir. Onu yenidən işə salın.',
  verdicts: {
    accepted: 'Həll olunub',
    'wrong-answer': 'Səhv cavab',
    'time-limit': 'Vaxt limiti aşıldı',
    'run-error': 'İcra xətası',
    'compile-error': 'Kompilyasiya xətası',
  },
  solved: 'Həll olunub',
  solvedFast: 'Həll olunub, həm də sürətlidir',
  tooSlow: 'Doğrudur, amma çox yavaşdır',
  points: (points, most) => `${most} baldan ${points}`,
  aboutPoints: (points, most) => `${most} baldan təxminən ${points}`,
  rightOnOwn: 'Bu girişdə doğrudur',
  notAnswered: 'Bu tapşırığın düzgün cavabları yalnız öz testləri üçündür, ona görə bunu özünüz yoxlayın.',
  ranOnOwn: 'Proqram bitdi',
  outdated: 'Bu yoxlamadan sonra kod və ya ayarlar dəyişib.',
  tests: 'Keçilən testlər',
  groups: {
    samples: 'Nümunələr',
    small: 'Kiçik',
    edge: 'Xüsusi hallar',
    fresh: 'Təsadüfi',
    large: 'Böyük',
    hard: 'Çətin',
  },
  testNames: {
    samples: (index) => `Nümunə ${index}`,
    small: (index) => `Kiçik test ${index}`,
    edge: (index) => `Xüsusi hal ${index}`,
    fresh: (index) => `Təsadüfi test ${index}`,
    large: (index) => `Böyük test ${index}`,
    hard: (index) => `Çətin test ${index}`,
  },
  eachTest: 'Hər test və onun vaxtı',
  testResults: {
    accepted: 'doğru',
    'wrong-answer': 'səhv cavab',
    'run-error': 'icra xətası',
    'time-limit': 'vaxt limiti aşıldı',
    'cut-short': 'vaxta qənaət üçün tez dayandırıldı',
  },
  seconds: (milliseconds) => `${number(Math.ceil(milliseconds) / 1000)} san`,
  untried: 'işlədilməyib',
  passedAll: (count) => `${count} testin hamısından keçdi.`,
  failedIn: (name) => `Keçmədiyi ilk test: “${name}”.`,
  shrinking: 'Yenə səhv etdiyi daha kiçik giriş axtarılır…',
  shrunk: 'Aşağıda onun səhv etdiyi ən sadə giriş verilib.',
  overTime: (milliseconds) => `${number(milliseconds / 1000)} saniyədən sonra hələ bitməmişdi.`,
  endless: 'Bu giriş kiçikdir, ona görə sonsuz dövr və ya təkrar görülən iş axtarın.',
  noPointsYet: 'İcranı dayandırdığınız üçün ballar məlum deyil.',
  alsoUnended: 'Başqa kiçik testlərdə o, bitməmiş dayandırıldı. Sonsuz dövrü də axtarın.',
  makeFast: 'Onu necə sürətləndirməyi göstər',
  mayBe: 'Bu, tez-tez rast gəlinən bu səhv ola bilər:',
  looksLike: (name) => `Bu kod ${name} koduna oxşayır, lakin başqa dil kimi icra edildi.`,
  runAs: (name) => `${name} kimi icra et`,
  searchedList: (name) =>
    `Bəlkə də \`in ${name}\` yavaşdır: o, hər dəfə bütün siyahını oxuyur. Çoxluqda (set) axtarış dərhal olur. Ora \`(1, 2)\` kimi kortejlər və sətirlər qoymaq olar, siyahı isə olmaz.`,
  readsOrder: {
    'width-first': 'Deyəsən, proqramınız əvvəl eni oxuyur, bu testlərdə isə əvvəl hündürlük verilir.',
    'height-first':
      'Deyəsən, proqramınız ilkin münsif testlərindəki kimi əvvəl hündürlüyü oxuyur. Bu testlərdə əvvəl en verilir.',
  },
  runInOrder: {
    'width-first': 'Əvvəl en olmaqla işə sal',
    'height-first': 'Əvvəl hündürlük olmaqla işə sal',
  },
  misplaced: {
    spacing: {
      python:
        'Düzgün cavab var, amma boşluqlar və ya sətir keçidləri fərqlidir. `print(a, b)` araya boşluq qoyur, `print(f"#{a}")` qoymur, `print(a, end=" ")` isə eyni sətirdə qalır.',
      cpp: 'Düzgün cavab var, amma boşluqlar və ya sətir keçidləri fərqlidir. `cout` yalnız ona verdiyiniz boşluqları və sətir keçidlərini çap edir.',
    },
    'among-prints': {
      python:
        'Düzgün cavab başqa sətirlərin arasındadır. Digər çapları, məsələn, əvvəlki tapşırığın cavabını silin. Birini sazlama üçün saxlamaq istəsəniz, proqramın əvvəlində `import sys` yazın və `print(x, file=sys.stderr)` işlədin.',
      cpp: 'Düzgün cavab başqa sətirlərin arasındadır. Digər çapları, məsələn, əvvəlki tapşırığın cavabını silin. Birini sazlama üçün saxlamaq istəsəniz, onu `cerr` axınına yazın.',
    },
    'after-prompt':
      'Düzgün cavab var, amma sətirdə ondan əvvəl başqa mətn gəlir. Yalnız cavabı çap edin və heç nə soruşmayın: input("n daxil edin") yox, input() yazın.',
  },
  otherFiles: (names, name) =>
    `Proqram ${names} faylını açır, yoxlayıcı isə onu işlətmir. Standart girişi oxuyub cavabı çap edin və ya ${name}.in və ${name}.out fayllarını işlədin.`,
  problems: {
    compile: 'Kodda səhv var.',
    'compile-time': 'Kompilyator işini bitirmədi. Hesablanması heç bitməyən şablon və ya sabit axtarın.',
    undefined:
      'Bu ad elan edilib və işlədilir, amma təyin edilməyib. Funksiyadırsa, gövdəsini yazın və parametrlərin eyni olduğunu yoxlayın.',
    exception: 'Proqram istisna səbəbindən dayandı.',
    recursion:
      'Rekursiya çox dərinə getdi. Bitdiyini yoxlayın. Bitirsə, bu qədər uzun axtarışa burada növbə və ya öz stekiniz lazımdır.',
    output: 'Proqram həddən çox çap etdi, bəlkə də sonsuz dövrdə, və dayandırıldı.',
    memory:
      'Proqrama 256 MB-dan çox yaddaş lazımdır. Çox böyük massiv və ya daim böyüyən siyahı axtarın. Axtarış gördüklərini qeyd etməyəndə belə olur.',
    index: 'İndeks və ya göstərici həddən kənarda idi. n elementli massivdə son indeks n − 1-dir.',
    division: 'Proqram sıfıra böldü.',
    exit: 'Proqram xəta kodu ilə bitdi. main 0 qaytarmalı, exit isə 0 ilə çağırılmalıdır.',
    trap: 'Proqram qəza ilə dayandı.',
    stack: 'Funksiyanın lokal dəyişənləri 256 MB-dan çox yer tutur. Onun massivlərini kiçildin.',
    null: 'Proqram boş göstəricidən istifadə etdi.',
    'no-return': 'Bu funksiya qiymət qaytarmalıdır, amma qaytarmadan bitdi.',
    assertion: 'assert şərti yanlış oldu.',
    'not-gcc':
      'Proqramınız düzgün ola bilər. O, Linux-da GCC-də olan, buradakı kompilyatorda, brauzerdəki Clang-da isə olmayan bir şeyi işlədir.',
    'no-module':
      'Proqram burada olmayan modulu idxal edir. Adını yoxlayın. Yalnız Python-un standart kitabxanasını işlətmək olar, numpy olmaz.',
    'browser-stack':
      'Proqramınız düzgün ola bilər, amma brauzer generatorlar, map, sorted və bənzərləri ilə bu qədər dərin rekursiyaya imkan vermir. Adi çağırışlar və ya dövr işlədin.',
    coroutine: 'Korutinli proqramı işə salmaq olar, amma addım-addım icra etmək olmaz.',
  },
  message: 'Mesaj',
  toLine: (line) => `${line} nömrəli sətrə keç`,
  smallerInput: 'Daha sadə giriş',
  rightOutput: 'Düzgün cavab',
  yourOutput: 'Proqramınızın cavabı',
  printed: 'Proqramın cavabı',
  noOutput: 'heç nə',
  onlySpaces: 'İşarələnmiş sətirlər yalnız boşluqlarla fərqlənir.',
  standardError: 'Digər mesajlar (standart xəta axını)',
  largeRunning: 'Kiçik testlərdən keçdi. Böyük testlər hələ işləyir.',
  largeStopped: 'Kiçik testlərdən keçdi. İşi dayandırdığınız üçün böyük testlərdə sürəti bilinmir.',
  tooLarge: 'Proqramın bitirə bilmədiyi böyük test',
  slowOnLarge: 'Verdiyi bütün cavablar doğru idi. Ən böyük testlərə daha sürətli proqram lazımdır.',
  compilerWarns: 'Kompilyator xəbərdarlıq edir.',
  warnings: {
    uninitialised:
      'Dəyişən qiymət almamış işlədilir. Elan edəndə ona qiymət verin, məsələn, `int count = 0;`.',
    noReturn: 'Bu funksiya `return` olmadan bitə bilər.',
    assignment: 'Tək `=` dəyişənə qiymət verir. Müqayisə üçün `==` yazın.',
    noEffect: 'Bu hesablanır, amma nəticəsi işlədilmir.',
    emptyBody: '`;` bu `if` və ya dövrü bitirir, ona görə sonrakı sətirlər ona daxil deyil.',
  },
  plain: {
    listInSet:
      'Siyahı dəyişə bildiyi üçün çoxluğa qoyula və ya lüğətin açarı ola bilməz. `(row, column)` kimi kortej işlədin. Onun içindəki siyahı üçün `tuple(board)` yazın.',
    setInSet: 'Çoxluq dəyişə bildiyi üçün başqa çoxluğa qoyula bilməz. Onu `frozenset(…)` içində yazın.',
    none: 'Buradakı qiymətlərdən biri `None`-dır. `return` olmadan bitən funksiya, eləcə də `append`, `add` və `sort` bunu qaytarır. Qiymətin haradan gəldiyini yoxlayın.',
    index:
      'İndeks sondan kənara çıxır. n element varsa, son indeks n − 1-dir. Bu sətirdən dərhal əvvəl indeksi və uzunluğu çap edin.',
    emptyPop: 'Çıxarmağa heç nə qalmayıb. Əvvəlcə `len(…) > 0` şərtini yoxlayın.',
    textAndNumber:
      'Burada mətnlə ədəd qarışıb. `input()` həmişə mətn verir: `int(…)` onu ədədə çevirir, `str(…)` isə əksini edir.',
    notAnIndex:
      'Burada tam ədəd lazımdır. Mətni `int(…)` ilə ədədə çevirin, `//` ilə bölün, iki indeksi isə `grid[row][column]` kimi yazın.',
    changedString:
      'Sətri dəyişmək olmaz. Onu `list(…)` ilə siyahıya çevirin və ya yenisini qurun: `text[:i] + "X" + text[i + 1:]`.',
    arguments:
      'Çağırışın mötərizəsində funksiyanın `def` sətrindəkindən çox və ya az qiymət var. İkisini müqayisə edin.',
    oneArgument:
      '`add` və `append` bir qiymət qəbul edir. Bir neçə qiyməti ayrıca mötərizəyə alın: `seen.add((row, column))`.',
    notAQueue:
      'Siyahıda `popleft` yoxdur. Proqramın əvvəlində `from collections import deque` yazın və növbəni `deque([…])` ilə yaradın.',
    emptyBraces:
      'Burada lüğət çoxluq kimi işlədilir. `{}` boş lüğətdir, boş çoxluq isə `set()` kimi yazılır.',
    pastInput:
      'Proqram sətir istəyir, amma giriş bitib. Hər `input()` bir sətir oxuyur: onları sayın və aşağıdakı girişlə tutuşdurun.',
    notANumber:
      '`int(…)` funksiyasına bir tam ədəd olmayan mətn verilib. Həmin mətn mesajda görünür. Onda bir neçə ədəd varsa, əvvəlcə `split()` ilə ayırın.',
    unpacking:
      'Soldakı adlar aldıqları qiymətlərdən çox və ya azdır. Bu sətirdən dərhal əvvəl qiymətləri çap edin.',
    outerVariable:
      'Funksiya bu dəyişəni ona qiymət verməmiş oxuyur. Xaricdəki dəyişəni nəzərdə tutursunuzsa, funksiyanı `global` və onun adı ilə başlayın.',
    unknownName: 'Bu ad burada tanınmır. Yazılışını və bu sətirdən əvvəl yaradıldığını yoxlayın.',
    missingKey:
      'Lüğətdə və ya çoxluqda bu açar yoxdur. Əvvəlcə `in` ilə yoxlayın və ya ona ilkin qiymət verin.',
    noWindow:
      'Burada proqram pəncərə aça və ya şəkil çəkə bilməz, ona görə `turtle`, `tkinter` və `pygame` işləmir. `input()` ilə oxuyun, `print()` ilə cavab verin.',
    oddSpaces:
      'Kodda görünməyən simvollar var, redaktor onları qırmızı nöqtə kimi göstərir. Yerinə adi boşluq yazın.',
    indentation:
      'Bu sətrin əvvəlindəki boşluqlar uyğun deyil. Bir blokun sətirləri eyni sütunda, onun `if`, `for` və ya `def` sözündən sağda başlamalıdır.',
    colon: '`if`, `else`, `for`, `while` və ya `def` olan sətir iki nöqtə ilə bitməlidir.',
    equals: 'Tək `=` dəyişənə qiymət verir. Müqayisə üçün `==` yazın.',
    bracket:
      'Mötərizələrdən birinin cütü yoxdur. Burada və əvvəlki sətirlərdə açılan və bağlanan mötərizələri sayın.',
    semicolon: 'Bu sətirdə və ya əvvəlkinin sonunda `;` çatışmır.',
    quotes:
      "Hərf sətirlə müqayisə edilir. Bir hərf `'X'` kimi tək dırnaqda, sətir isə qoşa dırnaqda yazılır.",
  },
  useInput: 'Öz girişimə köçür',
  terms: (name) =>
    `Burada proqram standart girişi oxuyub cavabı çap edir və ya ${name}.in və ${name}.out fayllarını işlədir. Nöqtələr cavabın hissəsidir. Yaddaş 256 MB-dır. Vaxt limiti cihazdan asılıdır: ilk işə salmadan sonra redaktorun altında görünür.`,
};
