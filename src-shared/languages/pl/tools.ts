import type { Catalogue } from '../catalogue';

export const tools: Catalogue['tools'] = {};
