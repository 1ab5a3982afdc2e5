// A model-written Azerbaijani translation of en.ts.
import { grammarOf } from '../../locales/grammar.js';
import type { PageMessages } from './en.js';

const { number } = grammarOf('az', 'lv');

export const az: PageMessages = {
  tagline: 'Üç yarış məsələsi: dəqiq həlli və izahı ilə.',
  sections: 'Bölmələr',
  all: 'Hər üçü',
  shortNames: { tictactoe: 'X və O', maze: 'Labirint', ships: 'Gəmilər' },
  language: 'Dil',
  theme: 'Tema',
  themes: { auto: 'Avtomatik', light: 'Açıq', dark: 'Tünd' },
  offline: 'Oflayn istifadə üçün səhifəni bir fayl kimi endir',
  credit:
    'Məsələlər Latviya olimpiadasından (“Desu meistari”), USACO 2021 US Open və ACM ICPC SWERC 1996 yarışlarından götürülüb.',
  unknownLink: 'Keçid zədəlidir: onda açıla bilən məsələ yoxdur.',
  puzzle: 'Məsələ',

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
    tictactoe: {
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
    },
    maze: {
      source: 'USACO 2021 US Open, gümüş divizion',
      rules: [
        'İnək Bessi kənarları başdan-başa divar olan n×n labirintdə şimala, cənuba, şərqə və ya qərbə gedir. O, hər hüceyrəyə istədiyi qədər qayıda bilər. Yanında əvvəlcə boş olan 3×3 lövhə var.',
        'Bəzi hüceyrələrdə vərəq var; vərəqdə M və ya O hərfi və lövhənin bir hüceyrəsi yazılıb: M13 “1-ci sətir, 3-cü sütunda M” deməkdir. Bessi vərəqin üstünə gələndə, həmin hüceyrə boşdursa, hərfi ora yazmalıdır.',
        'Hər hansı sətirdə, sütunda və ya diaqonalda düzünə və ya tərsinə MOO oxunan kimi o dayanır. Onun neçə müxtəlif lövhə ilə dayana biləcəyini tapın.',
      ],
      input:
        'Birinci sətirdə n, sonra hər birində 3n simvol olan n sətir, hər hüceyrəyə üç simvol: ### divar, ... döşəmə, BBB yeganə start, qalanları isə vərəqdir.',
      output: 'Lövhələrin sayı (0 da ola bilər).',
      limits: '3 ≤ n ≤ 25. Vaxt: 1 saniyə. Yaddaş: 128 MB.',
    },
    ships: {
      source: 'ACM ICPC SWERC 1996',
      rules: [
        'Rəqibiniz yeddi tetrominonun (I, O, T, S, Z, J və L) hər birini sahədə düz bir dəfə yerləşdirib. Onları döndərmək olar, güzgü əksini almaq olmaz. Onlar toxuna bilər, amma üst-üstə düşə bilməz. Bəzi hüceyrələr artıq açılıb və onlara ən azı bir donanma uyğundur.',
        'Siz hüceyrələri bir-bir açırsınız və hər birini əvvəlkiləri gördükdən sonra seçə bilərsiniz. Su açmaq səhv zərbədir. Ən çoxu bir səhv zərbə ilə 28 gəmi hüceyrəsinin hamısını zəmanətlə aça bilərsinizmi?',
        'Yalnız hüceyrələr önəmlidir: eyni 28 hüceyrəni örtən iki donanma eyni düzülüşdür.',
      ],
      input:
        'Bir neçə oyun. Hər birində w eni və h hündürlüyü yazılmış sətir, sonra w simvollu h sətir, sonra boş sətir gəlir: x gəmi, o su, nöqtə isə açılmamış hüceyrədir. Fayl 0 0 sətri ilə bitir.',
      output:
        'Hər oyun üçün üç sətir: Game #k (k birdən başlayır); sonra bəli. və ya xeyr.; sonra boş sətir.',
      limits: '2 ≤ w, h ≤ 16. Vaxt: bütün fayl üçün 1 saniyə. Yaddaş: 64 MB.',
    },
  },

  worksheet: {
    title: 'İş vərəqi',
    intro: 'Məsələləri seçin və çap edin. Eyni ayarlar və toxum həmişə eyni vərəqi verir.',
    count: 'Hər birindən',
    withStatements: 'Tam şərtlərlə başla',
    print: 'Çap et',
    chooseOne: 'Ən azı bir məsələ seçin.',
    ready: (count) => `Vərəqdə ${number(count)} məsələ var.`,
    student: 'Ad, soyad',
    plan: 'Növbə ilə vurun; səhv zərbədən sonra yalnız bir düzülüş qalır',
    counterExample: 'Aşağıda çəkilənlər hər planı pozmağa kifayətdir.',
    key: 'Cavablar',
    legends: {
      tictactoe: 'Ustalıqla oynanılan oyunların sayını yazın.',
      maze: 'Tünd hüceyrələr divardır, Bessi şəklinin olduğu yerdən başlayır.',
      ships: 'Çarpaz işarə gəmi, halqa su, boz hüceyrə isə naməlumdur. “Bəli” və ya “xeyr” yazın.',
    },
  },

  checker: {
    title: 'Proqramımı yoxla',
    intro:
      'Girişi və proqramınızın ona verdiyi çıxışı yapışdırın. Sətir sonundakı boşluqların və “Gəmilər” məsələsində cavabın dilinin əhəmiyyəti yoxdur.',
    output: 'Proqramınızın çıxışı',
    compare: 'Müqayisə et',
    agrees: 'Çıxışınız doğrudur.',
    differs: (line) => `İlk fərq çıxışın ${line} nömrəli sətrindədir.`,
    expected: 'Gözlənilən',
    found: 'Proqramınız',
    nothing: 'heç nə: çıxış bitib',
    blank: 'boş sətir',
    open: 'Bu məsələni isbatı ilə aç',
    stress: 'Proqramın səhv etdiyi girişi avtomatik axtarmaq üçün bu əmri işlədin:',
  },
};
