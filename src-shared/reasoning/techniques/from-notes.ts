// What the facts imply by themselves, with no row.
import { sum } from '../../numbers';
import { repeated } from '../clue';
import {
  atLeast,
  atMost,
  leastOf,
  mostOf,
  notIn,
  openSlots,
  placedSlots,
  slotsIn,
  symbolsIn,
} from '../facts';
import { byNotes, type Premise } from '../technique';
import { ceilingsOf, placed, present, strikesOf } from './premises';

export const LAST_PLACE = byNotes('last-place', (known) =>
  symbolsIn(known).flatMap((symbol) => {
    const least = leastOf(known, symbol);
    const slots = least > 0 ? openSlots(known, symbol) : [];
    if (least === 0 || slots.length !== least) return [];
    const because = (): Premise[] => [
      atLeast(symbol, least),
      ...strikesOf(known, symbol),
      { say: 'only-slots-left', symbol, slots },
    ];
    return { facts: placed(symbol, slots), because };
  }),
);

export const ALL_PLACED = byNotes('all-placed', (known) =>
  symbolsIn(known).flatMap((symbol) => {
    const most = mostOf(known, symbol);
    const slots = most === leastOf(known, symbol) ? placedSlots(known, symbol) : [];
    if (most === 0 || slots.length !== most) return [];
    const because = (): Premise[] => [
      atMost(symbol, most),
      ...placed(symbol, slots),
      { say: 'already-in', symbol, slots },
    ];
    const others = slotsIn(known).filter((slot) => !slots.includes(slot));
    return { facts: others.map((slot) => notIn(symbol, slot)), because };
  }),
);

/** The symbols that are known to be there leave only so much room for more. */
export const NO_ROOM = byNotes('no-room', (known) => {
  const there = repeated(symbolsIn(known), (symbol) => leastOf(known, symbol));
  const count = known.open.length - there.length;
  const facts = symbolsIn(known).map((symbol) => atMost(symbol, leastOf(known, symbol) + count));
  return [{ facts, because: () => [...present(there), { say: 'slots-to-spare', count }] }];
});

export const FILLING_UP = byNotes('filling-up', (known) => {
  const spare = sum(known.most) - known.open.length;
  return symbolsIn(known)
    .filter((symbol) => mostOf(known, symbol) > spare)
    .map((symbol) => {
      const needed = mostOf(known, symbol) - spare;
      const others = symbolsIn(known).filter((other) => other !== symbol);
      const because = (): Premise[] => [
        ...ceilingsOf(known, others),
        { say: 'others-fill', symbol, count: known.open.length - needed },
      ];
      return { facts: [atLeast(symbol, needed)], because };
    });
});
