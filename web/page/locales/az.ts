// A model-written Azerbaijani translation of en.ts.
import type { en } from './en.js';

export const az: typeof en = {
  purpose: 'Üç yarış məsələsi. İstənilən lövhəni yapışdırın və cavabını alın.',
  startCourse: 'Kursa başla',
  forTeachers: 'Müəllimlər üçün:',
  guide: 'bələdçi',
  exampleLessons: 'Nümunə dərslər (ingiliscə):',
  sections: 'Bölmələr',
  all: 'Hər üçü',
  language: 'Dil',
  theme: 'Tema',
  themes: { auto: 'Avtomatik', light: 'Açıq', dark: 'Tünd' },
  offline: 'Oflayn istifadə üçün səhifəni bir fayl kimi endir',
  lab: {
    title: 'İnternetsiz kompüter otağı üçün endir',
    intro:
      'Bu səhifə, yoxlayıcı və Python olan ZIP arxivi; şəbəkə tələb etmir. Hamısını USB yaddaşa və ya ortaq diskə çıxarın və index.html faylını açın. İçində sizin işiniz yoxdur.',
    withCpp: (megabytes) => `C++ ilə (daha ${megabytes} MB)`,
    noCpp: 'Bu nüsxədə əlavə ediləcək C++ yoxdur.',
    save: (megabytes) => `Arxivi endir (${megabytes} MB)`,
  },
  credit:
    'Məsələlər Latviya olimpiadasından (“Desu meistari”), USACO 2021 US Open və ACM ICPC SWERC 1996 yarışlarından götürülüb.',
  unknownLink: 'Keçid zədəlidir: onda açıla bilən məsələ yoxdur.',
  unrecognised:
    'Bu, üç məsələdən heç birinin girişi deyil. Səhvini görmək üçün onun məsələsini açın və oraya yapışdırın.',
  newRelease: 'Triptych-in yeni versiyası hazırdır.',
  reload: 'Yenilə',
};
