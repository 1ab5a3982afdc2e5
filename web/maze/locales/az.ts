// A model-written Azerbaijani translation of en.ts.
import { grammarOf } from '../../locales/grammar.js';
import type { en, enMaterial } from './en.js';

const { number } = grammarOf('az');

export const az: typeof en = {
  title: 'Labirintdə x və o',
  rules:
    'Bessi labirintdə gəzir. Vərəq öz hərfini onun 3×3 lövhəsində göstərdiyi hüceyrəyə yazır, əgər o boşdursa. Bir xətdə istənilən istiqamətdə MOO oxunanda Bessi dayanır. O, neçə lövhə ilə dayana bilər?',
  keys: 'Oxlarla hərəkət edin. Boşluq aləti işlədir. Yaxud W (divar), B (start), Delete basın və ya M13 kimi vərəq yazın.',
  labels: 'Vərəqlərdə mətn',
  wall: 'Divar',
  floor: 'Döşəmə',
  start: 'Start',
  square: 'Hüceyrə',
  bessie: 'Bessi buradadır',
  paper: (paper) => `${paper} vərəqi`,
  borderStays: 'Labirintin kənarı həmişə divardır.',
  paperLost: (paper) => `Bessi ${paper} vərəqinin yerini tutdu. “Geri al” onu qaytarır.`,
  startStays: 'Labirintdə start olmalıdır. Əvvəlcə Bessini “Start” aləti ilə köçürün.',
  examples: {
    sample: 'Yarışdakı nümunə',
    first: 'Bir xətt və artıq vərəq',
    spoiled: 'Yolu kəsən vərəq',
    everything: 'Bütün lövhələr, 25×25',
    methods: 'Üç üsul, böyük fərq',
  },
  boards: (count) => `${number(count)} qalib lövhə`,
  someBoards: 'Qalib lövhə Bessinin dayana bildiyi, üzərində MOO olan 3×3 lövhədir.',
  noBoards: 'Heç bir yol onun lövhəsində MOO xətti yaratmır.',
  reachable: 'Bessinin çata bildiyi hüceyrələr işarələnib.',
  lacks: {
    papers: 'O, heç bir vərəqə çata bilmir.',
    m: 'Çata bildiyi vərəqlərin heç birində M yoxdur.',
    o: 'MOO üçün iki hüceyrədə O lazımdır, çata bildiyi vərəqlər isə bunu vermir.',
    line: 'Çata bildiyi vərəqlər M, O və O hərflərini bu sıra ilə bir xəttə düzmür.',
    order: 'MOO üçün vərəqlər var, amma yolda həmişə səhv hərf olur.',
  },
  spoilt: (papers, spoiler, place, several) =>
    `Məsələn, ${papers} MOO verir. Amma o, əvvəlcə sözü korlayan ${spoiler} (${place}) vərəqindən${several ? ' və ya çərçivəli başqa vərəqdən' : ''} keçməlidir.`,
  gallery: 'Qalib lövhələr',
  filter: 'Filtr',
  anything: 'istənilən',
  pickHelp: 'Yolu görmək üçün lövhə seçin.',
  filterHelp: 'Filtr üçün ? düyməsinə basın.',
  matching: (shown, total) => `Uyğun lövhələr: ${number(shown)} / ${number(total)}.`,
  clearFilter: 'Hamısını göstər',
  shortest: (steps) =>
    `Seçilmiş lövhəyə ən qısa yol ${number(steps)} addımdır. İzləmək üçün nümayişi başladın.`,
  directions: { N: 'şimala', E: 'şərqə', S: 'cənuba', W: 'qərbə' },
  steps: (step, direction) => `Addım ${step}: ${direction}.`,
  squares: [
    'yuxarı sol',
    'yuxarı orta',
    'yuxarı sağ',
    'orta sol',
    'mərkəzi',
    'orta sağ',
    'aşağı sol',
    'aşağı orta',
    'aşağı sağ',
  ],
  writes: (letter, square) => `Bessi lövhəsinin ${square} hüceyrəsinə ${letter} yazır.`,
  alreadyFilled: (square) => `Vərəq heç nə yazmır: ${square} hüceyrə doludur.`,
  moo: 'MOO! Bessi dayanır.',
  legend: {
    bessie: 'Bessi',
    paper: (paper) =>
      `${paper} vərəqi: lövhənin ${paper[1]} nömrəli sətrinə, ${paper[2]} nömrəli sütununa ${paper[0]} yazır`,
    spent: 'Onun hüceyrəsi artıq doludur',
    spoiler: 'Bu vərəq MOO sözünü korlayır',
    walk: 'Onun yolu',
    reachable: 'Bura çata bilər',
    count: 'Bu hüceyrəyə çatan lövhələrin sayı (məsafə deyil)',
    now: 'Bu addımın hüceyrəsi',
    dropped: 'Bu addım atılır',
    touched: 'Sahənin toxunduğu vərəq',
    written: 'İndi yazılan vərəq',
  },
  how: {
    work: 'Zolaqlar: hüceyrələrə gəlişlər.',
    jumps: { cells: 'Diqqət ediləcək addım', states: 'Hüceyrəyə ilk qayıdış', regions: 'İlk ortaq doldurma' },
    methods: {
      cells: {
        name: 'Hər hüceyrə bir dəfə',
        idea: 'Eninə axtarın və heç bir hüceyrəyə iki dəfə girməyin. Bu, ən çoxu 625 gəlişdir. Belə neçə lövhə tapılacaq?',
      },
      states: {
        name: 'Hər hüceyrə və lövhə bir dəfə',
        idea: 'Vəziyyət hüceyrə ilə lövhənin cütüdür. Hamısını eninə axtarın: beləcə labirint hər lövhə üçün bir dəfə gəzilir. Hüceyrədəki ədəd ora çatan lövhələri sayır.',
      },
      regions: {
        name: 'Çox lövhəyə bir doldurma',
        idea: 'O, həmişə geri qayıda bilər, deməli, hara gedə biləcəyini yalnız dolu hüceyrələr müəyyən edir. Eyni hüceyrələri dolu olan lövhələrə labirintin bir doldurulması bəs edir. 19 683 lövhə, amma cəmi 512 hüceyrə çoxluğu var.',
      },
    },
    currentBoard: 'Cari lövhə',
    queue: (size) => `Növbə: ${number(size)}`,
    thrownAway: 'Səhv',
    dropped: 'atıldı',
    neverFound: 'tapılmadı',
    filled: 'Dolu hüceyrələr',
    group: (size) => `Belə lövhələr: ${number(size)}`,
    copies: 'Onların surətləri',
    start: (place) => `Start (${place}) boş lövhə ilə növbəyə qoyulur.`,
    take: (place) => `Növbədən götürülür: ${place}, cari lövhə ilə.`,
    push: (place) => `Addım (${place}) yenidir. Növbəyə qoyulur.`,
    returns: (place) =>
      `O, burada (${place}) olub, amma başqa lövhə ilə. Deməli, bu, yeni vəziyyətdir və hüceyrəyə yenidən gəlinir.`,
    seenCell: (place) => `Hüceyrə (${place}) artıq görülüb. Addım atılır.`,
    seenState: (place) => `O, bu lövhə ilə burada (${place}) artıq olub. Addım atılır.`,
    shared: (boards, cells) =>
      `Bu bir doldurma ${number(boards)} lövhəyə yarayır. Hər biri üçün ayrıca gəzmək ${number(boards * cells)} gəliş tələb edərdi.`,
    loses: (place) =>
      `Səhv buradadır. Hüceyrə (${place}) görüldüyü üçün addım atılır. Amma o, başqa lövhə ilə görülüb: atılan lövhə artıq tapılmayacaq qələbəyə aparır.`,
    won: (fresh, found) =>
      `Lövhədə MOO oxunur, Bessi dayanır. ${fresh ? 'Bu, yenidir' : 'Bu, artıq tapılıb'}: indiyədək ${number(found)}.`,
    set: (squares, boards) => `Növbəti çoxluq: ${squares} dolu hüceyrə, ${number(boards)} lövhə.`,
    flood: (cells, papers) =>
      `Startdan döşəmə və hüceyrəsi dolu vərəqlər üzrə sahə: ${cells} hüceyrə. Ona hələ yazılmamış ${papers} vərəq toxunur.`,
    write: (letter, square, won, found) =>
      `Hər lövhənin surətində ${square} hüceyrəyə ${letter} yazılır. MOO alınan surətlər: ${number(won)}. Cəmi tapılanlar: ${number(found)}.`,
  },
  question: 'Bessi neçə müxtəlif lövhə ilə dayana bilər?',
  firstHint:
    'O, həmişə gəldiyi yolla qayıda bilər. Əvvəlcə hansı vərəqlərə çatır, sonra hansılara yol açılır?',
  boardHint: (board) => `Bu lövhəni almağa çalışın (sətir-sətir): ${board}.`,
  lineHint: 'Lövhənin hər xətti üçün uclarında M axtarın. Artıq vərəq başqa lövhə verir.',
  orderHint: 'Digərlərinə çatmaq üçün hansı vərəqlərdən keçməlidir və onlar hansı hüceyrələri doldurur?',
  collect: 'Bessini dayana biləcəyi hər lövhəyə aparın. Başqası qalmayanda “Yoxla” düyməsini basın.',
  moreBoards: 'Başqa lövhələr də var.',

  walkHelp: 'MOO almaq üçün Bessini vərəqlərin üstündən aparın: oxları işlədin və ya yanına basın.',
  foundBoards: 'Tapılan lövhələr',
  faceDown: 'hələ tapılmayıb',
  foundOf: (found, all) => `${number(all)} lövhədən ${number(found)} tapılıb.`,
  foundSoFar: (found) => `Tapılan lövhələr: ${number(found)}.`,
  foundAll: 'Hamısını tapdınız!',
  newBoard: 'MOO! Yeni lövhə.',
  oldBoard: 'MOO, amma bu lövhə sizdə artıq var idi.',
  nothingNew: 'Buradan yeni lövhə almaq olmur: geri alın və ya yenidən başlayın.',
  wayOn: (direction) => `İşarəli hüceyrələrlə növbəti vərəqə gedin. İlk addım: ${direction}.`,
};

