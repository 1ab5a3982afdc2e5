import type { Grid } from '../board/grid.js';
import { boardOf } from './format.js';

const PROTOCOLS =
  'XOTTXTTTO XTXTXTXTO XXXOOTTTT XXXTTTOOO XXXOOTOOT OXTTOXXTO OOOXXTXTT OOXOXTXTX XOXOXOXOX OXOXXTOXO';

export const levels: Grid[] = PROTOCOLS.split(' ').map((protocol) => boardOf([...protocol]));
