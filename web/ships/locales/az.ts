// A model-written Azerbaijani translation of en.ts.
import { grammarOf } from '../../locales/grammar.js';
import type { en, enMaterial } from './en.js';

const { number } = grammarOf('az');

export const az: typeof en = {
  title: 'Gəmilər',
  rules:
    'Bu yeddi gəminin hər biri bir dəfə gizlədilib: döndərilə bilər, amma güzgü əksi olmaz. Ən çoxu bir səhv zərbə ilə 28 gəmi hüceyrəsinin hamısını zəmanətlə aça bilərsinizmi?',
  keys: 'Oxlarla hərəkət edin. Boşluq aləti işlədir. Yaxud X (gəmi), O (su) və ya Delete basın.',
  shapes: 'Yeddi gəmi: I, O, T, S, Z, J və L',
  hit: 'Gəmi',
  water: 'Su',
  unknown: 'Naməlum',
  examples: {
    plan: 'Qısa plan',
    twoMisses: 'İki səhv zərbə lazımdır',
    narrow: '24 donanma, amma 8 düzülüş',
    longPlan: 'Uzun plan',
    noFleet: '28 hüceyrə var, donanma yox',
    open: 'Açıq dəniz',
    file: 'Bir neçə oyunlu fayl',
    cases: 'Donanma yoxdur: hal-hal',
    pockets: 'Yer çatmır',
    methods: 'Üç üsul, böyük fərq',
  },
  verdicts: { yes: 'Bəli', no: 'Xeyr', impossible: 'Donanma yerləşmir' },
  fewest: {
    0: 'Yalnız bir düzülüş uyğundur, səhv zərbəyə ehtiyac yoxdur.',
    1: 'Ən çoxu bir səhv zərbə ilə bütün gəmiləri zəmanətlə açmaq olar.',
    2: 'Bir səhv zərbə ilə olmur, iki ilə olur.',
    3: 'Bir və ya iki səhv zərbə ilə olmur, üç ilə olur.',
  },
  tryingMore: 'Bir səhv zərbə azdır. İki və üç yoxlanılır…',
  noneWillDo: 'Nə bir, nə iki, nə də üç səhv zərbə kifayət edir.',
  playItOut: 'Oynayıb yoxla',
  tooManyHits: (squares) => `${squares} hüceyrə gəmi kimi işarələnib, donanmada isə cəmi 28 hüceyrə var.`,
  tooLittleRoom: (squares) => `Donanmaya 28 hüceyrə lazımdır, yer isə yalnız ${squares} hüceyrədə var.`,
  fitsNowhere: (ship) => `${ship} gəmisi bu lövhədə heç yerə sığmır.`,
  uncoverable: (place, others) =>
    `Vurulmuş hüceyrəyə (${place}) heç bir gəmi sığmır.${others ? ` Daha ${others} belə hüceyrə var.` : ''}`,
  byColours: 'Lövhəni şahmat taxtası kimi rəngləyin: rənglərin sayı düz gəlmir.',
  byCases: 'Hər gəmiyə yer var, amma yeddisini birlikdə yerləşdirməyin heç bir yolu alınmır.',
  noShortProof:
    'Hər gəmiyə yer var, amma yeddisi birlikdə sığmır. Göstərmək üçün kifayət qədər qısa isbat tapılmadı.',
  lostSquares: (count) =>
    `İşarələnmiş ${count} hüceyrə yararsızdır: su onları gəmi üçün kiçik olan sahələrə qapayır.`,
  colours: {
    intro:
      'Donanma yerləşmir. Səbəbini görmək üçün gəmiyə yararlı hüceyrələri şahmat taxtası kimi rəngləyin.',
    ships:
      'Altı gəminin hər biri həmişə 2 tünd və 2 açıq hüceyrə örtür. T isə 3 və 1 örtür. Deməli, donanmada bir rəngdən 15, digərindən 13 hüceyrə olur.',
    room: (dark, light) => `Bu lövhədə ${dark} tünd, ${light} açıq hüceyrə var.`,
    hits: (dark, light) => `Vurulmuşlardan ${dark} tünd, ${light} açıqdır.`,
    end: 'Nə 15 və 13, nə də 13 və 15 mümkündür, deməli, donanma yerləşmir.',
  },
  cases: {
    intro: 'Donanma yerləşmir. Səbəbini görmək üçün hər halı yoxlayın. Nümayişi başladın.',
    suppose: (name, options, ship) =>
      options === 1 ? `Deməli, ${ship} burada olmalıdır.` : `Hal ${name}: ${ship} buradadır.`,
    hit: (place, ways) =>
      ways
        ? `Vurulmuş hüceyrəni (${place}) ${ways} üsulla örtmək olar.`
        : `Onda vurulmuş hüceyrəni (${place}) heç bir gəmi örtə bilmir: dalan.`,
    square: (place, ways) =>
      ways
        ? `Artıq hüceyrə yoxdur, bu hüceyrəni (${place}) isə ${ways} üsulla örtmək olar.`
        : `Artıq hüceyrə yoxdur, bu hüceyrəni (${place}) isə heç bir gəmi örtə bilmir: dalan.`,
    ship: (ship, ways) => (ways ? `${ship} üçün ${ways} yer qalıb.` : `Onda ${ship} üçün yer qalmır: dalan.`),
    room: (squares, needed) =>
      `Qalan gəmilərə ${needed} hüceyrə lazımdır, yalnız ${squares} hüceyrə var: dalan.`,
    points: (points, most, ofEach) =>
      `Vurulmuş hüceyrələrə göstərilən xalları verin, cəmi ${points}. Yerləşdiriləcək gəmilər ən yaxşı yerlərində belə yalnız ${most} xal örtür: ${ofEach}.`,
    hitLeft: 'Deməli, hansısa vurulmuş hüceyrə örtülməmiş qalır: dalan.',
    hitAlwaysLeft: 'Deməli, hansısa vurulmuş hüceyrə örtülməmiş qalır və donanma yerləşmir.',
    end: 'Bütün hallar dalana dirəndi, deməli, donanma yerləşmir.',
  },
  missKey: 'Ədəd oradakı səhv zərbədən sonra bu düzülüşlərdən neçəsinin qalacağını göstərir.',
  showsLayout: (layout) => `Lövhədə ${layout} nömrəli düzülüş göstərilir.`,
  conclusion:
    'Deməli, bu düzülüşləri ayırd edən hər zərbə səhv olub ən azı ikisini saxlaya bilər. Onda yenə səhv edə bilərsiniz. Cavab: xeyr.',
  counting: 'Düzülüşlər sayılır…',
  layoutsFit: (count) => `Bu lövhəyə ${number(count)} düzülüş uyğundur.`,
  tooManyLayouts: (limit) => `Bu lövhəyə ${number(limit)} düzülüşdən çoxu uyğundur.`,
  shading: 'Naməlum hüceyrədə onu örtən düzülüşlərin faizi göstərilir.',
  layoutMeans: 'Eyni hüceyrələrdəki donanmalar bir düzülüşdür.',
  layout: (layout) => `Düzülüş ${layout}`,
  ifMiss: 'səhv zərbədə qalır',
  dots: 'Nöqtə bu düzülüşlərin hamısının örtmədiyi hüceyrəni göstərir.',
  ruledOut: 'istisna edilib',
  planIntro: 'Plan: yalnız səhv zərbənin tək düzülüş saxlayacağı yerə vurun. İzləmək üçün nümayişi başladın.',
  shot: (place, layout, left) =>
    `Buraya vurun: ${place}. Zərbə səhv olsa, bu, ${layout} nömrəli düzülüşdür və qalanı bəllidir. Dəysə, ${number(left)} düzülüş qalır.`,
  lastLayout: (layout, squares) =>
    `Yalnız ${layout} nömrəli düzülüş qaldı. ${squares ? `Onun son ${number(squares)} hüceyrəsini risksiz açın.` : 'O, tam açılıb.'}`,
  counterIntro: (count) =>
    `Təkcə bu ${count} düzülüş hər planı pozur. Onlar işarələnmiş hüceyrələrdə fərqlənir: səhv zərbədən sonra nə qaldığını görmək üçün birini seçin.`,
  dispute: (place, layouts) =>
    `Səhv zərbədən (${place}) sonra ${layouts} nömrəli düzülüşlər qalır, onları ayırd etməyə isə səhv haqqı qalmır.`,
  misses: 'Səhv zərbələr',
  answered: (place, hit) => `${hit ? 'Dəydi' : 'Səhv zərbə'}: ${place}.`,
  toGo: (squares, misses) => `Tapılmalı gəmi hüceyrələri: ${squares}. Qalan səhv haqqı: ${misses}.`,
  safeShot: (place) => `Buraya vurun: ${place}. Cavab nə olsa da, uda bilərsiniz.`,
  nothingToPlay: 'Donanma yerləşmir, ona görə hədəf də yoxdur.',
  legend: {
    ship: 'Gəmi və onun hərfi',
    share: 'Burada gəmi olan düzülüşlərin payı',
    counted: 'Sayılmış hüceyrələr',
    left: 'Buradakı səhv zərbədən sonra qalan düzülüşlər',
    options: 'Bu vurulmuş hüceyrəni örtmə variantları',
    points: 'Bu vurulmuş hüceyrənin xalları',
    marked: 'Bu addımın aid olduğu hüceyrə',
    disputed: 'Düzülüşlər burada fərqlənir',
    safe: 'Mütləq dəyən zərbə',
    moved: 'İndicə qoyulan və ya götürülən gəmi',
    target: 'Seçilmiş hüceyrə',
    chequered: 'Burada gəmi ola bilər; şahmat taxtası kimi rənglənib',
  },
  how: {
    work: 'Zolaqlar: qoyulan gəmilər.',
    methods: {
      'in-order': {
        name: 'Gəmilər sıra ilə',
        idea: 'Hər yerə I qoyun, sonra O, sonra T və s. Örtülməmiş hüceyrə yalnız sona yaxın görünür. Ona görə bir gəminin hər yeri növbəti gəminin hər yeri ilə yenidən sınanır.',
      },
      'first-hit': {
        name: 'İlk vurulmuşu örtmək',
        idea: 'İlk açıq vurulmuş hüceyrəni hansısa gəmi örtməlidir, ona görə yalnız onu örtənləri sınayın. Vurulmuşlar bitənədək seçim azdır. Amma irəlidəki eyni tələ təkrar-təkrar tapılır.',
      },
      'fewest-options': {
        name: 'Əvvəl ən az seçim',
        idea: 'Hər açıq vurulmuş hüceyrə və hər gəmi üçün variantları sayın və ən azı olanda budaqlanın. Məcburi gedişlər və dalanlar əvvəl gəlir. Hər addım bahadır, amma addımlar xeyli azdır.',
      },
    },
    jumps: { dead: 'İlk dalan', layout: 'İlk düzülüş' },
    shipOptions: 'Hər gəminin variantları:',
    fewest: (most) =>
      `Hər açıq vurulmuş hüceyrədə onun variantlarının sayı görünür. Ən böyük say ${most} olur, ona görə ən kiçiyi seçilir.`,
    stack: 'Qoyulmuş gəmilər',
    found: (count) => `Tapılan düzülüşlər: ${count}`,
    begin: 'Oyun oxunur, hər gəminin bütün yerləri sadalanır; hələ heç biri qoyulmayıb.',
    place: (ship, option, options) => `Variant ${option}/${options}: ${ship} qoyulur.`,
    back: (ship) => `${ship} geri götürülür.`,
    tooManyHits: (hits, ships) =>
      `${hits} vurulmuş hüceyrə açıqdır, qalan gəmilərin isə cəmi ${4 * ships} hüceyrəsi var: dalan.`,
    layout: (found) => `Yeddisi də yerləşib və bütün vurulmuşları örtür: düzülüş ${found}.`,
    repeat: 'Yeddisi də yerləşib, amma bu düzülüş artıq tapılıb.',
    goOn: 'Tapılanlarla hələ udmaq olar, davam edirik.',
    stop: 'Tapılanlarla artıq udmaq olmur, yeniləri də kömək etməz. Dayanırıq.',
    verdicts: {
      yes: (found) => `Başqa düzülüş yoxdur, tapılan ${found} düzülüşlə udmaq olar: bəli.`,
      no: (found) => `Tapılan ${found} düzülüşlə udmaq olmur: xeyr.`,
      impossible: () => 'Hər şey yoxlanıldı, donanma yerləşmir.',
    },
  },
  question: 'Ən çoxu bir səhv zərbə ilə bütün gəmi hüceyrələrini zəmanətlə aça bilərsinizmi?',
  firstHint:
    'Donanmanı tamamlamağın yollarını sadalayın. Hüceyrə onların ən çoxu birində sudursa, zərbə təhlükəsizdir.',
  squareHint: (place) => `Bu hüceyrəyə baxın: ${place}. Orada səhv zərbədən sonra neçə düzülüş qalar?`,
  noFleet: 'Donanma yoxdur',
  fitHint: 'Hər gəmiyə yer, hər dəyən zərbəyə gəmi lazımdır. Qonşusu az olan hüceyrələrdən başlayın.',
  countHint: 'Donanmanı tamamlamaq olarmı? Olarsa, hansısa gəminin yerini dəyişmək olarmı?',
  showYes: 'Əvvəlcə göstərin: “Vur” seçin və ən çoxu bir səhv zərbə ilə bütün donanmanı açın.',
  showNo: (drawn) =>
    `“Çək” ilə göstərin: bir səhv zərbə onları ayırmağa çatmayana qədər düzülüşlər çəkin. Ən azı üçü lazımdır, sizdə ${drawn} var.`,

  playHelp: 'Vurmaq üçün naməlum hüceyrəyə basın.',
  won: 'Uddunuz: bütün donanma açıldı!',
  lost: 'Uduzdunuz: səhv zərbə həddini aşdınız.',
  revealed: 'Bu donanma bütün zərbələrə uyğundur.',
  blunder: (shot, place) => `Oyunu ${shot} nömrəli zərbə (${place}) uduzdurdu. Onu geri alın.`,
  needsMisses: (misses) =>
    `Bu qədər az səhv zərbə ilə bu lövhədə zəmanətlə udmaq olmur. “Səhv zərbələr” üçün ${misses} seçin.`,
  hopeless: 'Bu lövhədə üç səhv zərbə ilə də zəmanətlə udmaq olmur. Başqa lövhə sınayın.',
  someShown: 'Bunlar onlardan bəziləridir.',
  fire: 'Vur',
  pencil: 'Çək',
  pencilled: 'Çəkilmiş gəmi',
  pencilHelp: 'Gəmi olduğunu düşündüyünüz naməlum hüceyrələrə basın.',
  rubOut: 'Çoxdur: silmək üçün çəkilmiş hüceyrəyə basın.',
  pencilledOf: (squares, all) => `Gəmi hüceyrələri: ${squares} / ${all}.`,
  kept: (layout) => `Donanma ora yerləşir: düzülüş ${layout} saxlanıldı. İndi başqasını çəkin.`,
  enough:
    'Kifayətdir: bir səhv zərbə bu düzülüşləri ayırmağa çatmır. “Xeyr” seçin və “Yoxla” düyməsini basın.',
  afterWin: '“Bəli” seçin və “Yoxla” düyməsini basın.',
  afterLoss: 'Yenidən başlayın, udmaq mümkün deyilsə, “Çək” seçin.',
  keptBefore: 'Bu düzülüş sizdə artıq var.',
  notAFleet: 'Yeddi gəmi məhz bu hüceyrələri örtə bilmir.',
};

