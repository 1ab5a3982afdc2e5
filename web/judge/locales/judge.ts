// Apart from index.ts, so that these texts are fetched with the judge and not with the page.
import { translated } from '../../locales/index.js';
import { azJudge } from './az.js';
import { enJudge } from './en.js';
import { lvJudge } from './lv.js';

export const judgeTextsIn = translated({ en: enJudge, lv: lvJudge, az: azJudge });
