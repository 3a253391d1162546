import type { Catalogue } from '../catalogue';

export const review: Catalogue['review'] = {};
