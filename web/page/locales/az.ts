// A model-written Azerbaijani translation of en.ts.
import type { en } from './en.js';

export const az: typeof en = {
  tagline: 'Üç yarış məsələsi: dəqiq həlli və izahı ilə.',
  sections: 'Bölmələr',
  all: 'Hər üçü',
  language: 'Dil',
  theme: 'Tema',
  themes: { auto: 'Avtomatik', light: 'Açıq', dark: 'Tünd' },
  offline: 'Oflayn istifadə üçün səhifəni bir fayl kimi endir',
  credit:
    'Məsələlər Latviya olimpiadasından (“Desu meistari”), USACO 2021 US Open və ACM ICPC SWERC 1996 yarışlarından götürülüb.',
  unknownLink: 'Keçid zədəlidir: onda açıla bilən məsələ yoxdur.',
};
