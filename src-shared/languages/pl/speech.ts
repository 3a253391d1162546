import type { Catalogue } from '../catalogue';

export const speech: Catalogue['speech'] = {};
