// A model-written Azerbaijani translation of en.ts.
import type { DiagnosticCode } from '../solver/results.js';
import type { Messages } from './en.js';
import { grammarOf } from './grammar.js';

const { number } = grammarOf('az');

const diagnostics: Record<DiagnosticCode, (found: string, expected: string) => string> = {
  'empty-input': () => 'Giriş boşdur; məsələ gözlənilirdi.',
  'input-too-large': (_found, expected) => `Giriş ${expected} MB həddini aşır.`,
  'not-text': () => 'Bu, mətn faylı deyil; məsələ sadə mətn şəklində gözlənilirdi.',
  'too-many-games': (found, expected) =>
    `Bu, ${found} nömrəli oyundur; faylda ən çoxu ${expected} oyun ola bilər.`,
  'bad-size-line': (found, expected) => `“${found}” tapıldı; “${expected}” kimi ölçü sətri gözlənilirdi.`,
  'size-out-of-range': (found, expected) => `Ölçü: ${found}; ${expected} olmalıdır.`,
  'size-mismatch': (found, expected) =>
    `Ölçü sətrində ${expected} yazılıb, altındakı sahə isə ${found} ölçüdədir.`,
  'bad-cell': (found, expected) => `“${found}” tapıldı; bunlardan biri gözlənilirdi: “${expected}”.`,
  'empty-cell': (_found, expected) => `Boş hüceyrə tapıldı; bunlardan biri gözlənilirdi: “${expected}”.`,
  'row-length': (found, expected) => `Bu sətirdə ${found} hüceyrə var; ${expected} olmalıdır.`,
  'row-count': (found, expected) => `Labirintdə ${found} sətir var; ${expected} olmalıdır.`,
  'cell-count': (found, expected) => `Bu sahədə ${found} hüceyrə var; ${expected} olmalıdır.`,
  'rows-run-together': (_found, expected) =>
    `Sətirlər birləşib və onları ayırmaq üçün ölçü yoxdur. Əvvəldə ölçünü yazın, məsələn “${expected}”, və ya hər sətri ayrıca yazın.`,
  'row-ends-unclear': (found, expected) =>
    `Sətirlər birləşib və hər birində ${found} və ya ${expected} hüceyrə ola bilər. Sətirlərin içindəki boşluqları silin və ya hər sətri ayrıca yazın.`,
  'trailing-text': (found) => `“${found}” tapıldı; verilənlər bitdikdən sonra heç nə olmamalıdır.`,
  'open-border': (found) => `Kənarda “${found}” tapıldı; divar (###) olmalıdır.`,
  'second-start': (_found, expected) =>
    `İkinci start (BBB) tapıldı; birincisi ${expected} nömrəli sətirdədir.`,
  'no-start': () => 'Labirintdə start yoxdur; düz bir BBB olmalıdır.',
  'one-game-expected': (found) => `Girişdə ${found} oyun var; düz bir oyun olmalıdır.`,
  'bad-argument': (found) =>
    found === 'NaN' ? 'Ədəd daxil edilməlidir.' : `“${found}” qiyməti burada uyğun deyil.`,
  'not-a-winning-board': (found) => `Bu labirintdə Bessi ${found} lövhəsi ilə dayana bilməz.`,
  'bad-move': (found) => `Burada ${found} nömrəli gedişə icazə verilmir.`,
  'no-fleet-at-size': (found) => `${found} sahəyə donanma sığmır; daha böyük ölçü seçin.`,
  'too-small': (found) =>
    `${found} ölçüsü belə məsələ üçün kiçikdir; daha böyük ölçü və ya daha asan məsələ seçin.`,
  'nothing-generated': (found) =>
    `Bu toxumla ${found} ölçülü belə məsələ alınmadı; başqa toxum və ya ölçü sınayın.`,
  'title-skipped': (found) => `“${found}” başlığı ötürüldü.`,
  'fence-skipped': () => 'Kod blokunun işarəsi ötürüldü.',
  'no-size-line': (found) => `Ölçü sətri yoxdur; sətirlər bir ${found} sahə kimi oxundu.`,
  'no-fleet': (found) => `${found} nömrəli oyunda donanma yerləşmir; çıxışda cavab “xeyr” olur.`,
  'protocol-letter': (found) => `“${found}” tapıldı; protokolda yalnız böyük X, O və T hərfləri olur.`,
  'protocol-length': (found) => `Protokolda ${found} simvol var; 9 olmalıdır.`,
  'extra-lines': () => 'Protokol yalnız birinci sətirdir; qalanı nəzərə alınmadı.',
  'more-warnings': (found) => `Daha ${found} xəbərdarlıq göstərilməyib.`,
  'solver-failed': () => 'Həll proqramında xəta baş verdi.',
};

