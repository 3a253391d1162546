import type { Catalogue } from '../catalogue';

export const duel: Catalogue['duel'] = {
  unnamed: { first: 'JU1', second: 'JU2' },
};
