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
    intro: 'Məsələləri seçin və çap edin. Eyni ayarlar və toxum həmişə eyni vərəqi verir.',
    count: 'Hər birindən',
    withStatements: 'Tam şərtlərlə başla',
    print: 'Çap et',
    chooseOne: 'Ən azı bir məsələ seçin.',
    ready: (count) => `Vərəqdə ${number(count)} məsələ var.`,
    student: 'Ad, soyad',
    key: 'Cavablar',
  },
};
