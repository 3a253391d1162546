// A code that is higher than a row is so in the first slot in which the two differ.
import type { Order } from '../../engine/score';
import type { AnyClue } from '../clue';
import { holds, notIn, symbolsIn } from '../facts';
import { byRowOf, type Premise } from '../technique';
import { knownOfRow } from './premises';

const hasOrder = (clue: AnyClue): clue is AnyClue & { order: Order } => clue.order !== undefined;

export const HIGH_OR_LOW = byRowOf(hasOrder, 'high-or-low', (known, clue) => {
  const { order, places, index: row } = clue;
  const first = places.find((place) => !holds(known, place));
  if (!first) return [];
  const { symbol, slot } = first;
  const furthest = order === 'higher' ? known.least.length : 1;
  // Unless a later slot can make the difference, this one must.
  const mustDiffer = clue.guess.slice(slot + 1).every((later) => later === furthest);
  const isOut = (other: number): boolean =>
    other === symbol ? mustDiffer : other < symbol === (order === 'higher');
  const hasLaterSlots = slot < places.length - 1;
  const because = (): Premise[] => [
    { say: 'code-lies', row, mark: 'any', order },
    ...knownOfRow(clue, places.slice(0, slot)),
    ...(mustDiffer && hasLaterSlots
      ? [{ say: 'rest-is-furthest', row, symbol: furthest, order } as const]
      : []),
    { say: mustDiffer ? 'slot-beyond' : 'slot-from', symbol, slots: [slot], order },
  ];
  return [
    {
      facts: symbolsIn(known)
        .filter(isOut)
        .map((other) => notIn(other, slot)),
      because,
    },
  ];
});
