// What is still to come from a belief: at the very best, and by a rule of thumb.
import type { Marker } from '../../engine/marker';
import type { Value } from '../../engine/space';
import { range, sum } from '../../numbers';
import { beliefsAfter, chanceOf, pilesBy, rowsToReach, type Belief } from './belief';

/** Each code counts by its chance. One that is lost takes a guess more than the tries. */
export interface Outlook {
  readonly lost: number;
  readonly guesses: number;
}

/** In guesses: so many that the chance of winning always comes first. */
const COST_OF_LOSING = 1e6;

export const badnessOf = ({ lost, guesses }: Outlook): number => COST_OF_LOSING * lost + guesses;

/** One guess, and then each of the outlooks that it can lead to. */
export const afterAGuess = (belief: Belief, outlooks: readonly Outlook[]): Outlook => ({
  lost: sum(outlooks.map(({ lost }) => lost)),
  guesses: chanceOf(belief) + sum(outlooks.map(({ guesses }) => guesses)),
});

/**
 * No play does better: the next guess finds one code, and the one after it one code in each pile. With one code, or
 * one try, that can be done.
 */
export function bestCase(belief: Belief): Outlook {
  const { ground, codes, chances, triesLeft } = belief;
  const isKnownNow = codes.length === 1;
  // Where marks come late, the piles for the second guess are made already. Otherwise each code may get its own.
  const piles = ground.isLate ? pilesBy(belief, belief.waiting) : null;
  const likeliest = (among: (index: number) => boolean): number =>
    chances.reduce((most, chance, index) => (chance > most && among(index) ? chance : most), 0);
  const foundAtOnce =
    ground.isDodging && !isKnownNow
      ? 0
      : likeliest((index) => rowsToReach(belief, codes[index]!) === 1);
  const whole = chanceOf(belief);
  const mayFib = ground.lock.fibChance(0) > 0;
  const inPiles =
    piles && !mayFib
      ? sum([...new Set(piles)].map((pile) => likeliest((index) => piles[index] === pile)))
      : whole;

  let [lost, guesses] = [0, 0];
  for (let tries = 0, left = whole; left > 0 && tries <= triesLeft; tries++) {
    guesses += left;
    if (tries === triesLeft) lost = left;
    let tooFar = 0;
    for (let index = 0; index < codes.length; index++)
      if (rowsToReach(belief, codes[index]!) > tries + 1) tooFar += chances[index]!;
    const mostFound = [foundAtOnce, foundAtOnce + inPiles][tries] ?? whole;
    left = Math.max(tooFar, whole - mostFound);
  }
  return { lost, guesses };
}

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
export const FIT = {
  laterPiles: 0.4,
  piles: 1.7,
  fib: 1.15,
  late: 1.1,
  travel: 0.3,
  travelByDoubt: 0.13,
};

/** The guesses that so many codes usually need, where each row is marked truly and at once. */
function guessesFor(count: number, marker: Marker): number {
  const piles = usualPileCount(marker);
  return (
    2 -
    1 / count +
    Math.log(1 + (count - 1) / (FIT.piles * piles)) / Math.log(piles + FIT.laterPiles)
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
      (sum(inPile) / whole) * (1 + FIT.late * (guessesFor(evenCount(inPile), ground.marker) - 1))
    );
  });
  return 1 + (1 - 1 / evenCount(chances)) * sum(later);
}

export function usualCase(belief: Belief): Outlook {
  const { ground, codes, chances, fibs, triesLeft } = belief;
  if (codes.length === 1 || triesLeft <= 1) return bestCase(belief);
  const count = evenCount(chances);
  let [rowsAway, unfibbed] = [0, 0];
  for (let index = 0; index < codes.length; index++) {
    rowsAway += chances[index]! * (rowsToReach(belief, codes[index]!) - 1);
    if (ground.lock.fibChance(fibs[index]!) > 0) unfibbed += chances[index]!;
  }
  const plain = ground.isLate ? guessesWhenLate(belief) : guessesFor(count, ground.marker);
  const fibToCome = FIT.fib * unfibbed * (1 - 1 / Math.sqrt(count));
  const travel =
    rowsAway * (FIT.travel + (1 - FIT.travel) / count + FIT.travelByDoubt * Math.log(count));
  return { lost: 0, guesses: chanceOf(belief) * plain + fibToCome + travel };
}

export const usualCaseWith = (belief: Belief, guess: Value): Outlook =>
  afterAGuess(belief, beliefsAfter(belief, guess).map(usualCase));
