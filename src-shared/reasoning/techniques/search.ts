import { factWords } from '../phrases';
import type { Technique } from '../technique';

/** The last resort. It takes `wanted` on trust, so those must have been checked against every code. */
export const SEARCH: Technique = {
  name: 'search',
  nudge: 'Only a check of every code gets further.',
  level: 'search',
  find(known, clues, wanted) {
    // A strike is the least that can be given away, and is often enough to get the reasoning going again.
    const fact = wanted.find(({ kind }) => kind === 'not-in') ?? wanted[0];
    if (!fact) return [];
    const words = (): string =>
      `No short argument helps here. Checking every code that fits the rows shows that ${factWords(known, [fact])}.`;
    return [{ clues, facts: [fact], words }];
  },
};
