// How many guesses a belief usually takes, where there is too much to search.
import type { Marker } from '../../engine/marker';
import type { Value } from '../../engine/space';
import { range, sum } from '../../numbers';
import { beliefsAfter, chanceOf, oddsOf, pilesBy, rowsToReach, type Belief } from './belief';
import { afterAGuess, bestCase, type Outlook } from './outlook';

/** Of an uneven spread of chances, how many even ones would leave as much doubt. */
export function evenCount(chances: ArrayLike<number>): number {
  let [whole, logs] = [0, 0];
  for (let index = 0; index < chances.length; index++) {
    const chance = chances[index]!;
    whole += chance;
    if (chance > 0) logs += chance * Math.log(chance);
  }
  return whole * Math.exp(-logs / whole);
}

const pileCounts = new WeakMap<Marker, number>();

/** How many even piles an ordinary first guess makes, under these locks. */
function usualPileCount(marker: Marker): number {
  if (!pileCounts.has(marker)) {
    const { space } = marker;
    const middling = range(space.pegs).map(
      (slot) => ((slot + (space.symbols >> 1)) % space.symbols) + 1,
    );
    const piles = marker.split(space.valueOf(middling), space.all);
    pileCounts.set(marker, Math.max(2, evenCount(piles.map(({ length }) => length))));
  }
  return pileCounts.get(marker)!;
}

/** Fitted so that the estimate for a first guess is near the mean of playing it out, under each lock on each board. */
const FITTED = {
  /** A first guess settles this many codes for each pile, and each later one makes so many piles more. */
  codesAPile: 1.7,
  extraPiles: 0.4,
  /** In guesses: what a fib that is still to come costs. */
  fibCost: 1.15,
  /** How many times slower the later guesses are, where marks come late. */
  lateness: 1.1,
  /** The share of the rows on the way to a far code that is wasted, and how that grows with the doubt. */
  wastedTravel: 0.3,
  wasteByDoubt: 0.13,
};

/** The guesses that so many codes usually need, where each row is marked truly and at once. */
function guessesFor(count: number, marker: Marker): number {
  const piles = usualPileCount(marker);
  return (
    2 -
    1 / count +
    Math.log(1 + (count - 1) / (FITTED.codesAPile * piles)) / Math.log(piles + FITTED.extraPiles)
  );
}

/** The next guess is made before the waiting row is marked, and each later one with less to go on. */
function guessesWhenLate(belief: Belief): number {
  const { ground, chances, waiting } = belief;
  const whole = chanceOf(belief);
  const piles = pilesBy(belief, waiting);
  const later = [...new Set(piles)].map((pile) => {
    const inPile = chances.filter((_, index) => piles[index] === pile);
    return (
      (sum(inPile) / whole) *
      (1 + FITTED.lateness * (guessesFor(evenCount(inPile), ground.marker) - 1))
    );
  });
  return 1 + (1 - 1 / evenCount(chances)) * sum(later);
}

/** All that the rule of thumb needs to know of some codes, as sums in which each counts by its chance. */
interface Tally {
  chance: number;
  /** Of the chance's logarithm, which gives the doubt. */
  logs: number;
  /** Of the codes under which a fib may still come. */
  unfibbed: number;
  /** Of the rows that must be played before the code can be. */
  rowsAway: number;
}

const emptyTally = (): Tally => ({ chance: 0, logs: 0, unfibbed: 0, rowsAway: 0 });

/** Adds codes whose chances have been multiplied by `odds`. */
function addTo(tally: Tally, more: Tally, odds = 1): void {
  tally.chance += odds * more.chance;
  tally.logs += odds * (more.logs + more.chance * Math.log(odds));
  tally.unfibbed += odds * more.unfibbed;
  tally.rowsAway += odds * more.rowsAway;
}

/** By pile, of the codes that make so many rows false. The last guess is left out, since it did not win. */
function talliesOf(belief: Belief, piles: Uint8Array, fibCount: number): Tally[] {
  const { ground, codes, chances, fibs, before } = belief;
  const tallies = ground.marker.marks.map(emptyTally);
  const unfibbed = Number(ground.lock.fibChance(fibCount) > 0);
  const hasFarCodes = ground.lock.rowsToReach(ground.marker.space.pegs) > 1;
  for (let index = 0; index < codes.length; index++) {
    if (fibs[index] !== fibCount || codes[index] === before) continue;
    const [tally, chance] = [tallies[piles[index]!]!, chances[index]!];
    tally.chance += chance;
    tally.logs += chance * Math.log(chance);
    tally.unfibbed += chance * unfibbed;
    if (hasFarCodes) tally.rowsAway += chance * (rowsToReach(belief, codes[index]!) - 1);
  }
  return tallies;
}

/** `plainGuesses` gives what so many codes need, apart from fibs and from the way to them. */
function outlookOf(tally: Tally, plainGuesses: (count: number) => number): Outlook {
  const { chance, logs, unfibbed, rowsAway } = tally;
  const count = chance * Math.exp(-logs / chance);
  const { fibCost, wastedTravel, wasteByDoubt } = FITTED;
  const fibToCome = fibCost * unfibbed * (1 - 1 / Math.sqrt(count));
  const travel =
    rowsAway * (wastedTravel + (1 - wastedTravel) / count + wasteByDoubt * Math.log(count));
  return { lost: 0, guesses: chance * plainGuesses(count) + fibToCome + travel };
}

function usualCase(belief: Belief): Outlook {
  const { ground, codes, triesLeft } = belief;
  if (codes.length === 1 || triesLeft <= 1) return bestCase(belief);
  const whole = emptyTally();
  for (const fibCount of range(ground.lock.falseRows + 1))
    addTo(whole, talliesOf(belief, pilesBy(belief, undefined), fibCount)[0]!);
  return outlookOf(whole, (count) =>
    ground.marksComeLate ? guessesWhenLate(belief) : guessesFor(count, ground.marker),
  );
}

/** As `beliefsAfter`, without listing the codes. While a fib may come, each of them is in every outcome. */
function talliesAfter(belief: Belief, guess: Value): Tally[] {
  const { ground } = belief;
  const piles = pilesBy(belief, guess);
  const outcomes = ground.marker.marks.map(emptyTally);
  for (const fibCount of range(ground.lock.falseRows + 1)) {
    const [ifTrue, ifFalse] = oddsOf(ground, guess, fibCount);
    const falsePiles = ifFalse > 0 ? ground.marker.possiblePiles(guess) : [];
    talliesOf({ ...belief, before: guess }, piles, fibCount).forEach((tally, pile) => {
      addTo(outcomes[pile]!, tally, ifTrue);
      const fibbed = { ...tally, unfibbed: 0 };
      for (const shown of falsePiles) if (shown !== pile) addTo(outcomes[shown]!, fibbed, ifFalse);
    });
  }
  return outcomes.filter(({ chance }) => chance > 0);
}

export function usualCaseWith(belief: Belief, guess: Value): Outlook {
  const { marksComeLate, isDodging, marker } = belief.ground;
  const needsCodes = marksComeLate || isDodging || belief.triesLeft <= 2;
  return afterAGuess(
    belief,
    needsCodes
      ? beliefsAfter(belief, guess).map(usualCase)
      : talliesAfter(belief, guess).map((tally) =>
          outlookOf(tally, (count) => guessesFor(count, marker)),
        ),
  );
}
