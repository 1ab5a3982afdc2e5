import { translated } from '../../locales/index.js';
import { az } from './az.js';
import { en } from './en.js';
import { lv } from './lv.js';

export const textsIn = translated({ en, lv, az });
