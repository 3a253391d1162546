// What the kinds of a row's marks say of where symbols are.
import { copiesOf, hasExact, possiblePlaces, sureMarks, type Clue } from '../clue';
import {
  atLeast,
  atMost,
  isOpen,
  mostOf,
  notIn,
  ofKind,
  opposite,
  slotsIn,
  type Fact,
  type Facts,
} from '../facts';
import { slotsOfAll } from '../statements';
import { byRow, byRowOf, type Argument, type Premise } from '../technique';
import { placed, placesStruck, rowHas, rowHasOnly, wrongIn } from './premises';

export const NONE_IN_PLACE = byRowOf(hasExact, 'none-in-place', (_, clue) =>
  clue.exact > 0
    ? []
    : [{ facts: clue.places.map(opposite), because: () => [rowHas(clue, 'exact')] }],
);

export const MUST_BE_EXACT = byRowOf(hasExact, 'must-be-exact', (known, clue) => {
  const facts = possiblePlaces(known, clue);
  if (facts.length !== clue.exact) return [];
  const because = (): Premise[] => [
    rowHas(clue, 'exact'),
    ...wrongIn(clue, placesStruck(known, clue)),
  ];
  return [{ facts, because }];
});

/** In a row with no near mark, each symbol is either in the right slot or not in the code. */
function inPlaceOrAbsent(known: Facts, clue: Clue, symbol: number): Argument[] {
  const row = clue.index;
  const copies = copiesOf(clue, symbol);
  const tried = slotsIn(known).filter((slot) => clue.guess[slot] === symbol);
  const open = tried.filter((slot) => isOpen(known, symbol, slot));
  const struckWhereTried = (): Premise[] =>
    wrongIn(
      clue,
      placed(
        symbol,
        tried.filter((slot) => !open.includes(slot)),
      ),
    );

  if (open.length === 0) {
    const because = (): Premise[] => [
      ...struckWhereTried(),
      { say: 'near-anywhere', row, symbol },
      { say: 'but-has-only', row, mark: 'near', count: 0 },
    ];
    return [{ facts: [atMost(symbol, 0)], because }];
  }

  const made: Argument[] = [];
  if (sureMarks(known, clue, symbol) === open.length) {
    const because = (): Premise[] => [
      atLeast(symbol, open.length),
      { say: 'earned-marks', row, symbol, count: open.length },
      rowHas(clue, 'near'),
      ...struckWhereTried(),
    ];
    made.push({ facts: placed(symbol, open), because });
  }
  // A copy elsewhere earns nothing only if every copy in the row is exact already.
  if (Math.min(open.length, clue.exact) < copies || mostOf(known, symbol) <= copies) {
    const whyItWouldEarn = (): Premise[] => {
      if (clue.exact < copies)
        return [rowHasOnly(clue, 'exact'), { say: 'one-out-of-place', row, symbol, count: copies }];
      return open.length < copies ? struckWhereTried() : [atMost(symbol, copies)];
    };
    const because = (told: readonly Fact[]): Premise[] => [
      ...whyItWouldEarn(),
      { say: 'near-if-in', row, symbol, slots: slotsOfAll(ofKind(told, 'not-in')) },
      { say: 'but-has-only', row, mark: 'near', count: 0 },
    ];
    const elsewhere = slotsIn(known).filter((slot) => !tried.includes(slot));
    made.push({ facts: elsewhere.map((slot) => notIn(symbol, slot)), because });
  }
  return made;
}

export const NOTHING_NEAR = byRow('nothing-near', (known, clue) =>
  clue.near > 0 || clue.exact === 0
    ? []
    : clue.symbols.flatMap((symbol) => inPlaceOrAbsent(known, clue, symbol)),
);
