import type { Catalogue } from '../catalogue';

export const rivals: Catalogue['rivals'] = {};
