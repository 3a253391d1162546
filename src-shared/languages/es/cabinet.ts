import type { Catalogue } from '../catalogue';

export const cabinet: Catalogue['cabinet'] = {};
