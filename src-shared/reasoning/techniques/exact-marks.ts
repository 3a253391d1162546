// Where near marks do not show, exact marks have to say which symbols there are too.
import { hasExact, isScored, type AnyClue, type ExactClue } from '../clue';
import { atLeast, atMost, notIn, slotsIn, symbolsIn } from '../facts';
import { byPairOf, byRowOf, type Premise } from '../technique';
import { rowHas } from './premises';

const lacksNear = (clue: AnyClue): clue is ExactClue => hasExact(clue) && !isScored(clue);

export const ALL_ALIKE = byRowOf(lacksNear, 'all-alike', (_, clue) => {
  const [symbol = 0, another] = clue.symbols;
  if (another) return [];
  const because = (): Premise[] => [
    { say: 'all-one-symbol', row: clue.index, symbol },
    rowHas(clue, 'exact'),
  ];
  return [{ facts: [atLeast(symbol, clue.exact), atMost(symbol, clue.exact)], because }];
});

export const SHARED_OUT = byPairOf(lacksNear, 'shared-out', (known, first, second) => {
  const count = first.exact + second.exact;
  const areUnlike = first.guess.every((symbol, slot) => symbol !== second.guess[slot]);
  if (!areUnlike || count < first.guess.length) return [];
  const rows = [first.index, second.index];
  const because = (): Premise[] => [
    { say: 'differ-everywhere', rows },
    { say: 'marks-in-all', rows, mark: 'exact', count },
    { say: 'one-is-right', rows },
  ];
  return slotsIn(known).map((slot) => ({
    facts: symbolsIn(known)
      .filter((symbol) => symbol !== first.guess[slot] && symbol !== second.guess[slot])
      .map((symbol) => notIn(symbol, slot)),
    because,
  }));
});
