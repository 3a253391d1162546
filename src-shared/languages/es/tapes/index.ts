import type { Catalogue } from '../../catalogue';
import { asking } from './asking';
import { comparing } from './comparing';
import { counting } from './counting';
import { locks } from './locks';
import { marks } from './marks';
import { placing } from './placing';
import { supposing } from './supposing';

export const tapes: Catalogue['tapes'] = {
  marks,
  counting,
  placing,
  comparing,
  supposing,
  asking,
  locks,
};
