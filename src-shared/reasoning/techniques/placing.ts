// What the kinds of a row's marks say of where symbols are.
import { EXACT, NEAR, symbolText } from '../../signs';
import { copiesOf, possiblePlaces, sureMarks, type Clue } from '../clue';
import {
  atMost,
  isIn,
  isOpen,
  leastOf,
  mostOf,
  notIn,
  opposite,
  slotsIn,
  type Facts,
} from '../facts';
import { counted, rowName, slotList } from '../phrases';
import { byRow, type Argument } from '../technique';

export const NONE_IN_PLACE = byRow(
  { id: 'none-in-place', nudge: `What does it mean to earn no ${EXACT}?` },
  (_, clue) => {
    if (clue.exact > 0) return [];
    const facts = clue.places.map(opposite);
    const because = (): string =>
      `${rowName(clue)} has no ${EXACT}: none of its symbols is in the right slot`;
    return [{ facts, because }];
  },
);

export const MUST_BE_EXACT = byRow(
  { id: 'must-be-exact', nudge: `By your notes, which of its slots can have earned ${EXACT}s?` },
  (known, clue) => {
    const possible = possiblePlaces(known, clue);
    if (possible.length !== clue.exact) return [];
    const slots = (): string => slotList(possible.map(({ slot }) => slot));
    const because = (): string =>
      `${rowName(clue)} has ${counted(clue.exact, EXACT)}, and by the notes only ${slots()} can have earned ${clue.exact === 1 ? 'it' : 'them'}`;
    return [{ facts: possible, because }];
  },
);

/** In a row with no near mark, each symbol is either in the right slot or not in the code. */
function inPlaceOrAbsent(known: Facts, clue: Clue, symbol: number): Argument[] {
  const name = symbolText(symbol);
  const copies = copiesOf(clue, symbol);
  const tried = slotsIn(known).filter((slot) => clue.guess[slot] === symbol);
  const open = tried.filter((slot) => isOpen(known, symbol, slot));
  const hasNoNear = (): string => `${rowName(clue)} has no ${NEAR}`;

  if (open.length === 0) {
    const because = (): string =>
      `${name} is not in ${slotList(tried, 'or')}, so anywhere else it would earn a ${NEAR}, but ${hasNoNear()}`;
    return [{ facts: [atMost(symbol, 0)], because }];
  }

  const made: Argument[] = [];
  if (sureMarks(known, clue, symbol) === open.length) {
    const hasMore = leastOf(known, symbol) > open.length;
    made.push({
      facts: open.map((slot) => isIn(symbol, slot)),
      because: () =>
        `the code is known to have ${hasMore ? 'at least ' : ''}${counted(open.length, name)}, and ${hasNoNear()}, so ${open.length === 1 ? `that ${name}` : `those ${name}s`} must have earned ${counted(open.length, EXACT)}`,
    });
  }
  // A copy elsewhere earns nothing only if every copy in the row is exact already.
  const hasSpareCopy = Math.min(open.length, clue.exact) < copies;
  if (hasSpareCopy || mostOf(known, symbol) <= copies) {
    const doubt = (): string => {
      if (!hasSpareCopy)
        return `${rowName(clue)} tried ${counted(copies, name)} and the code has no more than that`;
      const closed = tried.filter((slot) => !open.includes(slot));
      return closed.length > 0
        ? `${name} is not in ${slotList(closed, 'or')}`
        : `${rowName(clue)} has ${counted(copies, name)} but only ${counted(clue.exact, EXACT)}, which leaves one of its ${name}s out of place`;
    };
    const because = (): string =>
      `${doubt()}, so any ${name} outside ${slotList(tried)} would earn a ${NEAR}, and ${hasNoNear()}`;
    made.push({
      facts: slotsIn(known)
        .filter((slot) => !tried.includes(slot))
        .map((slot) => notIn(symbol, slot)),
      because,
    });
  }
  return made;
}

export const NOTHING_NEAR = byRow(
  { id: 'nothing-near', nudge: `What does it mean to earn no ${NEAR}?` },
  (known, clue) =>
    clue.near > 0 ? [] : clue.symbols.flatMap((symbol) => inPlaceOrAbsent(known, clue, symbol)),
);
