import { ofKind, type Fact } from '../facts';
import { factWords } from '../phrases';
import type { Technique } from '../technique';

/** The last resort. It takes `wanted` on trust, so those must have been checked against every code. */
export const SEARCH: Technique = {
  id: 'search',
  difficulty: 'search',
  find(known, clues, wanted) {
    // Reveal only one symbol's strikes, which is often enough to get the player going again.
    const strikes = ofKind(wanted, 'not-in');
    const [first] = [...strikes, ...wanted];
    if (!first) return [];
    const ofFirst = strikes.filter(({ symbol }) => symbol === first.symbol);
    const words = (told: readonly Fact[]): string =>
      `No short argument helps here. Checking every code that fits the rows shows that ${factWords(known, told)}.`;
    const nudge = 'Only a check of every code gets further.';
    return [{ clues, facts: ofFirst.length > 0 ? ofFirst : [first], nudge, words }];
  },
};
