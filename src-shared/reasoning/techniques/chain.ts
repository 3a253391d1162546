// Following a supposition through the direct techniques, until something breaks.
import type { Clue } from '../clue';
import { holds, withFacts, type Fact, type Facts } from '../facts';
import type { Technique } from '../technique';
import { findBreach, type Breach } from './breach';

/** One fact that would follow, and by what. */
export interface Link {
  readonly technique: Technique;
  readonly clues: readonly Clue[];
  readonly fact: Fact;
}

export interface Chain {
  readonly links: readonly Link[];
  readonly breach: Breach;
}

export interface Reach {
  readonly techniques: readonly Technique[];
  /** A longer chain is more than a reader can hold in mind. */
  readonly mostLinks: number;
}

const factsOf = (links: readonly Link[]): Fact[] => links.map(({ fact }) => fact);

function follows({ technique, clues, fact }: Link, known: Facts): boolean {
  return technique.find(known, clues, []).some(({ facts }) => holds(withFacts(known, facts), fact));
}

/** The links as far as the first breach. Null if there is none, or if a link does not follow. */
function followed(start: Facts, links: readonly Link[], clues: readonly Clue[]): Chain | null {
  let known = start;
  const used: Link[] = [];
  for (const link of links) {
    if (holds(known, link.fact)) continue;
    if (!follows(link, known)) break;
    known = withFacts(known, [link.fact]);
    used.push(link);
  }
  const breach = findBreach(known, clues);
  return breach && { links: used, breach };
}

/** Works back from the breach, and keeps a link only if the chain fails without it. */
function shortened(
  supposed: Facts,
  links: readonly Link[],
  clues: readonly Clue[],
  most: number,
): Chain | null {
  let kept: readonly Link[] = [];
  for (const [index, link] of [...links.entries()].reverse()) {
    const earlier = withFacts(supposed, factsOf(links.slice(0, index)));
    kept = followed(earlier, kept, clues)?.links ?? [link, ...kept];
    if (kept.length > most) return null;
  }
  return followed(supposed, kept, clues);
}

/** A round takes all that follows from the last, so a breach is met by its shortest way. */
export function chainToBreach(
  supposed: Facts,
  clues: readonly Clue[],
  { techniques, mostLinks }: Reach,
  rounds: number,
): Chain | null {
  const links: Link[] = [];
  let known = supposed;
  for (let round = 0; !findBreach(known, clues); round++) {
    if (round === rounds) return null;
    const before = known;
    for (const technique of techniques) {
      for (const finding of technique.find(before, clues, [])) {
        const fresh = finding.facts.filter((fact) => !holds(known, fact));
        links.push(...fresh.map((fact) => ({ technique, clues: finding.clues, fact })));
        if (fresh.length > 0) known = withFacts(known, fresh);
      }
    }
    if (known === before) return null;
  }
  return shortened(supposed, links, clues, mostLinks);
}
