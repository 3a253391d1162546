// The course, a file to a tape, by the keys in `course/tapes/`, where the rows that the words speak of are.
// `{12}` is drawn as two symbols, and ■ and □ as the exact and the near mark.
// There is room for about 12 characters in a tape's name, 14 in a level's, 33 in an idea, 55 in a tip and 110 in a step.
import type { TapeId, TapeWords } from '../../../course/tape';
import { asking } from './asking';
import { comparing } from './comparing';
import { counting } from './counting';
import { locks } from './locks';
import { marks } from './marks';
import { placing } from './placing';
import { supposing } from './supposing';

export const tapes = {
  marks,
  counting,
  placing,
  comparing,
  supposing,
  asking,
  locks,
} satisfies Record<TapeId, TapeWords>;
