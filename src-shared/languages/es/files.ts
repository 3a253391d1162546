import type { Catalogue } from '../catalogue';

export const files: Catalogue['files'] = {};
