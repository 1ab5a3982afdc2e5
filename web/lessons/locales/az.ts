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
    programKey: 'Proqram. Onu “Nəticələr” bölməsində qiymətləndirin.',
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
    readResults: 'Nəticələrə bax',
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

    results: 'Nəticələr',
    resultsIntro:
      'Şagirdlərin təhvil verdiyi keçidləri yapışdırın və ya onların fayllarını açın. Keçidlərin ətrafındakı başqa mətn mane olmur.',
    classLinks: 'Şagirdlərin keçidləri',
    summariesRead: (count) => `Nəticələr: ${count}.`,
    superseded: (count) => `Eyni şagirdlərin nəzərə alınmayan əvvəlki keçidləri: ${count}.`,
    namesakes:
      'bu adla bir neçə nəticə var. Onlar ya müxtəlif şagirdlərdən, ya da müxtəlif kompüterlərdəndir.',
    saveSemicolons: 'Nöqtəli vergüllü CSV',
    login: 'İstifadəçi adı',
    saveCsv: 'CSV kimi saxla',
    badSummary: {
      damaged: 'Bu yekun zədəlidir, bəlkə də yarımçıqdır və ya sətirlərə bölünüb.',
      newer: 'Bu yekun daha yeni Triptych versiyasında yaradılıb.',
      other: 'Bu keçid yekun deyil. Şagird onu dəstin sonunda, “Yekun” bölməsində tapır.',
    },
    name: 'Ad',
    set: 'Dəst',
    number: '№',
    solved: 'Həll edilib',
    solvedBy: 'Həll edən şagirdlər',
    outcome: 'Nəticə',
    attempts: 'Cəhdlər',
    hints: 'İpucular',
  },
  results: {
    openFiles: 'Faylları aç',
    fileKinds: (megabytes) =>
      `Və ya onları buraya sürüşdürün: təhvil verilmiş fayllar, .py və .cpp faylları, yaxud ən çoxu ${megabytes} MB-lıq ZIP arxivi, məsələn, Moodle-un “Bütün cavabları endir” arxivi.`,
    badZip: {
      large: (megabytes, files) =>
        `Arxivdə ən çoxu ${megabytes} MB və ${files} fayl ola bilər. Proqram olmayanları çıxarın.`,
      damaged: () => 'Bu arxiv zədəlidir və ya parol tələb edir.',
    },
    unsaved:
      'Bu fayllar brauzerdə saxlanmaq üçün çox böyükdür. Səhifəni yenilədikdən sonra onları yenidən açın.',
    whichTask: 'Bu, hansı tapşırıq üçündür?',
    needTask: 'Siz seçənə qədər qiymətləndirilmir.',
    remove: 'Bu faylları çıxar',
    fromFiles: 'Fayllardakı proqramlar',
    strays: (files) => `Burada işə salına bilən proqram deyil: ${files}`,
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
    waiting: 'hələ qiymətləndirilməyib',
    judgeFailed: 'qiymətləndirilməyib: yoxlayıcının özündə xəta oldu',
    noProgram: 'proqram yoxdur',
    showCode: 'Kodu göstər',
    key: 'Həll olunmuş lövhə 1 bal, həll olunmuş tapşırıq 10 baldır. Digər proqramlar keçdiyi təsadüfi testlərə görə bal qazanır. Kodu görmək üçün balın üzərinə basın.',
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
      'Qiymət jurnalı şagirdləri e-poçt və ya istifadəçi adı ilə tanıyır. Adlar və e-poçtlar olan sinif siyahısını yapışdırın və ya onun CSV faylını “Faylları aç” ilə açın: Moodle onu “İştirakçılar” bölməsində verir. Aşağıdakı faylı idxal edin və onun ilk sütununu e-poçt ünvanı ilə uyğunlaşdırın.',
    roster: 'Sinif siyahısı',
    identifier: 'E-poçt və ya istifadəçi adı',
    leftOut: 'Hələ qiymətləndirilmədiyi və ya düz bir şagirdə uyğun gəlmədiyi üçün daxil edilməyənlər:',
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
