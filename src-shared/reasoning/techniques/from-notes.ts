// What the facts imply by themselves, with no row.
import { sum } from '../../numbers';
import { symbolText } from '../../signs';
import { repeated } from '../clue';
import {
  atLeast,
  atMost,
  isIn,
  leastOf,
  mostOf,
  notIn,
  openSlots,
  placedSlots,
  slotsIn,
  symbolsIn,
} from '../facts';
import { bagWords, counted, numberWord, slotList } from '../phrases';
import { byNotes } from '../technique';

export const LAST_PLACE = byNotes(
  { id: 'last-place', nudge: 'Where can a symbol that must be there still go?' },
  (known) =>
    symbolsIn(known).flatMap((symbol) => {
      const least = leastOf(known, symbol);
      const slots = least > 0 ? openSlots(known, symbol) : [];
      if (least === 0 || slots.length !== least) return [];
      return {
        facts: slots.map((slot) => isIn(symbol, slot)),
        because: () =>
          `the code has ${counted(least, symbolText(symbol))}, and only ${slotList(slots)} can hold ${least === 1 ? 'it' : 'them'}`,
      };
    }),
);

export const ALL_PLACED = byNotes(
  { id: 'all-placed', nudge: 'Has any symbol been placed as often as it can be?' },
  (known) =>
    symbolsIn(known).flatMap((symbol) => {
      const most = mostOf(known, symbol);
      const placed = most === leastOf(known, symbol) ? placedSlots(known, symbol) : [];
      if (most === 0 || placed.length !== most) return [];
      return {
        facts: slotsIn(known)
          .filter((slot) => !placed.includes(slot))
          .map((slot) => notIn(symbol, slot)),
        because: () =>
          `the code has only ${counted(most, symbolText(symbol))}, and ${most === 1 ? 'it is' : 'they are'} in ${slotList(placed)}`,
      };
    }),
);

/** The symbols that are known to be there leave only so much room for more. */
export const NO_ROOM = byNotes(
  { id: 'no-room', nudge: 'How many slots do the known symbols leave?' },
  (known) => {
    const there = repeated(symbolsIn(known), (symbol) => leastOf(known, symbol));
    const room = known.open.length - there.length;
    const facts = symbolsIn(known).map((symbol) => atMost(symbol, leastOf(known, symbol) + room));
    const because = (): string =>
      `the code is known to have ${bagWords(there)}, which leaves ${room === 0 ? 'no slot' : counted(room, 'slot')} to spare`;
    return [{ facts, because }];
  },
);

export const FILLING_UP = byNotes(
  { id: 'filling-up', nudge: 'Are there only just enough symbols left?' },
  (known) => {
    const spare = sum(known.most) - known.open.length;
    return symbolsIn(known)
      .filter((symbol) => mostOf(known, symbol) > spare)
      .map((symbol) => {
        const needed = mostOf(known, symbol) - spare;
        return {
          facts: [atLeast(symbol, needed)],
          because: () =>
            `the symbols other than ${symbolText(symbol)} can fill at most ${numberWord(known.open.length - needed)} of the ${counted(known.open.length, 'slot')}`,
        };
      });
  },
);
