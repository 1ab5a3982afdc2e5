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
  useSeed: 'Bu toxumla yarat',

  worksheet: {
    title: 'İş vərəqi',
    intro:
      'Əllə həll ediləcək məsələləri və yazılacaq proqramları seçin. Sonra onları keçid, fayl və ya kağız kimi paylayın.',
    others: 'Başqa məsələlər',
    heading: 'Başlıq',
    withEvidence: 'Təkcə cavab yox, sübut da tələb et',
    withVariants: 'Hər şagirdə başqa məsələlər',
    names:
      'Şagirdlər adlarını özləri yazır. Hərəyə vərəq və cavablar çap etmək üçün adları və ya nömrələri buraya, hər sətirdə birini yazın. Sizin əlavə etdiyiniz lövhələr hamı üçün eynidir.',
    addCurrent: 'Burada çəkdiyiniz lövhəni əlavə edin:',
    addTask: 'Yazılacaq proqram əlavə et…',
    add: 'İş vərəqinə əlavə et',
    added: (count) => `Əlavə edildi. “İş vərəqi” bölməsindəki çalışmalar: ${count}.`,
    tooMany: (most) => `Dəstdə ən çoxu ${most} çalışma ola bilər.`,
    tooManyToPrint: (names, puzzles) =>
      `Bir dəfəyə ən çoxu ${names} ad və cəmi ${puzzles} məsələ çap etmək olar. Sinfi hissə-hissə çap edin. Keçid istənilən say üçün işləyir.`,
    making: (done, all) => `Şagirdlərin vərəqləri hazırlanır: ${done} / ${all}…`,
    reopen: 'Payladığınız dəsti çap etmək və ya dəyişmək üçün onun keçidini yapışdırın:',
    keepsWork:
      'Bu ev tapşırığını payladıqdan sonra da dəyişə bilərsiniz. Qalan hər çalışmada şagirdlərin işi saxlanılır.',
    startNew: 'Yeni ev tapşırığına başla',
    ownList: (count) =>
      `Dəst aşağıdakı siyahıdır (çalışmalar: ${count}). Məsələləri, onların sayını, çətinliyi və ya toxumu dəyişsəniz, yenisi yaranır.`,
    notASet: 'Bu, dəstin tam keçidi deyil.',
    damagedList: 'Bu ünvandakı çalışma siyahısı zədəlidir. Yenisinə başlamaq üçün bir ayarı dəyişin.',
    count: 'Hər birindən',
    withStatements: 'Tam şərtlərlə başla',
    print: 'Çap et',
    chooseOne: 'Ən azı bir məsələ seçin.',
    ready: (count) => `Vərəqdə ${number(count)} çalışma var.`,
    student: 'Ad, soyad',
    key: 'Cavablar',
    programKey: 'Proqram. Onu “Qiymətlər” bölməsində qiymətləndirin.',
  },
  zips: {
    fetching: 'Fayllar yüklənir…',
    packing: 'Arxiv yığılır…',
    done: (name, megabytes) => `${name} (${number(megabytes)} MB) hazırdır. Endirmələrə baxın.`,
    notFetched:
      'Arxiv yaradılmadı: yoxlayıcının bəzi faylları yüklənə bilmədi. Bağlantını yoxlayın və yenidən sınayın. O işləyirsə, bu fayllar Triptych-in judge/ qovluğunda yoxdur.',
    failed: 'Arxiv yaradılmadı.',
  },
  sets: {
    practice: 'Məşq',
    untitled: 'Triptych çalışmaları',
    exercises: 'Çalışmalar',
    exercise: (index) => `Çalışma ${index}`,
    earlier: (index) => `Çalışma ${index}: əvvələ çək`,
    later: (index) => `Çalışma ${index}: sonraya çək`,
    remove: (index) => `Çalışma ${index}: sil`,
    studentsLink: 'Şagirdlər üçün keçid',
    localLink: 'Bu keçid yalnız bu kompüterdə işləyir.',
    filesTravel: 'Oflayn fayl və SCORM paketi hər yerdə işləyir.',
    saveFile: 'Oflayn fayl',
    saveScorm: 'SCORM paketi',
    saveScormWithPython: (megabytes) => `Python ilə SCORM paketi (${megabytes} MB)`,
    hostedTasks:
      'Oflayn fayl və SCORM paketi Python və C++ dillərini bu saytdan götürür. Şagirdlər sayta daxil ola bilmirsə, Python ilə paketi işlədin.',
    localTasks:
      'Şagirdlər bu səhifəyə daxil ola bilmir, ona görə proqramları yalnız Python ilə paketdə işləyəcək; onda C++ yoxdur.',
    uploadLimit: 'Onun üçün yükləmə limiti Moodle-un standart 2 MB limitindən böyük olmalıdır.',
    noJudge:
      'Bu faylda yoxlayıcı yoxdur, ona görə şagirdlər proqram işə sala bilməzlər. Dəsti Triptych saytında hazırlayın.',
    readResults: 'Qiymətləndir',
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
    whyName: 'Hər şagirdə başqa məsələlər verilir. Qayıdanda eyni adı və ya nömrəni işlədin.',
    yourName: 'Adınız və ya nömrəniz',
    start: 'Başla',
    next: 'Növbəti',
    programming: 'Proqramlar:',
    tryAgain: 'Yenidən sına',
    wasShown: 'Cavab budur.',
    troubles: {
      preview: 'Bu, önbaxış və ya təkrar baxışdır: burada etdikləriniz qeydə alınmır.',
      platform:
        'Tədris platforması bu işi qeydə almır. Davam edin və “Yekun” bölməsindəki keçidi təhvil verin.',
    },

    summary: 'Yekun',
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
    toHandIn: 'Bitirəndə “Yekun” bölməsini açın: təhvil veriləcək keçid oradadır.',
    beforeGivingUp: 'Nəticədə imtina etdiyiniz görünəcək.',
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
      'Bu səhifə nəticənizi tədris platformasına göndərir, amma çatıb-çatmadığını görmür. Platforma başqa nəticə göstərirsə, bu tapşırığı həmin kompüterdə yenidən açın və ya keçidi təhvil verin.',
    forgeable:
      'Bu, imtahan yox, məşqdir: lövhənin nəticəsi şagirdin öz brauzerində yaranır və saxtalaşdırıla bilər. Proqramları müəllim yenidən yoxlayır.',
    clear: 'İrəliləyişimi sil',
    beforeClearing:
      'Buradakı cavablarınız və ballarınız silinəcək. Kodunuz və imtina etdiyiniz hər çalışma qalacaq.',
    keepProgress: 'Saxla',
    clearProgress: 'Sil',

    results: 'Qiymətlər',
    resultsIntro:
      'Şagirdlərinizin təhvil verdiklərini bura verin. Proqramlar burada, sizin brauzerinizdə yoxlanılır.',
    classLinks: 'Şagirdlərin keçidləri',
    saveSemicolons: 'Nöqtəli vergüllü CSV',
    login: 'İstifadəçi adı',
    saveCsv: 'CSV kimi saxla',
    badSummary: {
      damaged: 'Bu yekun zədəlidir, bəlkə də yarımçıqdır və ya sətirlərə bölünüb.',
      newer: 'Bu yekun daha yeni Triptych versiyasında yaradılıb.',
      other: 'Bu keçid yekun deyil. Şagird onu dəstin sonunda, “Yekun” bölməsində tapır.',
    },
    name: 'Ad',
    number: '№',
    solvedBy: 'Həll edən şagirdlər',
    outcome: 'Nəticə',
    attempts: 'Cəhdlər',
    hints: 'İpucular',
  },
  results: {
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
    moreToCheck: 'Bunları həll etdikcə qalanları görünəcək. Bütün fayllar cədvəlin altında sadalanıb.',
    whichTask: 'Bu, hansı tapşırıq üçündür?',
    anyTask: 'Ən yaxşı nəticə verdiyi tapşırıq',
    needTask: (files) => `(${files} fayl): tapşırığı göstərənə qədər qiymətləndirilmir.`,
    whose: 'Bu kimin faylıdır?',
    whichStudent: 'bu, sinif siyahısındakı hansı şagirddir?',
    byWorksheet:
      'Fayllar Moodle-dandırsa, onun qiymətləndirmə cədvəlini burada açın, bu məsələni həll edəcək.',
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
    howToMerge: 'Ad yazıb Enter basın. Başqa sətrin adı ikisini birləşdirir.',
    leaveOut: 'Çıxar',
    putBack: (name) => `Cədvələ qaytar: ${name}`,
    inTable: 'Cədvəl',
    newTable: 'Yeni cədvəl',
    unread: {
      damaged: 'Bu fayl zədəlidir və ya parol istəyir. Onu yenidən istəyin.',
      large: 'Bu fayl proqram olmaq üçün çox böyükdür.',
      other:
        'Bu, nə proqramdır, nə də təhvil faylı. Ona kompüterinizdə baxın. Sonra balları yazın və ya onu kənarda saxlayın.',
      newer: 'Bu iş Triptych-in daha yeni versiyası ilə hazırlanıb.',
    },
    handInOf: (name) => `“${name}” adı ilə təhvil verilmiş iş.`,
    otherTask: (task) => `Adı bu ev tapşırığında olmayan “${task}” tapşırığını göstərir.`,
    otherExercises:
      'Burada bu ev tapşırığında olmayan çalışmalar üzrə iş var. O, ev tapşırığının əvvəlki versiyasından ola bilər.',
    counts: 'Yoxlanılıb.',
    replaced: 'İstifadə olunmayıb: başqa fayl sayılır.',
    open: {
      judging: 'hələ yoxlanılır',
      failed: 'qiymətləndirilməyib: yoxlayıcının özündə xəta oldu',
      unread: 'bir fayl oxunmayıb və ya tapşırığı yoxdur',
      changed: 'sizin ballardan və ya şərhdən sonra yeni iş gəlib',
      doubt: 'hansı şagird olduğu dəqiq deyil',
    },
    stillOpen: 'Hələ açıqdır',
    nothing: 'təhvil verilməyib',
    showMark: 'Bu qiyməti aç',
    byJudge: (points) => `yoxlayıcı ${points} verir`,
    misplaced: 'düzgün cavab var, lakin başqa mətn və ya boşluqlarla',
    pointsRange: (most) => `Saxlanmadı. 0 ilə ${most} arasında ədəd yazın.`,
    earlierHad: (points) => `əvvəlki versiyanın balı: ${points}`,
    dropDecision: 'Onları sil',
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
    finding: 'Rəy',
    noProgram: 'proqram yoxdur',
    key: 'Həll olunmuş lövhə 1 bal, həll olunmuş tapşırıq 10 baldır. Digər proqramlar keçdiyi təsadüfi testlərə görə bal qazanır. Proqramı görmək, balı dəyişmək və ya şərh yazmaq üçün qiymətin üzərinə basın.',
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
      'Qiymət jurnalı şagirdləri e-poçtla tanıyır. Sinif siyahısını “Faylları aç” ilə verin və ya aşağıya yapışdırın. Moodle üçün ən yaxşısı onun oflayn qiymətləndirmə cədvəlidir: o, qiymətlər və şərhlərinizlə geri qayıdır.',
    listGiven:
      'Faylda sinif siyahınızdakı hər şagirdin e-poçtu və qiyməti var. Siyahının əvəzinə Moodle-un oflayn qiymətləndirmə cədvəlini versəniz, şərhləriniz də geri qayıdır.',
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
