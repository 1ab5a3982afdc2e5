// A model-written Azerbaijani translation of en.ts.
import { grammarOf } from '../../locales/grammar.js';
import type { en } from './en.js';

const { number } = grammarOf('az');

export const az: typeof en = {
  newPuzzle: 'Yeni məsələ',
  newPuzzleSettings: 'Yeni məsələ ayarları',
  difficulty: 'Çətinlik',
  easy: 'Asan',
  medium: 'Orta',
  hard: 'Çətin',
  gridSize: 'Sahə',
  usual: 'Adi',
  answer: 'Cavab',
  either: 'Fərqi yoxdur',
  seed: 'Toxum',
  aboutSeed: 'Toxum bir ədəddir. Eyni toxum və ayarlar həmişə eyni lövhələri verir.',
  useSeed: 'Bu toxumla yarat',

  homework: {
    aboutSaving: 'Saxlanan fayl sizin üçündür: orada öz tapşırıqlarınız nümunə proqramları ilə birlikdədir.',
    isForNewClass: 'Bu, artıq yeni keçidi olan yeni ev tapşırığıdır. Onun qiymətləri ayrıca cədvəldə olacaq.',
    forNewClass: 'Başqa sinif üçün yeni keçid yarat',
    save: 'Ev tapşırığını saxla',
    reopen: 'Və ya ev tapşırığının keçidini yapışdırın',
    openFile: 'Ev tapşırığını və ya tapşırığı aç',
    instructions: 'Şagirdlər üçün təlimat (məcburi deyil)',
    moreSettings: 'Digər ayarlar: hər şagirdə fərqli lövhələr, həllin göstərilməsi, çap',
    moreBoards: 'Öz çəkdiyiniz lövhəni əlavə edin və ya eyni lövhələri yenidən alın',
    inHomework: 'Bu ev tapşırığında',
    programs: 'Yazılacaq proqramlar',
    boards: 'Əl ilə həll ediləcək lövhələr',
    steps: { choose: 'Çalışmaları seçin', name: 'Ad verin', handOut: 'Paylayın' },
    others: 'Başqa lövhələr yarat',
    title: 'Ev tapşırığı',
    heading: 'Başlıq',
    withEvidence: 'Şagirdlər cavabı yalnız yazmamalı, lövhədə də göstərməlidirlər',
    withVariants: 'Hər şagirdə fərqli lövhələr',
    names:
      'Şagirdlər adlarını özləri yazır. Hərəyə vərəq və cavablar çap etmək üçün adları və ya nömrələri buraya, hər sətirdə birini yazın. Sizin əlavə etdiyiniz lövhələr hamı üçün eynidir.',
    addCurrent: 'Burada çəkdiyiniz lövhəni əlavə edin:',
    add: 'Ev tapşırığına əlavə et',
    added: (count) => `Əlavə olundu. Ev tapşırığında indi ${count} çalışma var.`,
    tooMany: (most) => `Ev tapşırığında ən çoxu ${most} çalışma ola bilər.`,
    tooManyToPrint: (names, puzzles) =>
      `Bir dəfəyə ən çoxu ${names} ad və cəmi ${puzzles} məsələ çap etmək olar. Sinfi hissə-hissə çap edin. Keçid istənilən say üçün işləyir.`,
    making: (done, all) => `Şagirdlərin vərəqləri hazırlanır: ${done} / ${all}…`,
    keepsWork:
      'Bu ev tapşırığını payladıqdan sonra da dəyişə bilərsiniz. Qalan hər çalışmada şagirdlərin işi saxlanılır.',
    startNew: 'Yeni ev tapşırığına başla',
    ownList: (count) =>
      `Ev tapşırığı aşağıdakı siyahıdır (çalışmalar: ${count}). Məsələləri, lövhələrin sayını, çətinliyi və ya toxumu dəyişsəniz, onun yerinə yeni siyahı gəlir.`,
    notASet: 'Bu, ev tapşırığının keçidi deyil və ya keçidin bir hissəsi çatışmır.',
    damagedList: 'Bu ünvandakı çalışma siyahısı zədəlidir. Yenisinə başlamaq üçün bir ayarı dəyişin.',
    count: 'Hər məsələdən lövhə sayı',
    withStatements: 'Əvvəlcə məsələlərin tam qaydalarını çap et',
    print: 'Çap et',
    chooseOne: 'Ən azı bir lövhə və ya proqram seçin.',
    ready: (count) => `Ev tapşırığında ${count} çalışma var.`,
    student: 'Ad, soyad',
    key: 'Cavablar',
    programKey: 'Cavab proqramdır. Şagirdlərin fayllarını yoxlamaq üçün onları “Qiymətlər” bölməsində açın.',
  },
  zips: {
    fetching: 'Fayllar yüklənir…',
    packing: 'Arxiv yığılır…',
    done: (name, megabytes) => `${name} (${number(megabytes)} MB) hazırdır. Endirmələrə baxın.`,
    notFetched:
      'Arxiv yaradılmadı: yoxlayıcının bəzi faylları yüklənə bilmədi. Bağlantını yoxlayın və yenidən sınayın. O işləyirsə, bu fayllar Triptych-in judge/ qovluğunda yoxdur.',
    failed: 'Arxiv yaradılmadı.',
  },
  tasks: {
    mine: 'Öz tapşırıqlarım',
    write: 'Özüm yazım',
    copy: 'Köçür və dəyiş…',
    example: 'nümunə',
    untitled: 'Qaralama',
    change: (title) => `“${title}” tapşırığını dəyiş`,
    heading: 'Öz tapşırığım',
    back: 'Ev tapşırığına qayıt',
    kept: 'Siz yazdıqca o, bu brauzerdə saxlanır.',
    unsaved: 'Bu brauzer onu saxlamayacaq. Çıxmazdan əvvəl onu fayl kimi saxlayın.',
    statement: 'Şərt: proqram nə çap etməlidir? Markdown istifadə edə bilərsiniz.',
    model: 'Düzgün cavabları verən nümunə proqramınız',
    keys: 'Tab abzas yaradır. Esc, sonra Tab redaktordan çıxarır.',
    noEditor: 'Redaktor yüklənir. Ona saytın judge qovluğu lazımdır.',
    hint: (number) => `İpucu ${number} (məcburi deyil)`,
    more: 'Lövhələrin ölçüsü, başlanğıc kod və digər parametrlər',
    mostSize: 'Lövhənin ən çox sətir və ya sütun sayı',
    inputsAs: 'Lövhələri bu tapşırıqdakı kimi yarat',
    showsModel:
      'Şagird həll etdikdən sonra nümunə proqramı göstər. Bu halda o, keçidin içində olur və şagird onu tapa bilər.',
    idea: 'Şərtin yanında göstərilən ideya (məcburi deyil)',
    starter: 'Şagirdlərin başladığı kod:',
    writeModel: 'Yuxarıdakı kod girişi oxuyur. Onu cavabı çap edəcək şəkildə tamamlayın, testlər görünəcək.',
    running: 'Nümunə proqramınız icra olunur…',
    ready: (tests, answers) => `${tests} test, ${answers} fərqli cavab.`,
    needsTexts: 'Tapşırığın adını və şərtini yazın.',
    sameAnswer: (same, all) =>
      `Nümunə proqramınız ${all} testdən ${same} testdə eyni cavabı verir, ona görə onlar az şey yoxlayır. Onu yoxlayın və ya öz lövhələrinizi əlavə edin.`,
    badBoard: 'Əlavə etdiyiniz lövhələrdən biri aşağıda seçilmiş lövhə növünə uyğun gəlmir.',
    faults: {
      compile: 'Nümunə proqramınızda səhv var.',
      crash: 'Nümunə proqramınız bu girişdə xəta ilə dayanır.',
      slow: 'Nümunə proqramınız bu girişdə çox yavaşdır. Sonsuz dövrü axtarın və ya aşağıda lövhələri kiçildin.',
      silent: 'Nümunə proqramınız bu giriş üçün heç nə çap etmir.',
      unsteady:
        'Nümunə proqramınız bu girişlə iki icrada fərqli cavablar verdi. Hər girişin bir düzgün cavabı olmalıdır.',
      long: 'Nümunə proqramınız bu giriş üçün 2000 simvoldan çox çap edir. Daha qısa cavab istəyin.',
    },
    studentSees: 'Şagirdin gördüyü',
    tests: 'Testlər və nümunə proqramınızın cavabları',
    aboutTests:
      'Cavablardan bir neçəsini özünüz yoxlayın. Əlavə etdiyiniz ilk lövhə nümunə olur. “Qiymətlər” bölməsi şagirdlərin görmədiyi daha 40 testdən istifadə edir. Tapşırığı dərsə yerləşdirmək üçün şagirdin görünüşünü açın və paylaşma düyməsini basın.',
    addBoard: 'Öz lövhəmi əlavə et',
    addAsTest: 'Test kimi əlavə et',
    removeBoard: 'Bu testi sil',
    done: 'Hazırdır',
    stopTrying: 'Şagird görünüşünü bağla',
    saveZip: 'Fayl kimi saxla',
    delete: 'Sil',
    deleted: (title) => `“${title}” silindi. Onsuz bu tapşırığın proqramlarını qiymətləndirmək olmaz.`,
    replaced:
      'Fayl tapşırıqlarınızdan birini əvəz etdi və qiymətləndirmədə indi fayldakı nümunə proqram işlədilir. Əvvəlki versiya “Öz tapşırıqlarım” bölməsində surət kimi saxlanıb.',
    bringBack: 'Geri qaytar',
    linkChanged:
      'Tapşırığınız dəyişib, keçid də dəyişib. Şagirdlərdə köhnə keçid varsa, onlara yenisini verin: köhnədə köhnə mətnlər və cavablar var.',
    notReady: (title) =>
      `“${title}” dəyişdirilib və onun nümunə proqramı hələ işləmir. Onu “Öz tapşırıqlarım” bölməsində düzəldin.`,
    folder: {
      missing: () => 'tapşırığın qovluğunda bu fayl yoxdur.',
      'not-json': () => 'bu, düzgün formada JSON deyil. Dırnaqları və vergülləri yoxlayın.',
      field: (field) => `“${field}” yoxdur və ya yolverilməz dəyəri var.`,
      'no-title': () => 'o, adı ilə başlamalıdır, məsələn, “# Mənim tapşırığım”.',
      'no-tests': () => 'hər test “=== small first” kimi bir sətirlə başlamalıdır.',
      'not-utf8': () => 'bu faylı UTF-8 ilə saxlayın, yoxsa hərflər pozular.',
      'not-zip': () => 'o, zədələnib, çox böyükdür və ya tapşırığın zip faylı deyil.',
      test: (name) => `“${name}” testində səhv var.`,
    },
  },
  sets: {
    course: 'Kurs',
    untitled: 'Triptych ev tapşırığı',
    exercises: 'Çalışmalar',
    myHomework: 'Mənim ev tapşırığım',
    exercise: (index) => `Çalışma ${index}`,
    earlier: (index) => `Çalışma ${index}: əvvələ çək`,
    later: (index) => `Çalışma ${index}: sonraya çək`,
    remove: (index) => `Çalışma ${index}: sil`,
    studentsLink: 'Şagirdlər üçün keçid',
    longLink: (length, most) =>
      `Bu keçiddə ${length} simvol var, bəzi platformalar, məsələn, Google Classroom isə təxminən ${most} simvol qəbul edir. Əvəzinə oflayn faylı paylayın.`,
    localLink: 'Bu keçid yalnız bu kompüterdə işləyir.',
    filesTravel: 'Oflayn fayl və SCORM paketi istənilən kompüterdə işləyir.',
    saveFile: 'Oflayn fayl',
    saveScorm: 'SCORM paketi',
    saveScormWithPython: (megabytes) => `Python ilə SCORM paketi (${megabytes} MB)`,
    hostedTasks:
      'Oflayn fayl və SCORM paketi Python və C++ dillərini bu saytdan götürür. Şagirdlər sayta daxil ola bilmirsə, Python ilə paketi işlədin.',
    localTasks:
      'Bu səhifə açıq saytda deyil, ona görə şagirdlər onu aça bilmir. Proqramlı ev tapşırığı üçün onlara Python ilə paketi verin. Onda C++ yoxdur.',
    uploadLimit:
      'Python-lu paket Moodle-un standart olaraq qəbul etdiyi 2 MB-dan böyükdür. Administrator bu həddi artıra bilər.',
    noJudge:
      'Bu faylda yoxlayıcı yoxdur, ona görə şagirdlər proqram işə sala bilməzlər. Ev tapşırığını Triptych saytında hazırlayın.',
    markIt: 'Qiymətləndir',
    tryIt: 'Şagird kimi sına',
    badSet: {
      damaged: 'Keçid zədəlidir, bəlkə də yarımçıq kopyalanıb. Çalışmaları açmaq olmadı.',
      newer: 'Keçid daha yeni Triptych versiyasında yaradılıb. Çalışmaları açmaq olmadı.',
    },

    whoseWork: 'Kim işləyir?',
    workHere: 'Bu şagirdlərin bu kompüterdə işi var. Davam etmək üçün adınızı seçin.',
    notListed: 'Siyahıda yoxsunuz? Öz işinizə başlayın.',
    unnamed: 'Adsız',
    nameHasWork: 'Bu adla burada artıq iş var. Sizin deyilsə, adınıza nəsə, məsələn, soyadınızı əlavə edin.',
    resume: 'Davam et',
    changeStudent: 'Dəyiş',
    correctName: 'Səhv yazmısınız? Bu işdəki adı düzəldin',
    nameThisWork: 'Açıq olan işə adımı yaz',
    saveName: 'Adı saxla',
    earlierAttempt: (solved, all) =>
      `Bu brauzerdə əvvəlki cəhd var (həll edilib: ${solved} / ${all}). O, tədris platformasında olmaya bilər.`,
    backToAttempt: 'Ona qayıt',
    whyName: 'Hər şagird fərqli lövhələr alır. Hər dəfə qayıdanda eyni adı və ya nömrəni yazın.',
    yourName: 'Adınız və ya nömrəniz',
    start: 'Başla',
    next: 'Növbəti',
    tryAgain: 'Yenidən sına',
    wasShown: 'Cavab budur.',
    troubles: {
      preview: 'Bu, önbaxış və ya təkrar baxışdır: burada etdikləriniz qeydə alınmır.',
      platform:
        'Tədris platforması bu işi qeydə almır. Davam edin. Sonda “Təhvil ver” düyməsini basın və keçidi müəllimə verin.',
    },

    handInPage: 'Təhvil ver',
    solvedOf: (solved, all) => `Həll edilib: ${solved} / ${all}`,
    points: (points, most) => `Bal: ${points} / ${most}`,
    estimated:
      'Tapşırığı həll etməyən proqramın balı təxminidir. Müəllimin yoxlayıcısı başqa təsadüfi testlər işlədir.',
    outcomes: {
      solved: 'həll edilib',
      shown: 'imtina edib',
      tried: 'cəhd edilib, həll edilməyib',
      open: 'bitməyib',
    },
    toHandIn: 'Bitirəndə müəllim üçün keçidi almaq üçün “Təhvil ver” düyməsini basın.',
    beforeGivingUp: 'Təhvil verdiyiniz işdə təslim olduğunuz göstəriləcək.',
    handIn: 'Təhvil veriləcək keçid',
    saveHandIn: 'Təhvil vermək üçün fayl kimi saxla',
    tooLongForLink: 'Proqramlarınız keçid üçün çox uzundur. Faylı təhvil verin.',
    carriesPrograms: (count) =>
      count === 1
        ? 'Təhvil verdiyiniz işdə proqramınız var.'
        : `Təhvil verdiyiniz işdə ${number(count)} proqramınız var.`,
    programFor: (title) => `“${title}” üçün təhvil verdiyiniz proqram`,
    programElsewhere: (title) =>
      `“${title}” üçün proqramınız başqa brauzerdədir, ona görə buradan təhvil verdiyiniz işdə yoxdur. İşi həmin brauzerdən də təhvil verin.`,
    codeIsKept: {
      both: 'Kodunuz bu brauzerdə saxlanılır və tədris platformasına da göndərilir.',
      here: 'Proqramlarınız tədris platformasına sığmır, ona görə onların saxlanmasında yalnız bu brauzerə güvənin. Birini özünüzlə götürmək üçün “Saxla” düyməsini basın.',
    },
    nameFirst: 'Təhvil veriləcək keçidi almaq üçün “Dəyiş” düyməsini basıb adınızı yazın.',
    sentToPlatform:
      'Bu səhifə ballarınızı tədris platformasına göndərir, amma çatıb-çatmadığını görə bilmir. Platforma başqa bal göstərirsə, bu fəaliyyəti bu kompüterdə yenidən açın və ya keçidi təhvil verin.',
    forgeable:
      'Bu, qorunan imtahan deyil. Lövhələr şagirdin öz brauzerində yoxlanılır, ona görə onların balları saxtalaşdırıla bilər. Proqramlar müəllimin kompüterində yenidən yoxlanılır.',
    clear: 'İrəliləyişimi sil',
    beforeClearing:
      'Buradakı cavablarınız və ballarınız silinəcək. Kodunuz və imtina etdiyiniz hər çalışma qalacaq.',
    keepProgress: 'Saxla',
    clearProgress: 'Sil',

    marks: 'Qiymətlər',
    marksIntro:
      'Şagirdlərin təhvil verdiyi işləri açın və ya yapışdırın. Onların proqramları burada, sizin brauzerdə yoxlanılır.',
    classLinks: 'Şagirdlərin keçidləri',
    saveSemicolons: 'Nöqtəli vergüllü CSV',
    login: 'İstifadəçi adı',
    saveCsv: 'CSV kimi saxla',
    badHandIn: {
      damaged: 'Bu keçid zədəlidir. Bəlkə sonu çatışmır və ya sətirlərə bölünüb.',
      newer: 'Bu keçid daha yeni Triptych versiyasında yaradılıb.',
      other:
        'Bu keçiddə şagird işi yoxdur. Şagird düzgün keçidi ev tapşırığında “Təhvil ver” düyməsini basaraq alır.',
    },
    name: 'Ad',
    number: 'Çalışma',
    solvedBy: 'Həll edən şagirdlər',
    outcome: 'Nəticə',
    attempts: 'Cəhdlər',
    hints: 'İpucular',
  },
  marks: {
    openFiles: 'Faylları aç',
    fileKinds:
      'Və ya bura sürüşdürün: Moodle, Teams və ya Canvas-dan zip, təhvil faylları, proqramlar, sinif siyahısı və ya saxlanmış qiymətlər. Keçidləri aşağıya yapışdırın.',
    refused: {
      zip: () => 'Bu fayl zədəlidir və içindən heç nə oxunmadı.',
      large: (megabytes, files) =>
        `Zip-də ən çox ${megabytes} MB və ${number(files)} fayl ola bilər. Bundan heç nə oxunmadı.`,
      'not-utf8': () =>
        'Bu siyahı UTF-8-də deyil, ona görə adlar pozulardı. Cədvəl proqramında “Fərqli saxla”, sonra “CSV UTF-8” seçin.',
      'no-names': () => 'Bu, sinif siyahısı deyil: içində ad yoxdur.',
      exported: () =>
        'Bu CSV cədvəl proqramı üçündür və içində proqram yoxdur. Qiymətləndirməyə davam etmək üçün “Qiymətləri saxla” ilə saxlanmış faylı açın.',
      book: () => 'Bu saxlanmış qiymətlər zədəlidir və ya Triptych-in daha yeni versiyası ilə saxlanıb.',
    },
    unsaved: 'Bu brauzer qiymətləri saxlaya bilmədi. Onları indi fayl kimi saxlayın, yoxsa itəcək.',
    askToKeep:
      'Bu qiymətlər, adlar və proqramlar bu kompüterdə saxlanılsın? Ondan başqaları da istifadə edirsə, saxlamayın.',
    keep: 'Bu kompüterdə saxla',
    doNotKeep: 'Saxlama',
    saveMarks: 'Qiymətləri saxla',
    aboutSaving:
      'Saxlanmış faylda buradakı bütün ev tapşırıqları, proqramlar və şərhləriniz olur. Onu istənilən kompüterdə “Qiymətlər” bölməsində açın.',
    homeworks: 'Ev tapşırıqlarınız',
    deleteHomework: 'Bu ev tapşırığını sil',
    beforeDeleting: 'Onun qiymətləri, proqramları və şərhləri bu kompüterdən silinəcək.',
    deleteClass: 'Bu sinfi sil',
    beforeDeletingClass:
      'Siyahı, eləcə də bu şagirdlərin bütün ev tapşırıqlarındakı işləri və qiymətləri silinəcək.',
    delete: 'Sil',
    doNotDelete: 'Silmə',
    handedIn: (count, absent) =>
      `Təhvil verənlər: ${count}.${absent ? ` Təhvil verməyənlər: ${absent}.` : ''}`,
    toCheck: (count) => `Yoxlamalı olduqlarınız: ${count}`,
    moreToCheck:
      'Bunlara cavab verəndən sonra digər suallar görünəcək. Bütün fayllar cədvəlin altında sadalanıb.',
    whichTask: 'Bu, hansı tapşırıq üçündür?',
    needsTaskFile: (title, id) =>
      `“${title}” tapşırığı bu kompüterdə yoxdur, ona görə proqramları yoxlamaq olmur. “Ev tapşırığını saxla” faylını və ya adı ${id}.zip ilə bitən tapşırıq faylını açın.`,
    useFilesModel: 'Bu mənim faylımdır: onun nümunə proqramı ilə yenidən yoxla',
    otherModel: (title) =>
      `Faylda “${title}” üçün nümunə proqram və ya testlər bu kompüterdəkindən fərqlidir. Qiymətlər hələ də bu kompüterdəki ilə hesablanır.`,
    anyTask: 'Ən çox bal topladığı tapşırıq',
    needTask: (files) => `(${files} fayl): tapşırığı göstərənə qədər qiymətləndirilmir.`,
    whose: 'Bu kimin faylıdır?',
    whichStudent: 'bu, sinif siyahısındakı hansı şagirddir?',
    byWorksheet:
      'Fayllar Moodle-dandırsa, Moodle-un qiymətləndirmə cədvəlini də burada açın. Orada hansı şagirdin kim olduğu yazılıb.',
    namesakes:
      'bu ad bir neçə sətirdə var. Onlar fərqli şagirdlərdirsə, dəyişmək üçün cədvəldə adın üzərinə basın.',
    oneStudent: 'Onlar bir şagirddir',
    notListed: 'Heç biri',
    otherName: (name) =>
      `təhvil verilən işin içində başqa ad var: “${name}”. Bu, həmin şagirdin işinin surəti ola bilər.`,
    files: (count) => `Bütün fayllar və keçidlər (${number(count)})`,
    aLink: 'Keçid',
    student: 'Şagird',
    changeStudent: 'Adını dəyiş, birləşdir və ya çıxar',
    howToMerge: 'Adı yazın və Enter basın. Başqa sətrin adını yazsanız, iki sətir bir şagird olur.',
    leaveOut: 'Çıxar',
    putBack: (name) => `Cədvələ qaytar: ${name}`,
    inTable: 'Cədvəl',
    newTable: 'Yeni cədvəl',
    unread: {
      damaged: 'Bu fayl zədəlidir və ya parol istəyir. Onu yenidən istəyin.',
      large: 'Bu fayl proqram olmaq üçün çox böyükdür.',
      other:
        'Bu, nə proqramdır, nə də təhvil faylı. Ona kompüterinizdə baxın. Sonra balları yazın və ya onu kənarda saxlayın.',
      'saved-work':
        'Bu, şagirdin saxladığı işdir, təhvil faylı deyil. Ondan “Təhvil ver” keçidini və ya faylını istəyin.',
      newer: 'Bu iş Triptych-in daha yeni versiyası ilə hazırlanıb.',
    },
    handInOf: (name) => `“${name}” adı ilə təhvil verilmiş iş.`,
    otherTask: (task) => `Adı bu ev tapşırığında olmayan “${task}” tapşırığını göstərir.`,
    otherExercises:
      'Burada bu ev tapşırığında olmayan çalışmalar üzrə iş var. O, ev tapşırığının əvvəlki versiyasından ola bilər.',
    counts: 'Yoxlanılıb.',
    replaced: 'İstifadə olunmur: bu tapşırıq üçün şagirdin başqa faylı qiymətləndirilir.',
    open: {
      judging: 'hələ yoxlanılır',
      noTask: 'tapşırığın faylı lazımdır',
      failed: 'qiymətləndirilməyib: yoxlayıcının özündə xəta oldu',
      unread: 'bir fayl oxunmayıb və ya tapşırığı yoxdur',
      changed: 'sizin ballardan və ya şərhdən sonra yeni iş gəlib',
      doubt: 'hansı şagird olduğu dəqiq deyil',
    },
    stillOpen: 'Hələ açıqdır',
    nothing: 'təhvil verilməyib',
    showMark: 'Bu qiyməti aç',
    byJudge: (points) => `yoxlayıcı ${points} verir`,
    withoutChange: (points) => `sizin dəyişikliyiniz olmadan: ${points}`,
    misplaced: 'düzgün cavab var, lakin başqa mətn və ya boşluqlarla',
    pointsRange: (most) => `Saxlanmadı. 0 ilə ${most} arasında ədəd yazın.`,
    earlierHad: (points) => `əvvəlki versiyanın balı: ${points}`,
    dropDecision: 'Ballarımı və şərhimi sil',
    keepDecision: 'Ballarımı və şərhimi saxla',
    judgesPoints: 'Yoxlayıcının balı',
    comment: 'Şərh',
    wrongAnswers: (answers) => `səhv cavablar: ${answers}`,
    previous: 'Əvvəlki',
    next: 'Növbəti',
    step: 'Bu proqramı addım-addım izlə',
    hideNames: 'Adları gizlət',
    judgeAgain: 'Yenidən yoxla',
    remove: 'Bu faylları çıxar',
    passes: {
      quick: 'Proqramlar yoxlanılır:',
      slow: 'Yavaş proqramlara tam vaxt verilir:',
      large: 'Böyük testlər işləyir:',
      speed: 'Böyük testlərdə vaxt ölçülür:',
    },
    unfinished: 'Testlərin hamısı işlədilməyib, ona görə bəzi ballar çatmır.',
    resume: 'Qiymətləndirməyə davam et',
    points: 'Ballar',
    pointsOf: (most) => `Bal, ən çoxu ${most}`,
    onlySlow: 'həll edilib, amma böyük testlər üçün yavaşdır',
    finding: 'Yoxlayıcının tapdığı',
    noProgram: 'proqram yoxdur',
    key: 'Həll olunmuş lövhə 1 bal, həll olunmuş tapşırıq 10 baldır. Tapşırığı həll etməyən proqram yalnız bir sabit cavabdan daha çox təsadüfi test keçəndə bal qazanır. Proqramı görmək, balı dəyişmək və ya şərh yazmaq üçün qiymətin üzərinə basın.',
    ownRandomTests:
      'Hər kompüter kurs tapşırıqları üçün öz təsadüfi testlərini yaradır, ona görə səhv proqram başqa kompüterdə başqa bal ala bilər. Saxlanmış qiymətlər faylında ballar olduğu kimi qalır.',
    common: 'Sinfin etdiyi səhvlər',
    students: (count) => `${number(count)} şagird`,
    answered: (count, answer) => `${count} şagird ${answer} cavabını verib`,
    answers: {
      yes: '“bəli”',
      no: '“xeyr”',
      impossible: '“donanma yerləşmir”',
      invalid: '“düzgün deyil”',
      unfinished: '“hələ bitməyib”',
    },
    showBoard: 'Lövhəni göstər',
    gradebook: 'Qiymət jurnalı üçün',
    gradebookIntro:
      'Jurnal şagirdləri e-poçt ünvanına görə tapır. Sinif siyahısını fayl kimi açın və ya aşağıya yapışdırın. Moodle üçün onun oflayn qiymətləndirmə cədvəlini açın: onu qiymətlər və şərhlərinizlə birlikdə geri alacaqsınız.',
    listGiven:
      'Faylda sinif siyahınızdakı hər şagirdin e-poçtu və qiyməti var. Siyahının əvəzinə Moodle-un oflayn qiymətləndirmə cədvəlini versəniz, şərhləriniz də geri qayıdır. Başqa siyahını aşağıya yapışdıra bilərsiniz.',
    worksheetGiven: (name) =>
      `Moodle-un ${name} cədvəlini qiymətlər və şərhləriniz yazılmış halda geri alacaqsınız.`,
    useList: (count) => `Bu siyahını işlət (${count} şagird)`,
    maximum: 'Maksimum qiymət',
    scaled: (points, maximum) =>
      `Faylda bütün ${number(points)} bal ${number(maximum)} qiymətini verir. Bu, jurnalınızdakı maksimumla eyni olmalıdır.`,
    overMaximum: (maximum) =>
      `Tapşırığın maksimumu ${number(maximum)}-dir. Moodle daha yüksək qiyməti xəbər vermədən buraxır.`,
    takesNoComments:
      'Bu cədvəldə şərh sütunu yoxdur. Şərhləri göndərmək üçün tapşırıqda “Feedback comments” seçimini açın və cədvəli yenidən endirin.',
    nobodys: (count) => `Hələ şagirdi olmayan fayllar: ${count}.`,
    roster: 'Sinif siyahısı',
    leftOut: 'Bu şagirdlərin faylda qiyməti olmayacaq:',
    notInList: 'sinif siyahısında tapılmadı və ya orada e-poçtu yoxdur',
    email: 'E-poçt ünvanı',
    gradeOf: (maximum) => `Qiymət, maksimum ${maximum}`,
    importSteps: [
      'Moodle-da “Grades” bölməsini açın, “Import” seçin və faylı yükləyin.',
      '“Identify user by” altında “Map from” üçün birinci sütunu, “Map to” üçün “Email address” seçin. Sütunda istifadəçi adları varsa, “Username” seçin.',
      '“Grade item mappings” altında qiymət sütunu üçün tapşırığınızı seçin. Bunsuz Moodle heç nə idxal etmir, amma uğur bildirir.',
      '“Upload grades” basın və bir şagirdin qiymətini yoxlayın.',
    ],
    worksheetSteps: [
      'Moodle-da tapşırığın “Submissions” səhifəsini açın və “Actions” altında “Upload grading worksheet” seçin.',
      'Onu əvvəl yükləmisinizsə, “Allow updating records” seçimini işarələyin.',
      'Faylı yükləyin, dəyişikliklər siyahısını yoxlayın və “Confirm” basın.',
    ],
    saveGrades: (count) => `${number(count)} qiyməti saxla`,
  },
  students: {
    isItYours: 'Bu brauzerdə adsız iş də var. O sizindir?',
    mine: 'Bəli, işimə əlavə et',
    notMine: 'Xeyr',
    mayNotBeKept: 'Bu brauzer işinizi unuda bilər. Getməzdən əvvəl onu fayl kimi saxlayın.',
    notKept: 'Bu brauzer işinizi saxlamayacaq. Getməzdən əvvəl onu fayl kimi saxlayın.',
    aboutFile:
      'İşiniz yalnız bu brauzerdə saxlanılır. Başqa yerdə davam etmək üçün onu fayl kimi saxlayın və həmin faylı orada açın.',
    saveWork: 'Bütün işimi saxla',
    openWork: 'Saxladığım işi aç',
    notWork: (file) =>
      `${file} “Bütün işimi saxla” ilə saxlanmış fayl deyil və ya zədələnib. Heç nə dəyişdirilmədi.`,
  },
};
