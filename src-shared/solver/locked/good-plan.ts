// A good guess under a lock, where there is too much to search.
import type { Evidence } from '../../engine/fitting';
import { showsOrder } from '../../engine/locks';
import { spaceOf, type Value, type Values } from '../../engine/space';
import { sample } from '../estimate';
import { Symmetry } from '../symmetry';
import { allowedAmong, likeliestAmong, pilesBy, type Belief } from './belief';
import { badnessOf } from './outlook';
import { evenCount, usualCaseWith } from './rule-of-thumb';
import type { Plan } from './search';

/** The most scores that are computed to draw up a shortlist: for each code of the board, and in all. */
const MOST_SCORES = { aCode: 100, inAll: 600_000 };
const MOST_SECRETS = 400;
const MOST_GUESSES = 400;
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
  const most = Math.min(MOST_GUESSES, Math.floor(scores / codes.length));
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

/** One of each kind. Unless their order shows, symbols that no row has used are alike, and so are some slots. */
export function guessesWorthTrying({ rules, rows, readings = [] }: Evidence): Values {
  const space = spaceOf(rules);
  if (showsOrder(rules) || readings.length > 0) return space.all;
  return rows
    .reduce((left, { guess }) => left.after(space.valueOf(guess)), Symmetry.of(space))
    .guesses(2 ** space.symbols - 1);
}

export function goodPlan(belief: Belief, guesses: Values): Plan {
  const allowed = allowedAmong(belief, guesses);
  const likeliest = likeliestAmong(belief, allowed);
  const lists = likeliest.length < allowed.length ? [likeliest, allowed] : [allowed];
  return [...new Set(lists.flatMap((list) => mostTelling(belief, list)))]
    .map((guess) => ({ ...usualCaseWith(belief, guess), guess }))
    .reduce((best, plan) => (badnessOf(plan) < badnessOf(best) ? plan : best));
}
