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

  statements: {
    title: 'Şərtlər',
    input: 'Giriş verilənləri',
    output: 'Çıxış verilənləri',
    limits: 'Məhdudiyyətlər',
    sampleInput: 'Giriş nümunəsi',
    sampleOutput: 'Çıxış nümunəsi',
  },

  worksheet: {
    title: 'İş vərəqi',
    intro: 'Məsələləri seçin, sonra onları keçid, fayl və ya kağız kimi paylayın.',
    others: 'Başqa məsələlər',
    plainSeed:
      'Yalnız ədəd olan toxumların qonşuları ilə ortaq məsələləri olur. Cavabları müxtəlif olan ayrıca dəst üçün hərf əlavə edin, məsələn 7a.',
    heading: 'Başlıq',
    withEvidence: 'Təkcə cavab yox, sübut da tələb et',
    withVariants: 'Hər şagirdə başqa məsələlər',
    names:
      'Şagirdlər adlarını özləri yazır. Hərəyə vərəq və cavablar çap etmək üçün adları və ya nömrələri buraya, hər sətirdə birini yazın. Sizin əlavə etdiyiniz lövhələr hamı üçün eynidir.',
    addInHand: 'Burada çəkdiyiniz lövhəni əlavə edin:',
    add: 'İş vərəqinə əlavə et',
    added: (count) => `Əlavə edildi. “İş vərəqi” bölməsindəki çalışmalar: ${count}.`,
    tooMany: (most) => `Dəstdə ən çoxu ${most} çalışma ola bilər.`,
    tooManyStudents: (most) => `Bir dəfəyə ən çoxu ${most} variant çap etmək olar.`,
    damagedList: 'Bu ünvandakı çalışma siyahısı zədəlidir. Yenisinə başlamaq üçün bir ayarı dəyişin.',
    count: 'Hər birindən',
    withStatements: 'Tam şərtlərlə başla',
    print: 'Çap et',
    chooseOne: 'Ən azı bir məsələ seçin.',
    ready: (count) => `Vərəqdə ${number(count)} məsələ var.`,
    student: 'Ad, soyad',
    key: 'Cavablar',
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
    localLink: 'Bu keçid yalnız bu kompüterdə işləyir. Oflayn fayl və SCORM paketi hər yerdə işləyir.',
    saveFile: 'Oflayn fayl',
    saveScorm: 'SCORM paketi',
    readResults: 'Nəticələrə bax',
    tryIt: 'Şagird kimi sına',
    badSet: {
      damaged: 'Keçid zədəlidir, bəlkə də yarımçıq kopyalanıb. Çalışmaları açmaq olmadı.',
      newer: 'Keçid daha yeni Triptych versiyasında yaradılıb. Çalışmaları açmaq olmadı.',
    },

    whyName: 'Hər şagirdə başqa məsələlər verilir. Qayıdanda eyni adı və ya nömrəni işlədin.',
    yourName: 'Adınız və ya nömrəniz',
    start: 'Başla',
    next: 'Növbəti',
    tryAgain: 'Yenidən sına',
    wasShown: 'Cavab budur.',
    troubles: {
      storage: 'Bu brauzer irəliləyişinizi saxlamayacaq, ona görə səhifədən çıxmazdan əvvəl bitirin.',
      course:
        'Tədris platforması bu işi qeydə almır. Davam edin və “Yekun” bölməsindəki keçidi təhvil verin.',
    },

    summary: 'Yekun',
    solvedOf: (solved, all) => `Həll edilib: ${solved} / ${all}`,
    outcomes: { solved: 'həll edilib', shown: 'imtina edib', open: 'bitməyib' },
    handIn: 'Təhvil veriləcək keçid',
    nameFirst: 'Təhvil veriləcək keçidi almaq üçün adınızı yazın',
    recorded: 'Nəticə tədris platformasına göndərilib.',
    forgeable: 'Bu, imtahan yox, məşqdir: nəticə şagirdin öz brauzerində yaranır və saxtalaşdırıla bilər.',
    clear: 'İrəliləyişimi sil',
    anotherStudent: 'Mən başqa şagirdəm',

    results: 'Nəticələr',
    resultsIntro: 'Şagirdlərin təhvil verdiyi keçidləri yapışdırın. Ətrafındakı başqa mətn mane olmur.',
    classLinks: 'Şagirdlərin keçidləri',
    summariesRead: (count) => `Yekunlar: ${count}`,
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
    outcome: 'Nəticə',
    attempts: 'Cəhdlər',
    hints: 'İpucular',
  },
};
