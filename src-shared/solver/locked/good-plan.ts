// A good guess under a lock, where there is too much to search.
import type { Value, Values } from '../../engine/space';
import { sample } from '../estimate';
import { allowedAmong, pilesBy, type Belief } from './belief';
import { badnessOf, evenCount, usualCaseWith } from './outlook';
import type { Plan } from './search';

/** The most scores that are computed to draw up a shortlist: for each code of the board, and in all. */
const MOST_SCORES = { aCode: 100, inAll: 600_000 };
const MOST_SECRETS = 400;
/** Of the guesses that could win, and again of any. */
const SHORTLISTED = { usually: 5, fromCodes: 3000, then: 2 };

/** Those that make the most even piles, on top of any that a waiting row will make. */
function mostTelling(belief: Belief, guesses: Values): Value[] {
  const { marker } = belief.ground;
  const places = sample(Int32Array.from(belief.codes.keys()), MOST_SECRETS);
  const codes = places.map((place) => belief.codes[place]!);
  const chances = Float64Array.from(places, (place) => belief.chances[place]!);
  const earlier = pilesBy({ ...belief, codes }, belief.waiting);
  const pileCount = marker.marks.length;
  const sizes = new Float64Array(pileCount * (1 + Math.max(...earlier)));
  const piles = new Uint8Array(codes.length);
  const scores = Math.min(MOST_SCORES.inAll, MOST_SCORES.aCode * marker.space.all.length);
  const most = Math.floor(scores / codes.length);
  return Array.from(new Set(sample(guesses, most)), (guess) => {
    marker.sort(guess, codes, piles);
    sizes.fill(0);
    for (let index = 0; index < codes.length; index++)
      sizes[earlier[index]! * pileCount + piles[index]!]! += chances[index]!;
    return { guess, evenness: evenCount(sizes) };
  })
    .sort((a, b) => b.evenness - a.evenness)
    .slice(0, belief.codes.length < SHORTLISTED.fromCodes ? SHORTLISTED.usually : SHORTLISTED.then)
    .map(({ guess }) => guess);
}

export function goodPlan(belief: Belief): Plan {
  const { ground, codes, chances } = belief;
  const winners = allowedAmong(belief, codes);
  const mayWin = new Set(winners);
  const highest = chances.reduce(
    (most, chance, index) => (mayWin.has(codes[index]!) ? Math.max(most, chance) : most),
    0,
  );
  const likeliest = codes.filter((code, index) => mayWin.has(code) && chances[index] === highest);
  const lists = [
    likeliest,
    ...(codes.length < ground.marker.space.all.length
      ? [allowedAmong(belief, ground.marker.space.all)]
      : []),
  ];
  return [...new Set(lists.flatMap((guesses) => mostTelling(belief, guesses)))]
    .map((guess) => ({ ...usualCaseWith(belief, guess), guess }))
    .reduce((best, plan) => (badnessOf(plan) < badnessOf(best) ? plan : best));
}
