import type { Catalogue } from '../catalogue';

export const duel: Catalogue['duel'] = {};
