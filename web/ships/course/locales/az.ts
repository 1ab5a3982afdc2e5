// A model-written Azerbaijani translation of en.ts.
import type { CourseTexts } from '../../../judge/tasks/course.js';

type Mistake = [string, string];

const FLIPS: Mistake = [
  'gəmi döndərilmir, güzgü əksi alınır',
  '90° dönmə (aşağı, sağa) cütünü (sağa, −aşağı) cütünə çevirir.',
];
const IGNORES_HITS: Mistake = [
  'donanma hansısa `x` hüceyrəsini örtməyə bilir',
  'Hər `x` bir gəmiyə aid olmalıdır.',
];
const COUNTS_FLEETS: Mistake = [
  'donanmalar gəmilərinə görə ayrılır',
  'Eyni 28 hüceyrədəki iki donanma bir düzülüşdür.',
];

export const az: CourseTexts<'ships'> = {
  input:
    'Birinci sətirdə en və hündürlük (hər biri ən çoxu 16), sonra sahənin sətirləri: `x` gəmi hüceyrəsi, `o` su, `.` isə hələ açılmamış hüceyrədir. Sonra boş sətir və `0 0` gəlir, onları oxumaya bilərsiniz.',
  tasks: {
    hidden: {
      title: 'Hələ gizli qalanlar',
      statement:
        'Sahədə hər biri dörd hüceyrəli yeddi gəmi var. Onların 28 hüceyrəsindən neçəsinin hələ gizli olduğunu çap edin.',
      drawn: 'Ədədlər açılmış gəmi hüceyrələrini sayır.',
      idea: {
        name: 'Hərflər cədvəli',
        text: 'Başlanğıc kod sahəni sətirlərin siyahısı kimi oxuyub. Deməli, `rows[row][column]` bir hüceyrədir və iç-içə iki dövr hamısını gəzir. Yalnız cavabı çap edin: yoxlayıcı onu öz cavabı ilə müqayisə edir.',
      },
      hints: [
        'Nöqtənin altında su da, gəmi də ola bilər, ona görə nöqtələri saymaq kömək etmir.',
        '`x` hərflərini sayın. Sahə kvadrat olmaya bilər: onda `height` sətir və `width` sütun var.',
        '28-dən bu sayı çıxıb çap edin.',
      ],
      mistakes: {
        'counts-hits': [
          'açılmış gəmi hüceyrələrinin sayı çap edilir',
          '28 hüceyrədən neçəsinin qaldığını çap edin.',
        ],
        'counts-dots': ['nöqtələr sayılır', 'Bəzilərinin altında su var.'],
        'square-grid': ['sahə kvadrat hesab edilir', 'Sətirdə `width` sütun var.'],
      },
    },
    places: {
      title: 'Hər gəmi harada dura bilər?',
      statement:
        'Gəmini döndərmək olar, güzgü əksini almaq olmaz. Yer sahədə gəminin tuta biləcəyi, heç biri su olmayan dörd hüceyrədir. I, O, T, S, Z, J və L gəmilərinin yerlərinin sayını, hər gəmi üçün ayrıca, bir sətirdə çap edin.',
      drawn: 'Hər şəkil bir gəminin bir yeridir.',
      idea: {
        name: 'Fiqurlar və dönmə',
        text: 'Fiqur hansısa hüceyrədən (aşağı, sağa) addımlarının siyahısıdır. Yeddisi də kodunuzun əvvəlindəki `SHIPS` içindədir. Hər addıma sətir və sütun əlavə etsəniz, yer alınar. 90° dönmə (aşağı, sağa) cütünü (sağa, −aşağı) cütünə çevirir. Yeri hüceyrələr çoxluğu kimi saxlayın: çoxluqda sıra yoxdur, ona görə eyni hüceyrələri örtən iki dönmə bərabər çıxır.',
      },
      hints: [
        {
          python:
            'Yerlərin siyahısını qaytaran `places_of(shape)` funksiyasını yazın. Bu siyahılar növbəti tapşırıqlarda lazımdır. `for ship in SHIPS:` hərfləri sıra ilə verir, `SHIPS[ship]` isə fiqurdur.',
          cpp: '`vector<bitset<256>>` qaytaran `places_of(shape)` funksiyasını yazın. Bu siyahılar növbəti tapşırıqlarda lazımdır. (sətir, sütun) hüceyrəsi `16 * row + column` nömrəli bitdir.',
        },
        'Dörd dəfə: fiquru hər sətir və sütundan sınayın, sonra döndərin. Döndərmədən sonra bəzi addımlar mənfi olur.',
        'Yeri yalnız dörd hüceyrəsi də sahənin içindədirsə, `o` deyilsə və o, hələ siyahınızda yoxdursa, saxlayın. Əvvəlcə sahənin sərhədlərini yoxlayın: mənfi indeks ondan kənardadır.',
      ],
      mistakes: {
        'no-turns': ['gəmilər heç döndərilmir', 'Dörd dönmənin hamısını sınayın.'],
        'counts-turns': [
          'yer onu verən hər dönmə üçün sayılır',
          'O gəmisi hər dönmədən, I, S və Z isə iki dönmədən sonra eyni görünür.',
        ],
        flips: FLIPS,
        'hits-block': ['gəminin `x` üzərində durmasına yol verilmir', 'Ona yalnız su mane olur.'],
      },
    },
    fits: {
      title: 'Donanma yerləşirmi?',
      statement:
        'Donanmada yeddi gəminin hər biri bir dəfə olur. Onlar döndərilə və toxuna bilər, amma güzgü əksi alına və üst-üstə düşə bilməz. Donanma suyu örtmürsə və hər `x` hüceyrəsini örtürsə, yerləşir. Hansısa donanma yerləşirsə, `yes`, əks halda `no` çap edin.',
      drawn: 'Bu donanma yerləşir.',
      idea: {
        name: 'Geriyə qayıtmaqla axtarış (backtracking)',
        text: 'Birinci gəmini yerlərindən birinə qoyun və qalanlarının yerləşib-yerləşmədiyini soruşun. Yerləşmirsə, geri qayıdın və onun növbəti yerini sınayın. Qalanları haqqında sual elə həmin sualdır, ona görə funksiya özünü çağırır: bu, rekursiyadır. Nümunədə `a & b` iki çoxluğun ortaq hissəsi, `a | b` isə birləşməsidir.',
      },
      hints: [
        'Hər gəminin yerlər siyahısını bir dəfə hesablayın. Sonra `fits(ship, covered)` yazın: `ship` qoyulacaq növbəti gəminin nömrəsi, `covered` isə indiyədək tutulmuş hüceyrələr çoxluğudur.',
        'Nümunədəki kimi, həmin gəminin `covered` ilə ortaq hüceyrəsi olmayan hər yerini sınayın. Yeddisi də qoyulanda hər `x` hüceyrəsinin `covered` içində olub-olmadığını qaytarın.',
        'Vaxtında əl çəkin: örtülməmiş `x` sayı qalan gəmilərin sayının 4 mislindən çoxdursa, heç bir seçim kömək etməz. Tam məsələdə bu lazımdır.',
      ],
      mistakes: {
        'ignores-hits': IGNORES_HITS,
        'first-place-only': [
          'hər gəmi yalnız ilk boş yerində sınanır',
          'Qalanları yerləşmirsə, onun növbəti yerini sınayın.',
        ],
        'no-undo': ['gəmi geri götürülmür', 'Növbəti yerini sınamazdan əvvəl hüceyrələrini boşaldın.'],
        flips: FLIPS,
      },
    },
    layouts: {
      title: 'Düzülüşləri sayın',
      statement:
        'Düzülüş yerləşən donanmanın örtdüyü 28 hüceyrədir. Eyni hüceyrələrdəki iki donanma bir düzülüşdür. Düzülüşlərin sayını çap edin. Testlərdə bu say 0-dan 50-yə qədərdir.',
      drawn: 'Hər şəkil bir düzülüşü və onu örtən donanmalardan birini göstərir.',
      idea: {
        name: 'Bütün həllər, təkrarsız',
        text: {
          python:
            'İlk donanmada dayanmayın: onu qeyd edib davam edin. Çoxluq təkrarları özü atır, ona görə örtülən hüceyrələri çoxluğa toplayın. Çoxluğa qoyulan şey heç vaxt dəyişməməlidir, `frozenset(covered)` isə belə surət yaradır.',
          cpp: 'İlk donanmada dayanmayın: onu qeyd edib davam edin. Çoxluq təkrarları özü atır, ona görə örtülən hüceyrələri çoxluğa toplayın.',
        },
      },
      hints: [
        'Funksiyanız artıq “bəli” və ya “xeyr” cavabı vermir. O, hər yeri sınayır və heç nə qaytarmır.',
        'Funksiyadan kənarda boş `layouts` çoxluğu yaradın. Donanma tapdığınız yerdə onun örtdüyü hüceyrələri ora əlavə edin.',
        'Hansı gəminin harada durduğunu yox, yalnız hansı hüceyrələrin örtüldüyünü qeyd edin. Sonda `layouts` çoxluğunun ölçüsünü çap edin.',
      ],
      mistakes: {
        'counts-fleets': COUNTS_FLEETS,
        'ignores-hits': IGNORES_HITS,
        'first-only': ['axtarış ilk donanmada dayanır', 'Onu qeyd edib davam edin.'],
      },
    },
    whole: {
      title: 'Tam məsələ',
      statement:
        'Düzülüşlərinə görə oyunu udmağın mümkün olub-olmadığını müəyyən edin. İndi faylda bir neçə oyun var: onları oxuyan dövr başlanğıc koddadır. Öz kodunuzla başlamısınızsa, o, “Köçürmək üçün proqramlar” bölməsindədir.',
      idea: {
        name: 'Təhlükəsiz zərbələr',
        text: 'Hüceyrə düz bir düzülüşdə sudursa, ora zərbə təhlükəsizdir: zərbə səhv olsa, düzülüşü bilirsiniz, dəysə, onu siyahıdan silirsiniz. Təhlükəsiz zərbə heç vaxt ziyan vermir, ona görə istənilənini seçin. Təhlükəsiz zərbələr düzülüşlərin sayını birə endirirsə, oyunu udmaq olar.',
      },
      hints: [
        '`can_win(layouts)` yazın. Ən çoxu bir düzülüş varsa, nəticə doğrudur. Əks halda, təhlükəsiz zərbə axtarın. Yoxdursa, nəticə yalandır. Varsa, orada gəmisi olan düzülüşlər haqqında yenidən soruşun.',
        'Funksiyalarınızı proqramın əvvəlində saxlayın. Bir oyuna aid hər şeyi başlanğıc koddakı dövrün içinə qoyun: onun yerlərini, boş düzülüşlər çoxluğunu və axtarışın çağırışını. `Game #1`, sonra `yes.` və ya `no.`, sonra boş sətir çap edin.',
        'Sahənin milyonlarla düzülüşü ola bilər. Hər yenisindən sonra `can_win` çağırın və nəticə yalan olan kimi bütün axtarışı bitirin: yeni düzülüşlər kömək etməz. Bunun üçün axtarış “yalan” qaytarsın, “yalan” alan hər çağırış da onu qaytarsın. Yenə yavaşdırsa, örtülməmiş ilk `x` hüceyrəsini seçin və yalnız onu örtən yerləri sınayın.',
      ],
      mistakes: {
        'counts-fleets': COUNTS_FLEETS,
        mirrors: [
          'gəmilər döndərilməklə yanaşı güzgüdə də əks etdirilir',
          'S və Z, eləcə də J və L fərqli gəmilərdir.',
        ],
        'no-miss': ['cavab yalnız bir düzülüş uyğun olanda “bəli” olur', 'Bir səhv zərbəyə icazə var.'],
        'two-layouts': [
          'ikidən çox düzülüşdə cavab “xeyr” olur',
          'Dəyən zərbələr pulsuzdur, ona görə plan çoxunu ayıra bilər.',
        ],
        'first-shot-only': [
          'yalnız ilk zərbə yoxlanılır',
          'Dəyəndən sonra qalan düzülüşlərə də təhlükəsiz zərbə lazımdır.',
        ],
        'plans-ahead': ['bütün zərbələr əvvəldən seçilir', 'Dəyən zərbə başqasını təhlükəsiz edə bilər.'],
        'ten-layouts': ['axtarış təxminən on düzülüşdə dayanır', 'Plan iyirmidən çoxunu ayıra bilər.'],
      },
    },
    fast: {
      title: 'Sürətləndirin',
      statement: 'Böyük və çətin testlərdən də keçin. Bu, ən çətin tapşırıqdır.',
      idea: {
        name: 'Əvvəl ən az seçim',
        text: 'Hər gəmi haradasa durmalı, hər `x` isə örtülməlidir: bunlara tələb deyək. Hər addımda hər tələbi hələ ödəyə bilən yerləşmələri sayın və ən azı olan tələbin yerləşmələrini sınayın. Onda dalan bütün digər gəmilər qoyulandan sonra yox, dərhal görünür.',
      },
      hints: [
        'Yerləşmə bir yerdə duran bir gəmidir. Hələ uyğun gələn yerləşmələrin siyahısını növbəti çağırışa ötürün: birini qoyandan sonra eyni gəminin yerləşmələrini və onunla üst-üstə düşənləri atın.',
        {
          python:
            'Siyahılar bunun üçün çox yavaşdır. Yerləşmələr çoxluğunu bir ədəd kimi saxlayın, hər yerləşməyə bir bit, və hər gəmi və hər hüceyrə üçün belə ədəd hazırlayın. Onda `&` onları süzür, `bit_count()` isə sayır.',
          cpp: 'Hər yeri `bitset<256>` kimi saxlayın ki, üst-üstə düşmənin yoxlanması bir `&` olsun.',
        },
        {
          python:
            'Qalan hər gəmi üçün onun bir yerləşməsinin ən çoxu neçə `x` örtdüyünü tapın. Cəm açıq `x` sayından azdırsa, dayanın. Güclə çatırsa, çox az örtən yerləşmələri atın.',
          cpp: 'Tapılan düzülüşlərlə udmaq mümkün olmayan kimi, eləcə də qalan gəmilər açıq `x` hüceyrələrini örtə bilməyən kimi dayanın.',
        },
      ],
    },
  },
  comments: {
    'Print "Game #k", "yes." or "no.", and a blank line.':
      '"Game #k", "yes." və ya "no." və boş sətir çap edin.',
    'A blank line follows each game.': 'Hər oyundan sonra boş sətir gəlir.',
    'A square is x for ship, o for water, or a dot for unknown.':
      'Hüceyrə x (gəmi), o (su) və ya nöqtədir (naməlum).',
    'Print the answer.': 'Cavabı çap edin.',
    "Each ship's squares: so many down, so many to the right.":
      'Hər gəminin hüceyrələri: nə qədər aşağı, nə qədər sağa.',
    'A set of squares, with a bit for each: 16 * row + column.':
      'Hüceyrələr çoxluğu, hərəsinə bir bit: 16 * row + column.',
    "Lay the shape's first square on each free one.": 'Fiqurun ilk hüceyrəsini hər boş hüceyrəyə qoyuruq.',
    'A quarter turn.': '90° dönmə.',
    'A set keeps equal layouts only once.': 'Çoxluq eyni düzülüşləri yalnız bir dəfə saxlayır.',
    'A shot is safe if just one layout has water there.':
      'Hüceyrə yalnız bir düzülüşdə sudursa, zərbə təhlükəsizdir.',
    'A need is a ship to be placed, or a hit to be covered.':
      'Tələb qoyulmalı gəmi və ya örtülməli vurulmuş hüceyrədir.',
    'The ships are numbered from 256, after the squares.': 'Gəmilər hüceyrələrdən sonra, 256-dan nömrələnir.',
    'The need with the fewest options.': 'Variantı ən az olan tələb.',
    'False as soon as the layouts found cannot be won.':
      'Tapılan düzülüşlərlə udmaq mümkün olmayan kimi yalan olur.',
    'The pieces that can lie beside this one.': 'Bununla birlikdə dura bilən yerləşmələr.',
    'Can these ships join the squares that are covered already?':
      'Bu gəmiləri artıq örtülmüş hüceyrələrə qoşmaq olarmı?',
    'Each ship that is left covers four hits at most.': 'Qalan hər gəmi ən çoxu dörd vurulmuş hüceyrə örtür.',
    'Backtracks on the hit or ship with the fewest pieces. Two things make it fast enough for Python.':
      'Ən az yerləşməsi olan tələbdə budaqlanır. Sürəti iki fənd verir.',
    'A set of pieces is one number, with a bit for each. A ship must cover the hits that the others cannot.':
      'Yerləşmələr bit maskasıdır. Gəmi başqalarının örtə bilmədiyini örtür.',
    'For each n, the pieces that cover at least n hits.':
      'Hər n üçün ən azı n vurulmuş hüceyrə örtən yerləşmələr.',
  },
};
