import type { Catalogue } from '../catalogue';

export const gameCodes: Catalogue['gameCodes'] = {};
