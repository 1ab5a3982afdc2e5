// A model-written Azerbaijani translation of en.ts.
import type { CourseTexts } from '../../../judge/tasks/course.js';

type Mistake = [string, string];

const X_STARTS: Mistake = ['hər oyuna X-in başladığı fərz edilir', 'Amma oyuna O da başlaya bilər.'];
const DRAW: Mistake = ['heç-heçə bitməmiş oyun sayılır', 'Lövhə dolanda da oyun bitir.'];
const PLAYS_ON: Mistake = ['xətt düzələndən sonra oyun davam edir', 'Oyun ilk xətdə bitir.'];

export const az: CourseTexts<'tictactoe'> = {
  input:
    'Doqquz böyük hərfdən ibarət bir sətir: x və o oyununun lövhəsi, sətir-sətir. `X` və `O` oyunçuların işarələri, `T` isə boş hüceyrədir.',
  tasks: {
    count: {
      title: 'İşarələri sayın',
      statement: 'Bir sətirdə əvvəl lövhədə neçə X, sonra neçə O olduğunu çap edin.',
      drawn: 'Ədədlər bir oyunçunun işarələrini sayır.',
      idea: {
        name: 'Sayğac',
        text: 'Başlanğıc kod lövhəni sizin üçün oxuyub. Nəyisə saymaq üçün dəyişənə 0 verin, hərfləri bir-bir keçin və axtardığınıza hər rast gələndə 1 əlavə edin. Yalnız cavabı çap edin: yoxlayıcı onu öz cavabı ilə müqayisə edir.',
      },
      hints: [
        'İki sayğac lazımdır: biri X, biri O üçün.',
        '`board` üzərindən `for` dövrü ilə keçin və hər oyunçu üçün bir `if` yazın. `T` heç birinə sayılmır.',
        {
          python:
            'Dövrün içində yox, ondan sonra `print(crosses, noughts)` yazın. Bu, ədədlərin arasına boşluq qoyur.',
          cpp: 'Dövrün içində yox, ondan sonra `cout << crosses << " " << noughts;` yazın.',
        },
      ],
      mistakes: {
        'o-first': ['əvvəl O işarələrinin sayı gəlir', 'Əvvəl X işarələrinin sayını çap edin.'],
        'empty-is-o': ['boş hüceyrələr O kimi sayılır', '`T` heç bir oyunçuya aid deyil.'],
        'skips-last': ['son hüceyrə buraxılır', 'Hüceyrələr 0-dan 8-ə qədər nömrələnir.'],
      },
    },
    lines: {
      title: 'Bir xətdə üç işarə',
      statement:
        'Kimin bir sətirdə, sütunda və ya diaqonalda üç işarəsi var? `X`, `O`, `both` (hər ikisi) və ya `none` (heç biri) çap edin. Lövhə həqiqi oyundan olmaya da bilər.',
      drawn: 'İşarələnmiş hüceyrələr bir xətdədir.',
      idea: {
        name: 'Cədvəl və funksiya',
        text: 'Hüceyrələri sətir-sətir 0-dan 8-ə qədər nömrələyin. Onda xətt üç ədəddir, məsələn, 0, 3, 6. Bütün xətləri siyahıda saxlasanız, bir dövr hamısını yoxlayar. Bu dövrü funksiyaya qoysanız, onu hər oyunçu üçün çağıra bilərsiniz.',
      },
      hints: [
        'Səkkiz xətt var: üç sətir, üç sütun və iki diaqonal. Nömrələnmiş lövhəni çəkin və onları yazın.',
        '`count_lines(board, player)` funksiyasını yazın. O, hər üç hüceyrəsində `player` olan xətləri sayır. Sonrakı tapşırıqlarda yenə lazım olacaq.',
        'Onu X və O üçün çağırın. Əvvəlcə `both` halını, yalnız sonra `X`, `O` və `none` hallarını yoxlayın.',
      ],
      mistakes: {
        'one-diagonal': ['bir diaqonal buraxılır', '2, 4 və 6 hüceyrələri də xətdir.'],
        'no-diagonals': ['diaqonallar buraxılır', 'Səkkiz xətt var.'],
        'rows-only': ['yalnız sətirlər yoxlanılır', 'Sütunlar və diaqonallar da xətdir.'],
        'never-both': ['hər ikisinin xətti olanda `X` çap edilir', 'Əvvəlcə `both` halını yoxlayın.'],
      },
    },
    threats: {
      title: 'Udan gedişlər',
      statement:
        'X qoyulsa, üç X-dən ibarət xətti tamamlayacaq neçə boş hüceyrə olduğunu çap edin. Hüceyrə iki xətti tamamlasa da, bir dəfə sayılır.',
      drawn: 'İşarələnmiş hüceyrəyə qoyulan X xətti tamamlayar.',
      idea: {
        name: 'Hər gedişi sınayın və geri alın',
        text: 'Hansı hüceyrələrin udduğunu düşünüb tapmaq lazım deyil. Boş hüceyrəyə X qoyun, lövhəyə baxın və növbətini sınamazdan əvvəl hüceyrəni yenə boşaldın.',
      },
      hints: [
        'Dövrlə 0-dan 8-ə qədər hüceyrələri keçin və `T` olmayanları ötürün.',
        'X-in artıq xətti ola bilər. Ona görə xətlərini gedişdən əvvəl və sonra sayın: say artıbsa, hüceyrə xətti tamamlayır.',
        'Bunu hüceyrələri qaytaran `winning_squares(board, player)` funksiyası kimi yazın və onların sayını çap edin. Tam məsələdə o, hər iki oyunçu üçün lazımdır.',
      ],
      mistakes: {
        'counts-lines': ['hüceyrələr yox, xətlər sayılır', 'İki xətti tamamlayan hüceyrə bir dəfə sayılır.'],
        'any-line': ['əvvəldən olan X xəttinə görə hər hüceyrə sayılır', 'Gediş yeni xətt yaratmalıdır.'],
        'no-undo': ['gediş geri alınmır', 'Növbətini sınamazdan əvvəl hüceyrəni yenə boşaldın.'],
        'writes-over-o': ['içində O olan hüceyrələrdə də X sınanır', 'Yalnız `T` boşdur.'],
      },
    },
    status: {
      title: 'Belə ola bilərmi?',
      statement:
        'Oyunçular növbə ilə oynayır və istəniləni başlaya bilər. Oyun üç işarəli ilk xətdə və ya lövhə dolanda bitir. Heç bir oyun bu lövhəyə gələ bilmirsə, `invalid`, oyun onunla bitirsə, `finished`, əks halda `unfinished` çap edin.',
      idea: {
        name: 'Hallara ayırma',
        text: 'Lövhənin mümkünsüz olduğu halları sadalayın və əvvəlcə onları, hərəsini bir `if` ilə yoxlayın. Hamısından keçən lövhə həqiqi mövqedir; oyunun bitib-bitmədiyini yalnız bundan sonra soruşun. Funksiya kömək edir, çünki `return` onu dərhal bitirir.',
      },
      hints: [
        'Dörd şeyi bilməlisiniz: neçə X var, neçə O var, X-in xətti varmı, O-nun xətti varmı.',
        'Növbə ilə oynayanda heç kim bir işarədən çox irəli düşmür. Oyun ilk xətdə dayandığı üçün hər ikisinin xətti ola bilməz.',
        'Son gedişi qalib edib, deməli, onun işarələri rəqibinkindən az ola bilməz. Düzgün lövhədə xətt varsa və ya `T` yoxdursa, oyun bitib.',
      ],
      mistakes: {
        'x-starts': X_STARTS,
        'two-winners': ['hər iki oyunçunun xətti olmasına yol verilir', 'Oyun ilk xətdə bitir.'],
        'move-after-win': ['uduzan qələbədən sonra gediş edə bilir', 'Qalibin işarələri az ola bilməz.'],
        'draw-not-over': DRAW,
      },
    },
    games: {
      title: 'Oyunları sayın',
      statement:
        'Lövhədə bitmiş oyunun mövqeyi var. Neçə oyunun bu mövqedə bitdiyini çap edin. Oyun gedişlərin ardıcıllığıdır: oyunçular növbə ilə oynayır, istəniləni başlaya bilər və oyun üç işarəli ilk xətdə dayanır.',
      inProof:
        'Bu tapşırıqda bütün oyunlar sayılır. Aşağıda bu, hər cütün ikinci ədədidir, məsələn, 4/12 cütündə 12.',
      idea: {
        name: 'Rekursiya',
        text: 'Funksiya özünü çağıra bilər. Hər hansı lövhədən başlayan oyunları saymaq üçün hər növbəti gedişi sınayın, yeni lövhədən neçə oyun olduğunu eyni funksiyadan soruşun, bunu cəmə əlavə edin və gedişi geri alın. Funksiyanın özünü daha çağırmadığı bir hal olmalıdır. Nümunə üç lampanı neçə ardıcıllıqla yandırmağın mümkün olduğunu sayır.',
      },
      hints: [
        'Girişi `goal` kimi saxlayın və boş lövhədən başlayın. Oyunçu yalnız `goal` lövhəsində öz işarəsi olan boş hüceyrəyə gedə bilər.',
        '`count_games(board, player, other)` yazın. `board` ilə `goal` eynidirsə, 1 qaytarın. Eyni deyilsə və kiminsə xətti varsa, oyun tez bitib: 0 qaytarın.',
        'Əks halda, icazəli hər hüceyrə üçün: işarəni ora qoyun, `count_games(board, other, player)` nəticəsini əlavə edin və hüceyrəni yenə boşaldın. Funksiyanı bir dəfə X, bir dəfə O başlamaqla çağırın və nəticələri toplayın.',
      ],
      mistakes: {
        'x-starts': X_STARTS,
        'plays-on': PLAYS_ON,
        'no-undo': ['gediş geri alınmır', 'Çağırış qayıdandan sonra hüceyrəni yenə boşaldın.'],
      },
    },
    whole: {
      title: 'Tam məsələ',
      statement: 'Əvvəlki tapşırıqlarınızı yarışın öz məsələsini həll edən bir proqramda birləşdirin.',
      idea: {
        name: 'Budaqların kəsilməsi',
        text: 'Rekursiyanız bütün oyunları gəzir. Yalnız ustalıqla oynanılanları saymaq üçün qələbəni qaçıran hər gedişi rədd edin. Onda ondan sonra gələcək bütün oyunlar ağacdan kəsilən budaq kimi birdən atılır.',
      },
      hints: [
        'Əvvəlcə “Belə ola bilərmi?” tapşırığındakı hallarla cümləni seçin. İndi girişin uzunluğu səhv ola və ya onda başqa hərflər ola bilər; onda giriş düzgün deyil.',
        '`count_games` funksiyasında dövrdən əvvəl növbəsi çatan oyunçunun dərhal udacağı hüceyrələri tapın. İstənilən boş hüceyrə sayılır, `goal` lövhəsində boş qalan da.',
        'Belə hüceyrələr varsa, qalan bütün gedişləri ötürün. Yoxdursa, hər gedişə icazə var. Say 0 olanda da digər saylar kimi çap edilir.',
      ],
      mistakes: {
        'x-starts': X_STARTS,
        'counts-x-starts': X_STARTS,
        'all-games': ['bütün oyunlar sayılır', 'Kiminsə qələbəni qaçırdığı oyun ustalıqla oynanılmayıb.'],
        'every-order': [
          'işarələrin hər ardıcıllığı sayılır',
          'Bəzi ardıcıllıqlarda xətt tez yaranır, bəzilərində isə kimsə qələbəni qaçırır. Hər birini gediş-gediş oynayın.',
        ],
        'must-block': [
          'oyunçu rəqibin qarşısını almağa məcbur edilir',
          'Usta oyunçu qələbəni götürməlidir, amma rəqibin qarşısını almaya bilər.',
        ],
        'own-squares-only': [
          'qələbə yalnız sonda oyunçuya məxsus olan hüceyrələrdə axtarılır',
          'İstənilən boş hüceyrə sayılır.',
        ],
        'plays-on': PLAYS_ON,
        'zero-is-invalid': ['ustalıqla oynanılan oyunu olmayan mövqe səhv sayılır', 'Onun sayı 0-dır.'],
        'draw-not-over': DRAW,
      },
    },
    fast: {
      title: 'Sürətləndirin',
      statement:
        'Böyük testlərdən də keçin. Lövhə o qədər kiçikdir ki, düzgün proqramların çoxu artıq keçir.',
      idea: {
        name: 'Memoizasiya',
        text: 'Gedişlərin müxtəlif ardıcıllıqları eyni mövqeyə gətirir və onun davamı hər dəfə eynidir. Ona görə hər mövqenin sayını cədvəldə saxlayın və mövqe təkrarlananda oradan götürün.',
      },
      hints: [
        'Yalnız girişdə olan işarələri sınayın. Bütün x və o oyunlarını oynamaq qat-qat çox işdir.',
        {
          python:
            'Lüğət (dict) belə cədvəldir. Siyahı onun açarı ola bilməz, `"".join(board)` isə ola bilər.',
          cpp: '`map<string, int>` belə cədvəldir, açarı lövhədir.',
        },
        '`count_games` funksiyasının əvvəlində cədvələ baxın, nəticəni qaytarmazdan dərhal əvvəl isə ora yazın. Hər iki başlayanı sınayırsınızsa, növbəsi çatan oyunçu da açara daxil olmalıdır.',
      ],
    },
  },
  comments: {
    'The board, row by row: X, O, or T for empty.': 'Lövhə, sətir-sətir: X, O və ya boş hüceyrə üçün T.',
    'Print the answer.': 'Cavabı çap edin.',
    'The three answers. Print the last as: printf(FINISHED, games);':
      'Üç cavab. Sonuncunu belə çap edin: printf(FINISHED, games);',
    'The three answers. Print the last as: print(FINISHED % games)':
      'Üç cavab. Sonuncunu belə çap edin: print(FINISHED % games)',
    'The eight lines, by the numbers of their squares.': 'Səkkiz xətt, hüceyrələrinin nömrələri ilə.',
    'Try the move, look, and take it back.': 'Gedişi sınayırıq, baxırıq və geri alırıq.',
    'The winner moved last, and so cannot be behind.': 'Son gedişi qalib edib, deməli, geridə ola bilməz.',
    'For each position met so far, its masterly games.':
      'Rast gəlinən hər mövqe üçün ustalıqla oynanılan oyunlar.',
    'The masterly games from this board to the goal.':
      'Bu lövhədən hədəfə qədər ustalıqla oynanılan oyunlar.',
    'Whoever has more marks started, or else the loser.': 'İşarəsi çox olan başlayıb; bərabərdirsə, uduzan.',
    'The games from this board to the goal, with player to move.':
      'Bu lövhədən hədəfə qədər oyunlar; gedişi player edir.',
    'Either player may start.': 'İstənilən oyunçu başlaya bilər.',
  },
};
