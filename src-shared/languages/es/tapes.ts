import type { Catalogue } from '../catalogue';

export const tapes: Catalogue['tapes'] = {};
