// Players are stored and tallied under names that never change. These are the names that are shown.
import { rivalNamed } from '../../src-shared/games/contest-standing';
import { DEFAULT_TERMS, nameAt, type Seat } from '../../src-shared/games/duel';
import type { DuelTerms } from '../../src-shared/games/game';
import { say } from './say';

export function shownName(stored: string): string {
  const robot = rivalNamed(stored);
  if (robot) return say.rivals.names[robot];
  const [first, second] = DEFAULT_TERMS.initials;
  if (stored === first) return say.duel.unnamed.first;
  return stored === second ? say.duel.unnamed.second : stored;
}

export const shownNameAt = (terms: DuelTerms, seat: Seat): string => shownName(nameAt(terms, seat));

/** Initials that were only confirmed stay as they were stored, so that the player keeps their tally. */
export const storedInitials = (entered: string, before: string): string =>
  entered === shownName(before) ? before : entered;
