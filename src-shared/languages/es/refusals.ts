import type { Catalogue } from '../catalogue';

export const refusals: Catalogue['refusals'] = {};
