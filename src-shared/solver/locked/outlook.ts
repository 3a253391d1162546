// What is still to come from a belief, and the very best that it could be.
import { sum } from '../../numbers';
import { chanceOf, pilesBy, rowsToReach, type Belief } from './belief';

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
 * No play does better: the next guess finds one code, and the one after it one code in each pile. With one try, and
 * mostly with one code, that can be done.
 */
export function bestCase(belief: Belief): Outlook {
  const { ground, codes, chances, triesLeft } = belief;
  const isKnownNow = codes.length === 1;
  // Where marks come late, the piles for the second guess are made already. Otherwise each code may get its own.
  const piles = ground.marksComeLate ? pilesBy(belief, belief.waiting) : null;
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
