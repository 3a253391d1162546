// Two rows side by side: only what differs between them can explain a difference in their marks.
import { sum } from '../../numbers';
import { EXACT } from '../../signs';
import { copiesOf, possibleMarks, repeated, sureMarks, type Clue } from '../clue';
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
import { counted, earnerWords, factWords, rowName, slotList } from '../phrases';
import { byPair, type Argument } from '../technique';

/** "one more mark than", "as many marks as". */
function differenceWords(gain: number, noun: string): string {
  if (gain === 0) return `as many ${noun}s as`;
  return `${counted(Math.abs(gain), `${gain > 0 ? 'more' : 'fewer'} ${noun}`)} than`;
}

const since = (known: Facts, given: readonly Fact[]): string =>
  given.length > 0 ? `, though ${factWords(known, given)}` : '';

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

  const given = (): Fact[] => [
    ...added
      .filter((symbol) => mostOf(known, symbol) < copiesOf(winner, symbol))
      .map((symbol) => atMost(symbol, mostOf(known, symbol))),
    ...dropped
      .filter((symbol) => gainOf(sureMarks)(symbol) < 0)
      .map((symbol) => atLeast(symbol, leastOf(known, symbol))),
  ];
  const extras = (one: Clue, other: Clue): string =>
    earnerWords(repeated(one.symbols, (symbol) => copiesOf(one, symbol) - copiesOf(other, symbol)));
  const facts = [
    ...added
      .filter((symbol) => gainOf(possibleMarks)(symbol) > 0)
      .map((symbol) => atLeast(symbol, possibleMarks(known, winner, symbol))),
    ...dropped
      .filter((symbol) => leastOf(known, symbol) < copiesOf(loser, symbol))
      .map((symbol) => atMost(symbol, Math.max(leastOf(known, symbol), copiesOf(winner, symbol)))),
  ];
  const because = (): string =>
    `${rowName(winner)} swaps ${rowName(loser)}'s ${extras(loser, winner)} for ${extras(winner, loser)}, and has ${differenceWords(gain, 'mark')} ${rowName(loser)}${since(known, given())}`;
  return [{ facts, because }];
}

/** Applies if the gain in exact marks means that `winner` is right in every differing slot where it can be. */
function byPlaces(known: Facts, winner: Clue, loser: Clue): Argument[] {
  const differing = winner.places.filter(({ symbol, slot }) => symbol !== loser.guess[slot]);
  const gained = differing.filter(({ symbol, slot }) => isOpen(known, symbol, slot));
  const missed = differing.filter((place) => !gained.includes(place));
  const rivalOf = ({ slot }: SlotFact): SlotFact => isIn(loser.guess[slot] ?? 0, slot);
  const isLost = (place: SlotFact): boolean => holds(known, rivalOf(place));
  const gain = winner.exact - loser.exact;
  if (gain !== gained.length - missed.filter(isLost).length) return [];

  const given = (): Fact[] =>
    missed.map((place) => (isLost(place) ? rivalOf(place) : opposite(place)));
  const where = (): string =>
    differing.length < winner.guess.length
      ? `, and differs only in ${slotList(differing.map(({ slot }) => slot))}`
      : '';
  const facts = [
    ...gained,
    ...missed
      .filter((place) => !isLost(place))
      .map(rivalOf)
      .map(opposite),
  ];
  const because = (): string =>
    `${rowName(winner)} has ${differenceWords(gain, EXACT)} ${rowName(loser)}${where()}${since(known, given())}`;
  return [{ facts, because }];
}

const eitherWay =
  (argue: typeof byPlaces): typeof byPlaces =>
  (known, first, second) => [...argue(known, second, first), ...argue(known, first, second)];

const differInOneSlot = (first: Clue, second: Clue): boolean =>
  first.guess.filter((symbol, slot) => symbol !== second.guess[slot]).length === 1;

export const ONE_CHANGE = byPair(
  { id: 'one-change', nudge: 'What did that one change do to the marks?' },
  (known, first, second) =>
    differInOneSlot(first, second)
      ? [byPlaces, bySymbols].flatMap((argue) => eitherWay(argue)(known, first, second))
      : [],
);

export const SAME_SYMBOLS = byPair(
  { id: 'same-symbols', nudge: `What did moving the symbols do to the ${EXACT}s?` },
  (known, first, second) =>
    first.copies.every((count, index) => count === second.copies[index])
      ? eitherWay(byPlaces)(known, first, second)
      : [],
);

export const SYMBOL_SWAP = byPair(
  { id: 'symbol-swap', nudge: 'Which symbols differ, and what did that do to the marks?' },
  eitherWay(bySymbols),
);

export const CHANGED_SLOTS = byPair(
  { id: 'changed-slots', nudge: `Which slots differ, and what did that do to the ${EXACT}s?` },
  eitherWay(byPlaces),
);
