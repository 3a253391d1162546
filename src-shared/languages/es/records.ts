import type { Catalogue } from '../catalogue';

export const records: Catalogue['records'] = {};