export const az: Messages = {
  code: 'az',
  name: 'Azərbaycanca',

  loading: 'Həll proqramı yüklənir…',
  cannotLoad: 'Həll proqramı işə düşmədi. Müasir brauzer və WebAssembly işlədə bilən səhifə lazımdır.',
  solving: 'Həll edilir…',
  working: 'Hesablanır…',
  views: 'Görünüş',
  board: 'Lövhə',
  place: (row, column) => `sətir ${row}, sütun ${column}`,
  empty: 'boş',
  marked: 'işarələnib',
  yes: 'Bəli',
  no: 'Xeyr',

  tools: 'Alətlər',
  cycle: 'Dəyiş',
  undo: 'Geri al',
  redo: 'Təkrarla',
  clear: 'Təmizlə',
  size: 'Ölçü',
  width: 'En',
  height: 'Hündürlük',
  cutOff: 'Bu ölçüdən kənarda çəkilənlər kəsildi. “Geri al” onları qaytarır.',
  zoomIn: 'Böyüt',
  zoomOut: 'Kiçilt',
  examples: 'Nümunələr',

  player: 'Addımların nümayişi',
  step: 'Addım',
  play: 'Addımları göstər',
  pause: 'Fasilə',
  previousStep: 'Əvvəlki addım',
  nextStep: 'Növbəti addım',
  takeBack: 'Geri al',
  restart: 'Yenidən başla',

  contestText: 'Yarış formatı',
  contestInput: 'Giriş verilənləri',
  contestOutput: 'Çıxış verilənləri',
  openFile: 'Fayl aç',
  copyInput: 'Girişi kopyala',
  saveInput: 'Girişi saxla',
  copyOutput: 'Çıxışı kopyala',
  saveOutput: 'Çıxışı saxla',
  copied: 'Kopyalandı.',
  copyFailed: 'Brauzer kopyalamadı. Mətni seçib özünüz kopyalayın.',
  unreadableFile: 'Bu faylı oxumaq olmadı.',
  line: 'Sətir',
  gameNumber: 'Oyun',
  go: 'Keç',
  between: (least, most) => `${least} ilə ${number(most)} arasında ədəd yazın.`,
  earlier: 'Əvvəlki sətirlər',
  later: 'Sonrakı sətirlər',
  longText: (first, last) =>
    `Uzun mətnin ${number(first)}–${number(last)} nömrəli sətirləri. Bütün mətni kopyalamaq və ya əvəz etmək üçün hamısını seçin.`,
  notEditable: 'Bu məsələni dəyişmək olmaz.',
  oneFile: 'Faylları bir-bir atın.',
  warnings: (count) => `${number(count)} xəbərdarlıq`,
  textPlace: (line, column) => `Sətir ${line}, sütun ${column}`,
  diagnostic: ({ code, found, expected }) => diagnostics[code](found, expected),
  noAnswer: 'Cavab yoxdur',
  hasMistake: 'Giriş verilənlərində səhv var. Onu düzəldin və ya son lövhəyə qayıdın.',
  toMistake: 'Səhvə keç',
  lastBoard: 'Son lövhəyə qayıt',
  looksLike: (title) => `Bu mətn başqa məsələyə oxşayır: ${title}.`,
  badChoice: (choice) => `“${choice}” bu görünüşdə və bu lövhədə göstərilə bilməz.`,
  game: (game) => `Oyun ${game}`,
  gamesInFile: (count) => `Faylda ${number(count)} oyun var`,
  cancel: 'Ləğv et',
  cancelled: 'Ləğv edildi.',
  solveAll: 'Hamısını həll et',

  share: 'Paylaş',
  close: 'Bağla',
  copy: 'Kopyala',
  link: 'Keçid',
  frameSnippet: 'Tədris platforması üçün çərçivə',
  elementSnippet: 'HTML və ya Markdown üçün element',
  savePicture: 'Lövhəni PNG kimi saxla',
  asExercise: 'Cavabı gizli çalışma kimi',
  readOnly: 'Yalnız baxış',
  onlyOpenGame: 'Yalnız lövhədəki oyun paylaşılır, faylın qalanı yox.',
  nothingToShare: 'Giriş verilənlərində səhv var, ona görə hələ paylaşmağa məsələ yoxdur.',
  notHosted:
    'Bu ünvanlar yalnız bu kompüterdə işləyir. Paylaşmaq üçün Triptych səhifəsini sayta yerləşdirin.',
  oldBrowser:
    'Bu brauzer Triptych məsələləri üçün çox köhnədir. Chrome və ya Edge 105, Firefox 121, Safari 16.4 və ya daha yenisi lazımdır.',
  hostDamage: {
    headings: 'Bu səhifəni yaradan alət # ilə başlayan sətirləri başlıqlara çevirib.',
    cut: 'Bu səhifəni yaradan alət elementi erkən bitirib, ona görə məsələnin bir hissəsi yoxdur.',
  },
  hostAdvice:
    '“Paylaş” pəncərəsindəki elementi işlədin: orada məsələ link atributundadır. Yaxud sətirləri <pre>…</pre>, bütün elementi isə <div>…</div> içinə qoyun.',
  otherLink: 'Bu keçiddə bu növ məsələ yoxdur.',
  noScript:
    'Element üçün triptych.js lazımdır, bu oflayn faylda isə o yoxdur. Elementi saytdakı “Paylaş” pəncərəsindən götürün.',
  badLink: {
    damaged: 'Keçid zədəlidir, bəlkə də yarımçıq kopyalanıb. Məsələni açmaq olmadı.',
    newer: 'Keçid daha yeni Triptych versiyasında yaradılıb. Məsələni açmaq olmadı.',
  },

  yourCount: 'Tapdığınız say',
  check: 'Yoxla',
  hint: 'İpucu',
  showAnswer: 'Cavabı göstər',
  right: 'Doğrudur!',
  wrong: (attempt) => `Cəhd ${attempt}: hələ alınmadı. Yenidən sınayın və ya ipucu istəyin.`,
  enterCount: 'Rəqəmlərlə tam ədəd yazın.',
  chooseVerdict: 'Əvvəlcə cavab seçin.',
  leaveExercise: 'Çalışmadan çıx',
};