export const azMaterial: typeof enMaterial = {
  shortName: 'Labirint',
  source: 'USACO 2021 US Open, gümüş divizion',
  rules: [
    'İnək Bessi kənarları başdan-başa divar olan n×n labirintdə şimala, cənuba, şərqə və ya qərbə gedir. O, hər hüceyrəyə istədiyi qədər qayıda bilər. Yanında əvvəlcə boş olan 3×3 lövhə var.',
    'Bəzi hüceyrələrdə vərəq var; vərəqdə M və ya O hərfi və lövhənin bir hüceyrəsi yazılıb: M13 “1-ci sətir, 3-cü sütunda M” deməkdir. Bessi vərəqin üstünə gələndə, həmin hüceyrə boşdursa, hərfi ora yazmalıdır.',
    'Hər hansı sətirdə, sütunda və ya diaqonalda düzünə və ya tərsinə MOO oxunan kimi o dayanır. Onun neçə müxtəlif lövhə ilə dayana biləcəyini tapın.',
  ],
  input:
    'Birinci sətirdə n, sonra hər birində 3n simvol olan n sətir, hər hüceyrəyə üç simvol: ### divar, ... döşəmə, BBB yeganə start, qalanları isə vərəqdir.',
  output: 'Lövhələrin sayı (0 da ola bilər).',
  limits: '3 ≤ n ≤ 25.',
  legend:
    'Boz hüceyrələr divardır, Bessi şəklinin olduğu yerdən başlayır. Vərəq onun lövhəsinin kiçik surətidir.',
  lessons: [
    'MOO almaq üçün üç vərəqin üstündən keçin. Sonra “Yoxla” düyməsini basın.',
    'O, geri qayıda bilər və xətt hər iki istiqamətdə sayılır.',
    'Eyni MOO əlavə hərflə başqa lövhədir. MOO-dan sonra yenidən başlayın.',
    'Hüceyrədə ilk hərf qalır, ona görə ardıcıllıq vacibdir.',
    'Diaqonallar da sayılır.',
    'MOO alınan kimi dayanır, irəlidə nə olsa da.',
    'Hüceyrəsi dolu olan vərəq adi döşəmədir.',
    'Yoldakı vərəq xətti korlaya bilər. Heç bir lövhə olmaya da bilər.',
    'İki xəttin ortaq hərfi var. Heç birini buraxmamaq üçün lövhələri sıra ilə sadalayın.',
    'Yarışın öz nümunəsində bunların hamısı var.',
  ],
};
