import type { Catalogue } from '../catalogue';

export const sentences: Catalogue['sentences'] = {};
