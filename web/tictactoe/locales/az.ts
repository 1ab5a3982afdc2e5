// A model-written Azerbaijani translation of en.ts.
import { grammarOf } from '../../locales/grammar.js';
import type { en, enMaterial } from './en.js';

const { number } = grammarOf('az');

export const az: typeof en = {
  title: 'Ustalıqla x və o oyunu',
  rules:
    'Oyuna X də, O da başlaya bilər. Heç kim dərhal udmaq imkanını qaçırmayıbsa, oyun ustalıqla oynanılıb. Ustalıqla oynanılan neçə oyun bu mövqedə bitir?',
  keys: 'Oxlarla hərəkət edin. Boşluq aləti işlədir. Yaxud X, O və ya Delete basın.',
  erase: 'Boş',
  examples: {
    sample: 'Yarışdakı nümunə',
    most: 'Ustalıqla oynanılan ən çox oyun',
    none: 'Bitib, amma ustalıqla yox',
    unfinished: 'Hələ bitməyib',
    twoWinners: 'İki qalib',
    afterWin: 'Qələbədən sonra gediş',
  },
  games: (count) => `Ustalıqla oynanılan ${number(count)} oyun`,
  share: (masterly, total) =>
    `Burada bitən ${number(total)} oyundan ${masterly ? `${number(masterly)} oyun ustalıqla oynanılıb.` : 'heç biri ustalıqla oynanılmayıb: hər birində qələbə qaçırılıb.'}`,
  invalid: 'Mövqe düzgün deyil',
  unfinished: 'Oyun bitməyib',
  finished: 'Oyun bitib',
  reasons: {
    'too-many': (symbol) => `${symbol} işarələri həddən çoxdur: növbə ilə oynayanda fərq birdən çox olmur.`,
    'two-winners': () => 'Hər iki oyunçunun xətti var, halbuki oyun ilk xətdə bitir.',
    'move-after-win': (symbol) =>
      `${symbol} xətt qurub, amma işarələri azdır: deməli, rəqib qələbədən sonra gediş edib.`,
    'foreign-character': () =>
      'Protokol lövhənin mətnlə yazılışıdır. Onda yalnız böyük X, O və T hərfləri olur.',
    'wrong-length': () => 'Protokol lövhənin mətnlə yazılışıdır. Onda düz doqquz hərf olur.',
  },
  translation: (verdict, games) =>
    ({
      invalid: 'Tərcüməsi: mövqe düzgün deyil.',
      unfinished: 'Tərcüməsi: oyun bitməyib.',
      finished: `Tərcüməsi: bu mövqeyə ustalıqla oynanılan ${number(games)} oyun uyğundur.`,
    })[verdict],
  correct: (protocol) => `${protocol} yaz`,
  toMove: (symbol) => `Gediş növbəsi: ${symbol}.`,
  noWins: 'Heç bir gediş dərhal udmur.',
  eitherMoves: 'Növbə hər iki oyunçuda ola bilər.',
  canWin: (symbol, places) => `${symbol} burada dərhal udur: ${places}.`,
  winsHere: (symbol) => `${symbol} burada dərhal udur`,
  inLine: 'qalib xətdə',
  masterlyStart: 'Birinə baxmaq üçün nümayişi başladın və ya ağacda gediş seçin.',
  spoiledStart: 'Ustalıqla oynanılmayan oyun. Nümayişi başladın: o, qaçırılan qələbədə dayanacaq.',
  move: (move, symbol, place) => `Gediş ${move}: ${symbol} (${place}).`,
  missed: (place) => `Qələbə qaçırıldı: başqa gediş (${place}) dərhal udurdu.`,
  won: (symbol) => `${symbol} qalib gəlir.`,
  draw: 'Heç-heçə.',
  wasMasterly: 'Oyun ustalıqla oynanıldı.',
  wasNotMasterly: 'Oyun ustalıqla oynanılmadı.',
  replayMasterly: 'Ustalıqla oynanılan oyuna bax',
  replaySpoiled: 'Qaçırılan qələbəyə bax',
  tree: 'Gedişlər ağacı',
  treeHelp:
    'Hər sütun bir gedişin variantlarını göstərir. Altında: ustalıqla oynanılan oyunlar / bütün oyunlar.',
  branch: (masterly, total) =>
    `Belə başlayan oyunlar: ${number(total)}. Ustalıqla oynanılanlar: ${number(masterly)}.`,
  starter: 'İlk gediş',
  useBoard: 'Burada bitən oyunları say',
  legend: {
    order: 'Kiçik ədəd gedişin nömrəsidir',
    latest: 'Son gediş',
    toCome: 'Hələ oynanılmalıdır',
    wins: 'Bu gediş dərhal udur',
    line: 'Qalib xətt',
    flawed: 'Mövqenin düzgün olmamasının səbəbi',
    skipped: 'Ötürülüb: bu gediş qələbəni qaçırır',
  },
  how: {
    work: 'Zolaqlar: baxılan mövqelər.',
    methods: {
      games: {
        name: 'Gedişlərin hər sırası',
        idea: 'Son mövqenin işarələrini bütün ardıcıllıqlarla oynayın, qələbəni qaçıran hər gedişi ötürün və sona çatan oyunları sayın. İki ardıcıllıq eyni mövqeyə gələ bilərmi?',
      },
      positions: {
        name: 'Hər mövqe bir dəfə',
        idea: 'Mövqenin davamı onun necə yarandığından asılı deyil. Ona görə sayı cədvəldə saxlayın və növbəti dəfə oradan götürün. Ən çoxu 512 mövqe var.',
      },
    },
    jumps: { game: 'İlk oyun', repeat: 'İlk təkrar', lookup: 'Cədvələ ilk baxış' },
    stack: 'Stek və indiyədək oyunlar',
    twoOrders: 'Bir mövqe, iki ardıcıllıq',
    before: 'əvvəl',
    now: 'indi',
    table: (size) => `Cədvəl: ${number(size)}`,
    start: (symbol) => `Boş lövhədən başlayırıq; ilk gediş: ${symbol}.`,
    play: (symbol, place) => `${symbol} qoyulur (${place}).`,
    repeats: (positions) =>
      `Başqa ardıcıllıq artıq bura gətirib. Yenə də bu mövqe bütün davamı ilə təzədən oynanılır: cəmi ${number(positions)} mövqe.`,
    skipped: (moves) => `Qələbəni qaçıracaq ${number(moves)} gediş ötürülür.`,
    isSkipped: 'ötürülüb',
    earlierSkips: 'Ötürülən gedişlər',
    reached: 'Bu, son mövqedir: ustalıqla oynanılan bir oyun.',
    over: 'Son mövqeyə çatmamış kimsə udub, ona görə bu oyun sayılmır.',
    lookup: (games, saves) =>
      `Başqa ardıcıllıq artıq bura gətirib və say cədvəldə var: ${number(games)}. Beləcə ${number(saves)} mövqeni oynamağa ehtiyac qalmır.`,
    back: (moves) => `${number(moves)} gediş geri alınır.`,
    stored: 'Saylar cədvəldə saxlanılır.',
  },
  question: 'Bu mövqe yarana bilərmi? Oyun bitibsə, ustalıqla oynanılan neçə oyun bu mövqedə bitir?',
  firstHint: 'Hər oyunçunun işarələrini sayın və xətləri axtarın. Kim başlayıb, son gedişi kim edib?',
  totalHint: (total) =>
    `Burada cəmi ${number(total)} oyun bitir. Gedişlərin hansı ardıcıllığında qələbə qaçırılır?`,
  turnHint: 'İşarələri lövhədə növbə ilə oynayın. Hamısını oynamaq olurmu və son gediş nə edir?',
  orderHint: 'Oyunu bitirən gediş sonuncu olmalıdır. Hər oyunçu qalan gedişləri neçə ardıcıllıqla edə bilər?',
  showGame:
    'Daha bir addım: işarələrə sıra ilə basaraq ustalıqla bir oyun oynayın. Beləsi yoxdursa, cavabı dəyişin.',

  aim: 'Oyun',
  aims: { goal: 'Mövqeyə çat', free: 'Sərbəst oyun' },
  noGoal: 'Ustalıqla oynanılan heç bir oyun məsələnin mövqeyində bitmir, ona görə hədəf yoxdur.',
  freeHelp: 'Bu, boş lövhədən sərbəst oyundur: istənilən hüceyrəyə basın.',
  goalHelp: (starter) =>
    `Bu mövqeyə çatmaq üçün solğun işarələrə növbə ilə basın. ${starter} başlayır. Qələbəni qaçırmayın.`,
  toCome: (symbol) => `burada ${symbol} olacaq`,
  pressFaint: (symbol) => `Solğun ${symbol} işarəsinə basın.`,
  startsAhead: (starter) =>
    `Bu mövqedə ${starter} işarələri bir ədəd çoxdur, deməli, ${starter} başlamalıdır. Yenidən başlayın.`,
  startsLevel: (starter, winner) =>
    `Sonda ${winner} son gedişlə udur və işarələrin sayı bərabər olur, ona görə ${starter} başlamalıdır. Yenidən başlayın.`,
  endedEarly: 'Oyun vaxtından tez bitdi: bəzi işarələr hələ qoyulmayıb.',
  noMark: (symbol) => `Gediş növbəsi: ${symbol}, amma basmağa ${symbol} işarəsi qalmayıb.`,
  reached: 'Mövqeyə ustalıqla oynayaraq çatdınız!',
  reachedBefore: 'Ustalıqladır, amma bu oyun sizdə artıq var idi.',
  foundOf: (found, all) => `Ustalıqla oynanılan ${number(all)} oyundan ${number(found)} tapılıb.`,
  foundSoFar: (found) => `Tapılan oyunlar: ${number(found)}.`,
  tryMove: (symbol, place) => `${symbol} oynayın: ${place}.`,
  foundAll: 'Hamısını tapdınız!',
  nothingNew: 'Buradan davam edən bütün ustalıqla oynanılan oyunları artıq tapmısınız.',
  alwaysMissed: 'Buradan mövqeyə gedən hər oyunda qələbə qaçırılır. Məsələn:',
  goBack: 'Bir gedişi geri alın.',
  tryHelp: 'Gedişlərin ardıcıllığını sınamaq üçün işarələrə, növbə ilə X və O, basın.',
};

