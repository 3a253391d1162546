// Two rows side by side: only what differs between them can explain a difference in their marks.
import { changedSlots } from '../../engine/code';
import { ascending, sum } from '../../numbers';
import {
  copiesOf,
  hasExact,
  isScored,
  possibleMarks,
  repeated,
  sureMarks,
  type Clue,
  type ExactClue,
} from '../clue';
import {
  atLeast,
  atMost,
  holds,
  isIn,
  isOpen,
  leastOf,
  mostOf,
  opposite,
  type Fact,
  type Facts,
  type SlotFact,
} from '../facts';
import type { Copy, Sentence } from '../sentence';
import { slotsOfAll } from '../statements';
import { byPair, byPairOf, type Argument, type Premise } from '../technique';
import { copiesBetween, knownOfRow, limitsOn, wrongIn } from './premises';

/** What the rows share, what they do not, and which of those copies earned a mark. */
function swapPremises(known: Facts, winner: Clue, loser: Clue, told: readonly Fact[]): Premise[] {
  const rows = [winner.index, loser.index];
  const extrasOf = (one: Clue, other: Clue): Copy[] =>
    copiesBetween(
      one.symbols,
      (symbol) => copiesOf(other, symbol),
      (symbol) => copiesOf(one, symbol),
    );
  const [added, dropped] = [extrasOf(winner, loser), extrasOf(loser, winner)];
  const shared = repeated(winner.symbols, (symbol) =>
    Math.min(copiesOf(winner, symbol), copiesOf(loser, symbol)),
  );
  const symbolsOf = (copies: readonly Copy[]): number[] => [
    ...new Set(copies.map(({ symbol }) => symbol)),
  ];
  const isPossible = ({ symbol, nth }: Copy): boolean => nth <= mostOf(known, symbol);
  const lost = dropped.filter(({ symbol, nth }) => nth <= leastOf(known, symbol));
  const idle = dropped.filter(
    (copy) => !lost.includes(copy) && told.some(({ symbol }) => symbol === copy.symbol),
  );
  const ifAny = (sentence: Sentence & { copies: readonly Copy[] }): Sentence[] =>
    sentence.copies.length > 0 ? [sentence] : [];
  return [
    ...(shared.length > 0
      ? [{ say: 'both-have', rows: ascending(rows), symbols: shared } as const]
      : []),
    { say: 'only-row-has', row: winner.index, copies: added },
    { say: 'only-row-has', row: loser.index, copies: dropped },
    { say: 'more-marks', rows, mark: 'any', count: winner.marks - loser.marks },
    ...symbolsOf(lost).map((symbol) => atLeast(symbol, sureMarks(known, loser, symbol))),
    ...ifAny({ say: 'copies-earned', row: loser.index, copies: lost }),
    ...limitsOn(known, winner, symbolsOf(added)),
    ...ifAny({
      say: 'copies-earned-nothing',
      row: winner.index,
      copies: added.filter((copy) => !isPossible(copy)),
    }),
    ...ifAny({ say: 'copies-must-earn', row: winner.index, copies: added.filter(isPossible) }),
    ...ifAny({ say: 'copies-would-overscore', row: loser.index, copies: idle }),
  ];
}

/** Applies if `winner` has as many more marks than `loser` as its different symbols could possibly earn. */
function bySymbols(known: Facts, winner: Clue, loser: Clue): Argument[] {
  const onlyIn = (one: Clue, other: Clue): number[] =>
    one.symbols.filter((symbol) => copiesOf(one, symbol) > copiesOf(other, symbol));
  const [added, dropped] = [onlyIn(winner, loser), onlyIn(loser, winner)];
  const gainOf = (marksOf: typeof sureMarks) => (symbol: number) =>
    marksOf(known, winner, symbol) - marksOf(known, loser, symbol);
  const gain = winner.marks - loser.marks;
  const mostGain = sum(added.map(gainOf(possibleMarks))) + sum(dropped.map(gainOf(sureMarks)));
  if (gain !== mostGain) return [];

  const floors = added
    .filter((symbol) => gainOf(possibleMarks)(symbol) > 0)
    .map((symbol) => atLeast(symbol, possibleMarks(known, winner, symbol)));
  const ceilings = dropped
    .filter((symbol) => leastOf(known, symbol) < copiesOf(loser, symbol))
    .map((symbol) => atMost(symbol, Math.max(leastOf(known, symbol), copiesOf(winner, symbol))));
  const because = (told: readonly Fact[]): Premise[] => swapPremises(known, winner, loser, told);
  return [{ facts: [...floors, ...ceilings], because, spelledOut: floors }];
}

/** Applies if the gain in exact marks means that `winner` is right in every differing slot where it can be. */
function byPlaces(known: Facts, winner: ExactClue, loser: ExactClue): Argument[] {
  const differing = winner.places.filter(({ symbol, slot }) => symbol !== loser.guess[slot]);
  const gained = differing.filter(({ symbol, slot }) => isOpen(known, symbol, slot));
  const missed = differing.filter((place) => !gained.includes(place));
  const rivalOf = ({ slot }: SlotFact): SlotFact => isIn(loser.guess[slot] ?? 0, slot);
  const isLost = (place: SlotFact): boolean => holds(known, rivalOf(place));
  const gain = winner.exact - loser.exact;
  const lost = missed.filter(isLost);
  if (gain !== gained.length - lost.length) return [];

  const undecided = missed.filter((place) => !isLost(place));
  const rows = [winner.index, loser.index];
  const because = (): Premise[] => [
    { say: 'differ-in', rows: ascending(rows), slots: slotsOfAll(differing) },
    { say: 'more-marks', rows, mark: 'exact', count: gain },
    ...knownOfRow(loser, lost.map(rivalOf)),
    ...wrongIn(winner, undecided),
  ];
  return [{ facts: [...gained, ...undecided.map(rivalOf).map(opposite)], because }];
}

const eitherWay =
  <Read>(argue: (known: Facts, winner: Read, loser: Read) => Argument[]): typeof argue =>
  (known, first, second) => [...argue(known, second, first), ...argue(known, first, second)];

export const ONE_CHANGE = byPairOf(hasExact, 'one-change', (known, first, second) => {
  if (changedSlots(first.guess, second.guess).length !== 1) return [];
  return [
    ...eitherWay(byPlaces)(known, first, second),
    ...(isScored(first) && isScored(second) ? eitherWay(bySymbols)(known, first, second) : []),
  ];
});

export const SAME_SYMBOLS = byPairOf(hasExact, 'same-symbols', (known, first, second) =>
  first.copies.every((count, index) => count === second.copies[index])
    ? eitherWay(byPlaces)(known, first, second)
    : [],
);

export const SYMBOL_SWAP = byPair('symbol-swap', eitherWay(bySymbols));

export const CHANGED_SLOTS = byPairOf(hasExact, 'changed-slots', eitherWay(byPlaces));
