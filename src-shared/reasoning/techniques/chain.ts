// Following a supposition through the direct techniques, until something breaks.
import type { Clue } from '../clue';
import {
  countsAmong,
  factsBetween,
  gridOf,
  holds,
  withFacts,
  type CountFact,
  type Fact,
  type Facts,
} from '../facts';
import type { Technique } from '../technique';
import { findContradiction, type Contradiction } from './contradiction';

/** One fact that would follow, and by what. */
export interface Link {
  readonly technique: Technique;
  readonly clues: readonly Clue[];
  readonly fact: Fact;
}

export interface Chain {
  readonly links: readonly Link[];
  readonly contradiction: Contradiction;
}

function follows({ technique, clues, fact }: Link, known: Facts): boolean {
  return technique.find(known, clues, []).some(({ facts }) => holds(withFacts(known, facts), fact));
}

/** The links as far as the first contradiction. Null if there is none, or if a link does not follow. */
function followed(start: Facts, links: readonly Link[], clues: readonly Clue[]): Chain | null {
  let known = start;
  const used: Link[] = [];
  for (const link of links) {
    if (holds(known, link.fact)) continue;
    if (!follows(link, known)) break;
    known = withFacts(known, [link.fact]);
    used.push(link);
  }
  const contradiction = findContradiction(known, clues);
  return contradiction && { links: used, contradiction };
}

/** A supposition, and all that has been seen to follow from it. */
export interface Trail {
  readonly supposed: Facts;
  readonly clues: readonly Clue[];
  readonly links: readonly Link[];
  readonly known: Facts;
}

export const trailFrom = (supposed: Facts, clues: readonly Clue[]): Trail => ({
  supposed,
  clues,
  links: [],
  known: supposed,
});

/** Adds every fact that follows in one step, so the shortest contradiction is found first. Null if none does. */
export function extended(trail: Trail, techniques: readonly Technique[]): Trail | null {
  const links = [...trail.links];
  let { known } = trail;
  for (const technique of techniques) {
    for (const { facts, clues } of technique.find(trail.known, trail.clues, [])) {
      const fresh = facts.filter((fact) => !holds(known, fact));
      links.push(...fresh.map((fact) => ({ technique, clues, fact })));
      if (fresh.length > 0) known = withFacts(known, fresh);
    }
  }
  return known === trail.known ? null : { ...trail, links, known };
}

/** Counts links as a reader would: striking one symbol from three slots because of one row counts once. */
const thoughtsIn = (links: readonly Link[]): number =>
  new Set(links.map(({ fact, clues }) => `${fact.kind} ${fact.symbol} ${clues[0]?.index ?? ''}`))
    .size;

/** Cuts a trail down to the links that its contradiction needs, finding each by binary search. */
export function chainIn({ supposed, links, clues }: Trail, mostThoughts: number): Chain | null {
  const factsBefore = (index: number): Fact[] => links.slice(0, index).map(({ fact }) => fact);
  let kept: readonly Link[] = [];
  for (let enough = links.length; thoughtsIn(kept) <= mostThoughts; enough--) {
    const chain = followed(supposed, kept, clues);
    if (chain || enough <= 0) return chain;
    for (let tooFew = 0; enough - tooFew > 1;) {
      const middle = (enough + tooFew) >> 1;
      if (followed(withFacts(supposed, factsBefore(middle)), kept, clues)) enough = middle;
      else tooFew = middle;
    }
    kept = [...links.slice(enough - 1, enough), ...kept];
  }
  return null;
}

/** The known counts that a chain depends on. The notes grid does not show counts, so the reason must name them. */
export function countsBehind(
  { links, contradiction }: Chain,
  known: Facts,
  supposed: Fact,
): CountFact[] {
  const grid = gridOf(known);
  function holdsWith(counts: readonly CountFact[]): boolean {
    const again = followed(withFacts(grid, [...counts, supposed]), links, contradiction.clues);
    return (
      again?.links.length === links.length && again.contradiction.words() === contradiction.words()
    );
  }
  let needed = countsAmong(factsBetween(grid, known));
  for (const count of needed) {
    const others = needed.filter((each) => each !== count);
    if (holdsWith(others)) needed = others;
  }
  return needed;
}
