import type { Catalogue } from '../catalogue';

export const duel: Catalogue['duel'] = {
  unnamed: { first: 'GR1', second: 'GR2' },
};
