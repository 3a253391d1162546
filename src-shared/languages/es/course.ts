import type { Catalogue } from '../catalogue';

export const course: Catalogue['course'] = {};
