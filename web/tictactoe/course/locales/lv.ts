// A model-written Latvian translation of en.ts.
import type { CourseTexts } from '../../../judge/tasks/course.js';

type Mistake = [string, string];

const X_STARTS: Mistake = ['tiek pieņemts, ka katru spēli sāk X', 'Bet sākt drīkst arī O.'];
const DRAW: Mistake = ['neizšķirts tiek uzskatīts par nepabeigtu spēli', 'Arī pilns laukums beidz spēli.'];
const PLAYS_ON: Mistake = ['spēle turpinās arī pēc izveidotas līnijas', 'Spēle beidzas ar pirmo līniju.'];

export const lv: CourseTexts<'tictactoe'> = {
  input:
    'Viena rinda ar deviņiem lielajiem burtiem: desu laukums pa rindām. `X` un `O` ir spēlētāju zīmes, bet `T` ir tukša rūtiņa.',
  tasks: {
    count: {
      title: 'Saskaiti zīmes',
      statement: 'Vienā rindā izvadi, cik laukumā ir X un pēc tam cik ir O.',
      drawn: 'Skaitļi numurē viena spēlētāja zīmes.',
      idea: {
        name: 'Skaitītājs',
        text: 'Sākuma kods laukumu jau ir nolasījis. Lai kaut ko saskaitītu, piešķir mainīgajam 0, ej cauri burtiem un pieskaiti 1 ikreiz, kad sastopi meklēto. Izvadi tikai atbildi: testētājs to salīdzina ar savējo.',
      },
      hints: [
        'Vajag divus skaitītājus: vienu X, otru O.',
        'Ej cauri `board` ar ciklu `for` un katram spēlētājam lieto vienu `if`. `T` neskaitās nevienam.',
        {
          python:
            'Pēc cikla, nevis tā iekšpusē, raksti `print(crosses, noughts)`. Tā starp skaitļiem būs atstarpe.',
          cpp: 'Pēc cikla, nevis tā iekšpusē, raksti `cout << crosses << " " << noughts;`.',
        },
      ],
      mistakes: {
        'o-first': ['vispirms tiek izvadīts O skaits', 'Vispirms izvadi X skaitu.'],
        'empty-is-o': ['tukšās rūtiņas tiek skaitītas kā O', '`T` nepieder nevienam spēlētājam.'],
        'skips-last': ['pēdējā rūtiņa tiek izlaista', 'Rūtiņu numuri ir no 0 līdz 8.'],
      },
    },
    lines: {
      title: 'Trīs vienā līnijā',
      statement:
        'Kuram ir trīs zīmes vienā rindā, kolonnā vai diagonālē? Izvadi `X`, `O`, `both` (abiem) vai `none` (nevienam). Laukums var arī nebūt no īstas spēles.',
      drawn: 'Atzīmētās rūtiņas ir vienā līnijā.',
      idea: {
        name: 'Tabula un funkcija',
        text: 'Sanumurē rūtiņas pa rindām no 0 līdz 8. Tad līnija ir trīs skaitļi, piemēram, 0, 3, 6. Glabā visas līnijas sarakstā, un viens cikls pārbaudīs tās visas. Ieliec šo ciklu funkcijā, un varēsi to izsaukt katram spēlētājam.',
      },
      hints: [
        'Ir astoņas līnijas: trīs rindas, trīs kolonnas un divas diagonāles. Uzzīmē sanumurētu laukumu un pieraksti tās.',
        'Uzraksti funkciju `count_lines(board, player)`. Tā saskaita līnijas, kuru visās trīs rūtiņās ir `player`. Tā noderēs arī nākamajos uzdevumos.',
        'Izsauc to gan X, gan O. Vispirms pārbaudi `both` un tikai tad `X`, `O` un `none`.',
      ],
      mistakes: {
        'one-diagonal': ['viena diagonāle ir izlaista', 'Arī rūtiņas 2, 4 un 6 ir līnija.'],
        'no-diagonals': ['diagonāles ir izlaistas', 'Ir astoņas līnijas.'],
        'rows-only': ['tiek pārbaudītas tikai rindas', 'Arī kolonnas un diagonāles ir līnijas.'],
        'never-both': ['tiek izvadīts `X`, kad līnija ir abiem', 'Vispirms pārbaudi `both`.'],
      },
    },
    threats: {
      title: 'Uzvaras gājieni',
      statement:
        'Izvadi, cik ir tukšu rūtiņu, kurās ielikts X pabeigtu līniju no trim X. Rūtiņu skaita vienreiz, pat ja tā pabeidz divas līnijas.',
      drawn: 'X atzīmētajā rūtiņā pabeigtu līniju.',
      idea: {
        name: 'Izmēģini katru gājienu un atsauc to',
        text: 'Nav jāizdomā, kuras rūtiņas dod uzvaru. Ieliec X tukšā rūtiņā, apskati laukumu un atkal iztukšo rūtiņu, pirms mēģini nākamo.',
      },
      hints: [
        'Ciklā ej cauri rūtiņām no 0 līdz 8 un izlaid tās, kurās nav `T`.',
        'Spēlētājam X līnija jau var būt. Tāpēc saskaiti tā līnijas pirms un pēc gājiena: rūtiņa pabeidz līniju, ja skaits ir pieaudzis.',
        'Uzraksti to kā funkciju `winning_squares(board, player)`, kas atgriež rūtiņas, un izvadi to skaitu. Pilnajā uzdevumā tā būs vajadzīga abiem spēlētājiem.',
      ],
      mistakes: {
        'counts-lines': [
          'tiek skaitītas līnijas, nevis rūtiņas',
          'Rūtiņu, kas pabeidz divas līnijas, skaita vienreiz.',
        ],
        'any-line': [
          'jau esošas X līnijas dēļ tiek ieskaitīta katra rūtiņa',
          'Gājienam jāizveido jauna līnija.',
        ],
        'no-undo': ['gājiens netiek atsaukts', 'Iztukšo rūtiņu, pirms mēģini nākamo.'],
        'writes-over-o': ['X tiek likts arī rūtiņās, kurās ir O', 'Tukša ir tikai rūtiņa ar `T`.'],
      },
    },
    status: {
      title: 'Vai tā var būt?',
      statement:
        'Spēlētāji iet pārmaiņus, un sākt drīkst jebkurš. Spēle beidzas ar pirmo līniju no trim zīmēm vai tad, kad laukums ir pilns. Izvadi `invalid`, ja šāds laukums nevar rasties nevienā spēlē, `finished`, ja spēle ar to beidzas, bet citādi `unfinished`.',
      idea: {
        name: 'Gadījumu šķirošana',
        text: 'Uzskaiti veidus, kā laukums var būt neiespējams, un pārbaudi tos vispirms, katru ar savu `if`. Kas iztur visas pārbaudes, ir īsta pozīcija, un tikai tad jautā, vai spēle ir beigusies. Noder funkcija, jo `return` to uzreiz beidz.',
      },
      hints: [
        'Jāzina četras lietas: cik ir X, cik ir O, vai X ir līnija un vai tā ir O.',
        'Ejot pārmaiņus, nevienam nevar būt pārsvars, lielāks par vienu zīmi. Un spēle apstājas pie pirmās līnijas, tāpēc līnija nevar būt abiem.',
        'Uzvarētājs gāja pēdējais, tāpēc tam nevar būt mazāk zīmju nekā pretiniekam. Korektā laukumā spēle ir pabeigta, ja tajā ir līnija vai nav neviena `T`.',
      ],
      mistakes: {
        'x-starts': X_STARTS,
        'two-winners': ['līnija drīkst būt abiem spēlētājiem', 'Spēle beidzas ar pirmo līniju.'],
        'move-after-win': ['zaudētājs drīkst iet pēc uzvaras', 'Uzvarētājam nevar būt mazāk zīmju.'],
        'draw-not-over': DRAW,
      },
    },
    games: {
      title: 'Saskaiti spēles',
      statement:
        'Laukumā ir pabeigtas spēles pozīcija. Izvadi, cik spēļu tajā beidzas. Spēle ir gājienu secība: spēlētāji iet pārmaiņus, sākt drīkst jebkurš, un tā apstājas pie pirmās līnijas no trim zīmēm.',
      inProof:
        'Šajā uzdevumā skaita visas spēles. Zemāk tas ir katra pāra otrais skaitlis, piemēram, 12 pārī 4/12.',
      idea: {
        name: 'Rekursija',
        text: 'Funkcija drīkst izsaukt pati sevi. Lai saskaitītu spēles no kāda laukuma, izmēģini katru nākamo gājienu, pajautā tai pašai funkcijai, cik spēļu ir no jaunā laukuma, pieskaiti šo skaitu un atsauc gājienu. Vajag gadījumu, kurā funkcija sevi vairs neizsauc. Piemērs saskaita, cik secībās var iedegt trīs lampas.',
      },
      hints: [
        'Glabā ievadīto laukumu kā `goal` un sāc no tukša. Spēlētājs drīkst iet tikai tukšā rūtiņā, kurā laukumā `goal` ir viņa zīme.',
        'Uzraksti `count_games(board, player, other)`. Ja `board` sakrīt ar `goal`, atgriez 1. Ja nesakrīt un kādam ir līnija, spēle beigusies par agru: atgriez 0.',
        'Citādi katrai atļautajai rūtiņai: ieliec tajā zīmi, pieskaiti `count_games(board, other, player)` un rūtiņu atkal iztukšo. Izsauc funkciju vienreiz, kad sāk X, un vienreiz, kad sāk O, un abus rezultātus saskaiti.',
      ],
      mistakes: {
        'x-starts': X_STARTS,
        'plays-on': PLAYS_ON,
        'no-undo': ['gājiens netiek atsaukts', 'Pēc izsaukuma rūtiņu atkal iztukšo.'],
      },
    },
    whole: {
      title: 'Pilnais uzdevums',
      statement: 'Apvieno iepriekšējos uzdevumus vienā programmā, kas risina īsto sacensību uzdevumu.',
      idea: {
        name: 'Zaru atciršana',
        text: 'Tava rekursija iziet cauri visām spēlēm. Lai skaitītu tikai meistarīgās, noraidi katru gājienu, kas palaiž garām uzvaru. Tad visas spēles, kas tam sekotu, atkrīt uzreiz kā kokam nocirsts zars.',
      },
      hints: [
        'Vispirms izvēlies izvadāmo teikumu, lietojot gadījumus no uzdevuma “Vai tā var būt?”. Tagad ievaddatos var būt arī nepareizs garums vai citi burti, un tad tie nav korekti.',
        'Funkcijā `count_games` pirms cikla atrodi rūtiņas, kurās spēlētājs, kam ir gājiens, uzreiz uzvarētu. Der jebkura tukša rūtiņa, arī tāda, kas laukumā `goal` paliek tukša.',
        'Ja tādas rūtiņas ir, izlaid visus pārējos gājienus. Ja to nav, atļauts ir katrs gājiens. Skaitu 0 izvada tāpat kā jebkuru citu.',
      ],
      mistakes: {
        'x-starts': X_STARTS,
        'counts-x-starts': X_STARTS,
        'all-games': ['tiek skaitītas visas spēles', 'Spēle, kurā kāds palaiž garām uzvaru, nav meistarīga.'],
        'every-order': [
          'tiek skaitītas visas zīmju secības',
          'Dažās secībās līnija rodas par agru, bet citās kāds palaiž garām uzvaru. Izspēlē katru gājienu pa gājienam.',
        ],
        'must-block': [
          'spēlētājam tiek prasīts bloķēt',
          'Meistaram uzvara ir jāpaņem, bet pretinieks nav jābloķē.',
        ],
        'own-squares-only': [
          'uzvara tiek meklēta tikai rūtiņās, kas spēlētājam ir beigās',
          'Der jebkura tukša rūtiņa.',
        ],
        'plays-on': PLAYS_ON,
        'zero-is-invalid': ['pozīcija bez meistarīgām spēlēm tiek saukta par nekorektu', 'Tās skaits ir 0.'],
        'draw-not-over': DRAW,
      },
    },
    fast: {
      title: 'Padari to ātru',
      statement: 'Izturi arī lielos testus. Laukums ir tik mazs, ka vairums pareizo programmu tos jau iztur.',
      idea: {
        name: 'Memoizācija',
        text: 'Dažādas gājienu secības noved vienā pozīcijā, un tās turpinājums katru reizi ir tas pats. Tāpēc glabā katras pozīcijas skaitu tabulā un nolasi to, kad pozīcija atkārtojas.',
      },
      hints: [
        'Mēģini tikai tās zīmes, kas ir ievaddatos. Izspēlēt visas desu spēles ir daudz lielāks darbs.',
        {
          python: 'Šāda tabula ir vārdnīca (dict). Saraksts nevar būt tās atslēga, bet `"".join(board)` var.',
          cpp: 'Šāda tabula ir `map<string, int>`, kuras atslēga ir laukums.',
        },
        'Ieskaties tabulā funkcijas `count_games` sākumā un ieraksti tajā tieši pirms rezultāta atgriešanas. Ja mēģini abus sācējus, atslēgā jābūt arī spēlētājam, kam ir gājiens.',
      ],
    },
  },
  comments: {
    'The board, row by row: X, O, or T for empty.': 'Laukums pa rindām: X, O vai T (tukša rūtiņa).',
    'Print the answer.': 'Izvadi atbildi.',
    'The three answers. Print the last as: printf(FINISHED, games);':
      'Trīs atbildes. Pēdējo izvadi šādi: printf(FINISHED, games);',
    'The three answers. Print the last as: print(FINISHED % games)':
      'Trīs atbildes. Pēdējo izvadi šādi: print(FINISHED % games)',
    'The eight lines, by the numbers of their squares.': 'Astoņas līnijas, pēc to rūtiņu numuriem.',
    'Try the move, look, and take it back.': 'Izmēģina gājienu, apskata laukumu un atsauc to.',
    'The winner moved last, and so cannot be behind.': 'Uzvarētājs gāja pēdējais, tāpēc nevar atpalikt.',
    'For each position met so far, its masterly games.':
      'Katrai jau sastaptajai pozīcijai: tās meistarīgās spēles.',
    'The masterly games from this board to the goal.': 'Meistarīgās spēles no šī laukuma līdz mērķim.',
    'Whoever has more marks started, or else the loser.':
      'Sāka tas, kam vairāk zīmju; ja vienādi, tad zaudētājs.',
    'The games from this board to the goal, with player to move.':
      'Spēles no šī laukuma līdz mērķim, ja jāiet player.',
    'Either player may start.': 'Sākt drīkst jebkurš spēlētājs.',
  },
};
