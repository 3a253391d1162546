import type { Catalogue } from '../catalogue';

export const results: Catalogue['results'] = {};
