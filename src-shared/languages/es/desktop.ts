import type { Catalogue } from '../catalogue';

export const desktop: Catalogue['desktop'] = {};
