// A model-written Azerbaijani translation of en.ts.
import type { en } from './en.js';

export const az: typeof en = {
  puzzle: 'Məsələ',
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
  spacesDiffer: 'İki sətir yalnız boşluqlarla fərqlənir; onlar burada ␣ ilə göstərilib.',
  switchTo: (title) => `“${title}” kimi yoxla`,
  open: 'Bu məsələni isbatı ilə aç',
  tests: 'Testləri endir',
  problem: 'Kattis və ya DOMjudge üçün məsələ paketini endir',
  stress: 'Proqramın səhv etdiyi girişi avtomatik axtarmaq üçün bu əmri işlədin:',
};