export const azMaterial: typeof enMaterial = {
  shortName: 'Gəmilər',
  source: 'ACM ICPC SWERC 1996',
  rules: [
    'Rəqibiniz yeddi tetrominonun (I, O, T, S, Z, J və L) hər birini sahədə düz bir dəfə yerləşdirib. Onları döndərmək olar, güzgü əksini almaq olmaz. Onlar toxuna bilər, amma üst-üstə düşə bilməz. Bəzi hüceyrələr artıq açılıb və onlara ən azı bir donanma uyğundur.',
    'Siz hüceyrələri bir-bir açırsınız və hər birini əvvəlkiləri gördükdən sonra seçə bilərsiniz. Su açmaq səhv zərbədir. Ən çoxu bir səhv zərbə ilə 28 gəmi hüceyrəsinin hamısını zəmanətlə aça bilərsinizmi?',
    'Yalnız hüceyrələr önəmlidir: eyni 28 hüceyrəni örtən iki donanma eyni düzülüşdür.',
  ],
  input:
    'Bir neçə oyun. Hər birində w eni və h hündürlüyü yazılmış sətir, sonra w simvollu h sətir, sonra boş sətir gəlir: x gəmi, o su, nöqtə isə açılmamış hüceyrədir. Fayl 0 0 sətri ilə bitir.',
  output: 'Hər oyun üçün üç sətir: Game #k (k birdən başlayır); sonra bəli. və ya xeyr.; sonra boş sətir.',
  limits: '2 ≤ w, h ≤ 16.',
  legend:
    'Çarpaz işarə gəmi, halqa su, boz hüceyrə isə naməlumdur. “Bəli”, “xeyr” və ya “donanma yerləşmir” yazın.',
  plan: (places) => `Buraya vurun: ${places}. Hər hansı səhv zərbədən sonra yalnız bir düzülüş qalır.`,
  counterExample: 'Aşağıda çəkilənlər hər planı pozmağa kifayətdir.',
  lessons: [
    'Xaçlar gəmi, halqalar sudur. Bir gəmi hüceyrəsi gizlidir: onu ən çoxu bir səhv zərbə ilə tapın.',
    'Dəyən zərbə pulsuzdur. Səhv zərbədən sonra qalanı məlumdurmu?',
    'Vurmaqla udmaq olmursa, göstərin: “Çək” ilə son gəmi hüceyrəsini növbə ilə hər yerə qoyun.',
    'Boşluqların hər doldurulması donanma deyil. Hansıların olduğunu görmək üçün çəkin.',
    'Səhv zərbə bir düzülüş saxlayırsa, zərbə təhlükəsizdir. Bunlardan hansıları elədir?',
    'Hər naməlum hüceyrə üçün orada su olan düzülüşləri sayın.',
    'Dəyən zərbə düzülüşləri çıxarır və başqa zərbəni təhlükəsiz edə bilər.',
    'Zərbələri planlamazdan əvvəl hər dəyən hüceyrənin bir gəmiyə aid ola biləcəyini yoxlayın.',
    'Həlledici düzülüşlərin sayı yox, necə fərqlənmələridir.',
    'Bunların hamısı birlikdə. İsbat üçün bir neçə düzülüş bəs edə bilər.',
  ],
};
