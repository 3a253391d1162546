// Two rows side by side: only what differs between them can explain a difference in their marks.
import { sum } from '../../numbers';
import { copiesOf, possibleMarks, repeated, sureMarks, type Clue } from '../clue';
import {
  atLeast,
  atMost,
  holds,
  isIn,
  isOpen,
  leastOf,
  opposite,
  type Facts,
  type SlotFact,
} from '../facts';
import type { Sentence } from '../sentence';
import { slotsOfAll } from '../statements';
import { byPair, type Argument, type Premise } from '../technique';
import { knownOfRow, limitsOn, wrongIn } from './premises';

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

  const facts = [
    ...added
      .filter((symbol) => gainOf(possibleMarks)(symbol) > 0)
      .map((symbol) => atLeast(symbol, possibleMarks(known, winner, symbol))),
    ...dropped
      .filter((symbol) => leastOf(known, symbol) < copiesOf(loser, symbol))
      .map((symbol) => atMost(symbol, Math.max(leastOf(known, symbol), copiesOf(winner, symbol)))),
  ];
  const costly = dropped.filter((symbol) => gainOf(sureMarks)(symbol) < 0);
  function because(): Premise[] {
    const rows = [winner.index, loser.index];
    const extras = (one: Clue, other: Clue): number[] =>
      repeated(one.symbols, (symbol) => copiesOf(one, symbol) - copiesOf(other, symbol));
    const lost = repeated(costly, (symbol) => -gainOf(sureMarks)(symbol));
    const won = repeated(added, gainOf(possibleMarks));
    const barren = added.filter((symbol) => !won.includes(symbol));
    const idle = dropped.filter((symbol) => !costly.includes(symbol));
    const ifAny = (sentence: Sentence & { symbols: readonly number[] }): Sentence[] =>
      sentence.symbols.length > 0 ? [sentence] : [];
    return [
      { say: 'swaps', rows, added: extras(winner, loser), dropped: extras(loser, winner) },
      { say: 'more-marks', rows, mark: 'any', count: gain },
      ...costly.map((symbol) => atLeast(symbol, sureMarks(known, loser, symbol))),
      ...ifAny({ say: 'loses-marks', row: loser.index, symbols: lost }),
      ...limitsOn(known, winner, added),
      ...ifAny({ say: 'new-ones-do-not', row: winner.index, symbols: barren }),
      ...ifAny({ say: 'new-ones-earn', row: winner.index, symbols: won }),
      ...ifAny({ say: 'old-ones-did-not', row: loser.index, symbols: idle }),
    ];
  }
  return [{ facts, because, spellsOutAll: costly.length === 0 }];
}

/** Applies if the gain in exact marks means that `winner` is right in every differing slot where it can be. */
function byPlaces(known: Facts, winner: Clue, loser: Clue): Argument[] {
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
    { say: 'differ-in', rows: rows.toSorted((a, b) => a - b), slots: slotsOfAll(differing) },
    { say: 'more-marks', rows, mark: 'exact', count: gain },
    ...knownOfRow(loser, lost.map(rivalOf)),
    ...wrongIn(winner, undecided),
  ];
  return [{ facts: [...gained, ...undecided.map(rivalOf).map(opposite)], because }];
}

const eitherWay =
  (argue: typeof byPlaces): typeof byPlaces =>
  (known, first, second) => [...argue(known, second, first), ...argue(known, first, second)];

const slotsChanged = (first: Clue, second: Clue): number =>
  first.guess.filter((symbol, slot) => symbol !== second.guess[slot]).length;

export const ONE_CHANGE = byPair('one-change', (known, first, second) =>
  slotsChanged(first, second) === 1
    ? [byPlaces, bySymbols].flatMap((argue) => eitherWay(argue)(known, first, second))
    : [],
);

export const SAME_SYMBOLS = byPair('same-symbols', (known, first, second) =>
  first.copies.every((count, index) => count === second.copies[index])
    ? eitherWay(byPlaces)(known, first, second)
    : [],
);

export const SYMBOL_SWAP = byPair('symbol-swap', eitherWay(bySymbols));

export const CHANGED_SLOTS = byPair('changed-slots', eitherWay(byPlaces));
