// A model-written Azerbaijani translation of en.ts.
import type { CourseTexts } from '../../../judge/tasks/course.js';

type Mistake = [string, string];

const EIGHT_WAYS: Mistake = [
  'Bessi diaqonal üzrə də gedir',
  'O, yalnız şimala, cənuba, şərqə və ya qərbə gedir.',
];
const OVERWRITES: Mistake = ['vərəq dolu hüceyrənin üstündən yazır', 'İlk hərf qalır.'];
const FORWARDS: Mistake = ['hər xətt yalnız bir istiqamətdə oxunur', 'OOM da udur.'];
const NO_DIAGONALS: Mistake = ['diaqonallar buraxılır', 'Səkkiz xətt var.'];

export const az: CourseTexts<'maze'> = {
  input:
    'Birinci sətirdə n (ən çoxu 25), sonra labirintin n sətri, hər hüceyrəyə üç simvol. `###` divar, `...` döşəmə, `BBB` inək Bessinin başladığı yer, qalanları isə, məsələn, `M13`, vərəqdir. Kənarlar başdan-başa divardır.',
  tasks: {
    start: {
      title: 'Bessini tapın',
      statement:
        'Bessinin sətrini və sütununu bir sətirdə çap edin. Hər ikisi 1-dən sayılır, kənar da sayılır.',
      drawn: 'Kənarlardakı ədədlər sətirləri və sütunları sayır.',
      idea: {
        name: 'İkiölçülü cədvəl',
        text: 'Başlanğıc kod labirinti sətirlərin siyahısı kimi oxuyub; hər sətir hüceyrələrin siyahısıdır. Deməli, `maze[row][column]` bir hüceyrədir və iç-içə iki dövr hamısını gəzir. Yalnız cavabı çap edin: yoxlayıcı onu öz cavabı ilə müqayisə edir.',
      },
      hints: [
        'Bir dövr sətirləri, onun içindəki dövr isə sütunları keçsin.',
        '`maze[row][column]` `"BBB"` olanda hər iki ədədi dəyişənlərdə saxlayın. Növbəti tapşırıqlar onlardan başlayır.',
        'Siyahılar 0-dan, cavab isə 1-dən sayır. Hər birinə 1 əlavə edin və aralarında boşluqla çap edin.',
      ],
      mistakes: {
        'from-zero': ['proqram sətirləri və sütunları 0-dan sayır', 'Hər birinə 1 əlavə edin.'],
        'column-first': ['əvvəl sütun gəlir', 'Əvvəl sətri çap edin.'],
        'counts-characters': ['hüceyrələr yox, simvollar sayılır', 'Hüceyrənin eni üç simvoldur.'],
      },
    },
    reach: {
      title: 'O, haraya qədər gedə bilər?',
      statement:
        'Bessi şimala, cənuba, şərqə və ya qərbə, divardan başqa istənilən hüceyrəyə addımlayır. Öz hüceyrəsi də daxil olmaqla neçə hüceyrəyə çata bildiyini çap edin. Vərəqlər döşəmə sayılır.',
      drawn: 'Ədədlər onun çata bildiyi hüceyrələri sayır.',
      idea: {
        name: 'Sahənin doldurulması (flood fill)',
        text: 'Qoy onun hüceyrəsindən su yayılsın. Hələ baxılmalı olan yaş hüceyrələrin siyahısını saxlayın. Birini çıxarın və divar olmayan, hələ islanmamış hər qonşusunu əlavə edin. Siyahı boşalanda doldurma bitir. Yaş hüceyrələr çoxluqda saxlanılır: o, təkrarsız siyahıya bənzəyir və onda axtarış sürətlidir. Nümunə bir sətirlik yolu doldurur.',
      },
      hints: [
        {
          python:
            'Hüceyrə dairəvi mötərizədə cütdür: `(row, column)`. Əvvəldə Bessinin hüceyrəsi həm `seen`, həm də `to_do` içində olsun. `row, column = to_do.pop()` birini çıxarır.',
          cpp: 'Hüceyrə `pair<int, int>` tipindədir. Əvvəldə Bessinin hüceyrəsi həm `seen`, həm də `to_do` içində olsun. `auto [row, column] = to_do.back();` birini oxuyur.',
        },
        'Onun dörd qonşusu `row - 1`, `row + 1`, `column - 1` və `column + 1` ilə alınır; o biri ədəd dəyişmir. Kənar divardır, ona görə heç vaxt bayıra çıxmırsınız.',
        'Qonşunu `to_do` siyahısına əlavə etdiyiniz anda `seen` çoxluğuna da əlavə edin, yoxsa doldurma heç vaxt bitməz. Cavab `seen` çoxluğunun ölçüsüdür.',
      ],
      mistakes: {
        'eight-ways': EIGHT_WAYS,
        'papers-block': ['vərəqlər onu divar kimi saxlayır', 'Onu yalnız `###` saxlayır.'],
        'without-start': ['onun öz hüceyrəsi sayılmır', 'O, ora da çata bilir.'],
        'through-walls': ['divar olmayan hər hüceyrə sayılır', 'Bəzilərini ondan divarlar ayıra bilər.'],
      },
    },
    nearest: {
      title: 'Ən yaxın vərəq',
      statement:
        'Bessi şimala, cənuba, şərqə və ya qərbə, divardan başqa istənilən hüceyrəyə addımlayır. Onu vərəqə çatdıran ən az addım sayını, heç birinə çata bilmirsə, `-1` çap edin.',
      drawn: 'Hər ədəd öz hüceyrəsinə qədər ən az addım sayıdır. Xətt ən qısa yoldur.',
      idea: {
        name: 'Eninə axtarış',
        text: 'Bu, mağazadakı növbə kimi həmişə ən köhnə hüceyrəni çıxaran doldurmadır. Onda o, əvvəl bir addım uzaqdakı bütün hüceyrələrə, sonra iki addım uzaqdakılara və s. rast gəlir. Deməli, rast gəldiyi ilk vərəq ən yaxınıdır.',
      },
      hints: [
        '`to_do` siyahısını növbəyə çevirin: sona əlavə edin, əvvəldən götürün.',
        'Növbədə hər hüceyrə ilə birlikdə addımları da saxlayın: sətri, sütunu və addım sayını. Startda bu say 0-dır, qonşuda isə çıxardığınız hüceyrədəkindən bir çoxdur.',
        'Vərəqin ilk hərfi `M` və ya `O` olur. Çıxardığınız ilk vərəqdə dayanın. Vərəq olmaya bilər, ona görə dövrdən əvvəl cavaba `-1` verin.',
      ],
      mistakes: {
        'depth-first': [
          'əvvəl ən yeni hüceyrə çıxarılır',
          'Ən köhnəsini götürün, yoxsa uzun dolama yol qabağa düşə bilər.',
        ],
        'eight-ways': EIGHT_WAYS,
        'counts-cells': ['start addım kimi sayılır', 'Onun yanındakı vərəq 1 addım uzaqdadır.'],
        'only-m': ['yalnız M olan vərəqlər axtarılır', 'Vərəq O ilə də başlaya bilər.'],
        'zero-for-none': ['heç bir vərəqə çatmaq olmayanda 0 çap edilir', '`-1` çap edin.'],
      },
    },
    moo: {
      title: 'Vərəqləri yazın',
      statement:
        'Bessinin yanında boş 3×3 lövhə var. `M13` vərəqi onun 1-ci sətir, 3-cü sütununa M yazır, əgər o hüceyrə dolu deyilsə. Bessinin çatıb-çatmamasından asılı olmayaraq, labirintin bütün vərəqlərini sətir-sətir, soldan sağa yazın. Lövhəni üç sətirdə, boş hüceyrə yerinə `.` qoymaqla çap edin. Sonra hər hansı sətirdə, sütunda və ya diaqonalda düzünə və ya tərsinə MOO oxunursa, `yes`, əks halda `no` çap edin.',
      drawn: 'İşarələnmiş vərəqlər öz hərflərini yazır. Son sətir üçün bunlar MOO yaradan vərəqlərdir.',
      idea: {
        name: 'Lövhə verilənlər kimi',
        text: 'Lövhəni doqquz hərfli bir sətir kimi, yuxarıdan aşağı ardıcıl saxlayın. Onda hüceyrələri 0-dan 8-ə qədər nömrələnir, xətt isə üç ədəddir, məsələn, 0, 3, 6. İki funksiya yazın: biri hüceyrəyə addımdan sonrakı lövhəni versin, digəri MOO axtarsın. Tam məsələdə hər ikisi lazımdır.',
      },
      hints: [
        'Bu tapşırıqda axtarış yoxdur, amma növbətidə o, yenə lazım olacaq. Öz axtarışınızı “Köçürmək üçün proqramlar” bölməsində tapacaqsınız. Burada iki dövr bütün hüceyrələri keçir.',
        '`written(board, cell)` yazın. Hüceyrə vərəq deyilsə və ya vərəqin göstərdiyi hüceyrədə nöqtə yoxdursa, o, lövhəni dəyişmədən qaytarır. Əks halda, nümunədəki kimi yeni lövhə qaytarır.',
        'Səkkiz xəttin siyahısı ilə `has_moo(board)` yazın. Hər xəttin üç hərfini birləşdirin və `"MOO"` və `"OOM"` ilə müqayisə edin.',
      ],
      mistakes: {
        overwrites: OVERWRITES,
        'forwards-only': FORWARDS,
        'no-diagonals': NO_DIAGONALS,
        'column-first': [
          'vərəqin sətri ilə sütununun yeri dəyişik düşür',
          '`M13` 1-ci sətir, 3-cü sütundur.',
        ],
      },
    },
    whole: {
      title: 'Tam məsələ',
      statement: 'Axtarışınızı və lövhənizi yarışın öz məsələsini həll edən bir proqramda birləşdirin.',
      idea: {
        name: 'Vəziyyətlər üzrə axtarış',
        text: 'Bessinin lövhəsi dəyişibsə, hüceyrəyə qayıtmağa dəyər. Ona görə əvvəlki kimi, amma vəziyyətlər üzrə axtarın: vəziyyət birlikdə sətir, sütun və lövhədir. Yalnız bütöv vəziyyət görülmüş sayılır.',
      },
      hints: [
        'Eninə axtarışınızı “Köçürmək üçün proqramlar” bölməsindən köçürün və addımların yerinə lövhəni saxlayın. İlk vəziyyət onun hüceyrəsi və doqquz nöqtədir.',
        'Divar olmayan hər qonşu üçün yeni lövhə `written(board, cell)` olur. Yeni sətir, sütun və lövhə birlikdə `seen` içində yoxdursa, onları növbəyə qoyun.',
        'Lövhəsində MOO olan vəziyyəti çıxaranda lövhəni çoxluğa qoyun və qonşularını ötürün, çünki Bessi dayanır. Bu çoxluğun ölçüsünü çap edin.',
      ],
      mistakes: {
        'cells-once': ['hər hüceyrəyə yalnız bir dəfə gəlinir', 'Başqa lövhə ilə qayıtmaq yeni vəziyyətdir.'],
        overwrites: OVERWRITES,
        'walks-on': ['Bessi MOO-dan sonra da gedir', 'O, dərhal dayanır.'],
        'forwards-only': FORWARDS,
        'no-diagonals': NO_DIAGONALS,
        'one-diagonal': ['bir diaqonal buraxılır', 'O, yuxarı sağdan aşağı sola gedir.'],
        'counts-arrivals': ['lövhə udulduğu hər hüceyrə üçün sayılır', 'Hər lövhəni bir dəfə sayın.'],
      },
    },
    fast: {
      title: 'Sürətləndirin',
      statement: 'Böyük testlərdən də keçin. Onlarda altı milyona qədər vəziyyət var.',
      idea: {
        name: 'Hər vəziyyətə daha az iş',
        text: {
          python:
            'Python bu qədər vəziyyəti bir-bir gəzə bilmir. Amma Bessi həmişə geri qayıda bilər, deməli, hara gedə biləcəyi hərflərdən yox, yalnız hansı hüceyrələrin dolu olmasından asılıdır. Lövhələri dolu hüceyrələrinə görə qruplaşdırın və labirinti hər qrup üçün bir dəfə doldurun: ən çoxu 512 dəfə.',
          cpp: 'Bu qədər vəziyyət üçün sətirlər və çoxluqlar çox yavaşdır. Lövhəni üçlük say sistemində bir ədəd kimi saxlayın, hər hüceyrəyə bir rəqəm: boş üçün 0, M üçün 1, O üçün 2. Onda o, 19 683-dən kiçik olur və `seen` adi massiv ola bilər.',
        },
      },
      hints: [
        {
          python:
            'Dolu hüceyrələrin bir şablonu üçün startdan doldurun. Döşəmənin və hüceyrəsi dolu olan vərəqlərin üstündən keçin. Hər başqa vərəq doldurmanı saxlayır: onları toplayın.',
          cpp: 's nömrəli hüceyrə 3 üstü s mərtəbəsinin rəqəmidir: `board / powers[s] % 3`. Boş hüceyrəyə hərf yazmaq üçün onun rəqəmi ilə `powers[s]` hasilini əlavə edin.',
        },
        {
          python:
            'Topladığınız hər vərəqi qrupun hər lövhəsinə yazın. MOO olan lövhə tapılmış sayılır. Qalanları öz yeni şablonunun qrupuna düşür.',
          cpp: '`seen` qlobal `bool seen[25][25][19683]` olsun, növbədə isə üç ədəd saxlayın.',
        },
        {
          python:
            'Şablonları boş şablondan başlayaraq növbədə saxlayın və hər birini ilk rast gələndə əlavə edin. Vərəq bir hüceyrə doldurur, ona görə qrup növbəsi çatmamış tamamlanır.',
          cpp: '19 683 lövhənin hər birində MOO olub-olmadığını bir dəfə hesablayın və massivdə saxlayın.',
        },
      ],
    },
  },
  comments: {
    'A cell is "###", "...", "BBB" or a paper such as "M13".':
      'Hüceyrə "###", "...", "BBB" və ya "M13" kimi vərəqdir.',
    'Print the answer.': 'Cavabı çap edin.',
    'The eight lines, by the numbers of their squares.': 'Səkkiz xətt, hüceyrələrinin nömrələri ilə.',
    'North, east, south and west: steps down and to the right.':
      'Şimal, şərq, cənub və qərb: aşağı və sağa addımlar.',
    'A board is a number in base 3, with a digit for each square: 0 is empty, 1 is M, 2 is O.':
      'Lövhə üçlük ədəddir, hər hüceyrəyə bir rəqəm: 0 boş, 1 M, 2 O.',
    'Each board is looked at once, not once for each cell.':
      'Hər lövhəyə hər hüceyrə üçün yox, cəmi bir dəfə baxılır.',
    'The board after a step on this cell. It is a new string.':
      'Bu hüceyrəyə addımdan sonrakı lövhə. O, yeni sətirdir.',
    'The oldest entry comes out first, so the nearest cells do.':
      'Əvvəl ən köhnə element, deməli, ən yaxın hüceyrələr çıxır.',
    'The cells whose neighbours are still to be looked at.': 'Qonşularına hələ baxılmalı olan hüceyrələr.',
    'Lists count from 0, but the answer counts from 1.': 'Siyahılar 0-dan, cavab isə 1-dən sayır.',
    'A flood fill that stops at each paper that would write.': 'Hərf yazacaq hər vərəqdə dayanan doldurma.',
    'The boards by their filled squares, such as "*..*.....".':
      'Lövhələr dolu hüceyrələrinə görə, məsələn, "*..*.....".',
    'Fewer squares come first, so a group is whole when taken.':
      'Az hüceyrəlilər əvvəl gəlir, ona görə götürülən qrup tamdır.',
  },
};