export const azMaterial: typeof enMaterial = {
  shortName: 'X və O',
  source: '“Desu meistari”, Latviya olimpiadasının məsələsi',
  rules: [
    'İki oyunçu növbə ilə 3×3 lövhənin bir hüceyrəsini işarələyir: biri X, digəri O ilə. İstənilən oyunçu başlaya bilər. Kiminsə bir sətirdə, sütunda və ya diaqonalda üç işarəsi olanda, yaxud lövhə dolanda oyun bitir.',
    'Dərhal uda bilən oyunçu heç vaxt başqa gediş etməyibsə, bitmiş oyun ustalıqla oynanılmış sayılır. Rəqibin qarşısını almamaq olar. Hər hansı gedişdə işarə və ya hüceyrə fərqlənirsə, iki oyun müxtəlifdir.',
    'Mövqe verilib. Onun yarana bilib-bilmədiyini müəyyən edin; oyun bitibsə, bu mövqedə bitən ustalıqla oynanılan oyunları sayın.',
  ],
  input:
    'desum.in faylının birinci sətri protokoldur: lövhə sətir-sətir doqquz böyük hərflə yazılır: X, O və ya boş hüceyrə üçün T.',
  output:
    'desum.out faylında bir sətir. Protokol səhvdirsə və ya yarana bilməzsə: NAV KOREKTS DESU PROTOKOLS. Oyun bitməyibsə: DESAS NAV PABEIGTAS. Əks halda, n yerinə say (0 da ola bilər) yazmaqla: PROTOKOLAM ATBILST n MEISTARVARIANTI.',
  limits: 'Hər faylda bir protokol.',
  legend:
    'Ustalıqla oynanılan oyunların sayını yazın. Vəziyyət yarana bilməzsə, “düzgün deyil”, oyun davam edirsə, “bitməyib” yazın.',
  lessons: [
    'Oyun bir xətdə üç işarə və ya dolu lövhə ilə bitir. Bu oyun bitibmi?',
    'Oyunçular növbə ilə oynayır. İşarələrini sayın.',
    'Burada bitən bir oyun oynayın. X-lər neçə ardıcıllıqla gələ bilər? Bəs O-lar? Vurun.',
    'Oyun ilk xətdə dayanır.',
    'Son gedişi qalib edir.',
    'İşarələr bərabərdirsə, qalib başlamayıb.',
    'Kiminsə qələbəni qaçırdığı ardıcıllıq sayılmır.',
    'Sondan düşünün: hansı gediş sonuncu, hansı ondan əvvəlki ola bilərdi?',
    'Bir gediş iki xətt düzəldə bilər. O oyunçu bir gediş əvvəl nə edə bilərdi?',
    'Yarışın öz nümunəsində bunların hamısı var.',
  ],
};
