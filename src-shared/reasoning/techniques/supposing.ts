// Proving a fact by supposing the opposite, and seeing a row break.
import type { Clue } from '../clue';
import {
  factsBetween,
  gridOf,
  isTrueOf,
  ofKind,
  opposite,
  withFacts,
  type Fact,
  type Facts,
} from '../facts';
import { amountWords, factWords, supposingNudge } from '../phrases';
import {
  LONGEST_REASON,
  type Difficulty,
  type Finding,
  type Technique,
  type TechniqueId,
} from '../technique';
import { codesAllowed } from './allowed-codes';
import { chainIn, countsBehind, extended, trailFrom, type Chain, type Trail } from './chain';
import { chainWords } from './chain-words';
import { findContradiction } from './contradiction';
import { WITH_ONE_ROW, WITH_TWO_ROWS } from './direct';

/** The rows that one chain may draw on. */
interface ChainRows {
  readonly clues: readonly Clue[];
  readonly mayProve: (fact: Fact) => boolean;
}

const allRows = (clues: readonly Clue[]): ChainRows[] => [{ clues, mayProve: () => true }];

/** Skips a fact if some code fits the row without it. That is far quicker than following a chain to nowhere. */
const eachRow = (clues: readonly Clue[], known: Facts): ChainRows[] =>
  clues.map((clue) => {
    const codes = codesAllowed(known, clue) ?? [];
    return { clues: [clue], mayProve: (fact) => codes.every((code) => isTrueOf(code, fact)) };
  });

interface ChainLimits {
  readonly rowsToTry: (clues: readonly Clue[], known: Facts) => ChainRows[];
  readonly techniques: readonly Technique[];
  /** A longer chain is more than a reader can hold in mind. */
  readonly mostThoughts: number;
  /** In characters, before any "With ... in the code" is put in front. */
  readonly longest: number;
}

interface Refutation {
  /** What it proves. */
  readonly fact: Fact;
  readonly cited: readonly Clue[];
  readonly chain: Chain;
  readonly words: string;
  /** The same without the opening "If". */
  readonly afterIf: string;
}

function refutation(
  known: Facts,
  fact: Fact,
  trail: Trail,
  { mostThoughts, longest }: ChainLimits,
): Refutation[] {
  const chain = chainIn(trail, mostThoughts);
  if (!chain) return [];

  const { links, contradiction } = chain;
  const afterIf = `${chainWords(known, opposite(fact), chain)}. So ${factWords(known, [fact])}.`;
  const words = `If ${afterIf}`;
  const cited = trail.clues.filter((clue) =>
    [...links, contradiction].some((part) => part.clues.includes(clue)),
  );
  return words.length <= longest ? [{ fact, cited, chain, words, afterIf }] : [];
}

/** How many cells of the notes a fact would strike, by itself and by what plainly follows. */
function cellsWonBy(fact: Fact, known: Facts, clues: readonly Clue[]): number {
  let trail = trailFrom(withFacts(known, [fact]), clues);
  for (let next: Trail | null = trail; next; next = extended(trail, WITH_ONE_ROW)) trail = next;
  return ofKind(factsBetween(known, trail.known), 'not-in').length;
}

/** Supposes the opposite of every wanted fact, and after each step yields those that met a contradiction. */
function* brokenTrails(
  known: Facts,
  clues: readonly Clue[],
  wanted: readonly Fact[],
  { rowsToTry, techniques, mostThoughts }: ChainLimits,
): Generator<{ fact: Fact; trail: Trail }[]> {
  const sources = rowsToTry(clues, known);
  let open = wanted.flatMap((fact) =>
    sources
      .filter(({ mayProve }) => mayProve(fact))
      .map((source) => ({
        fact,
        trail: trailFrom(withFacts(known, [opposite(fact)]), source.clues),
      })),
  );
  for (let depth = 0; depth <= mostThoughts; depth++) {
    const broken: typeof open = [];
    const unbroken: typeof open = [];
    for (const { fact, trail: shorter } of open) {
      const trail = depth === 0 ? shorter : extended(shorter, techniques);
      if (trail)
        (findContradiction(trail.known, trail.clues) ? broken : unbroken).push({ fact, trail });
    }
    open = unbroken;
    yield broken;
  }
}

/** In characters. A reason that is longer by no more than this is about as easy to follow. */
const A_LITTLE_LONGER = 40;

/** Of the reasons that are nearly the shortest, the one that strikes the most cells. */
function bestAmong(
  found: readonly Refutation[],
  known: Facts,
  clues: readonly Clue[],
): Refutation | undefined {
  const useful = found
    .map((each) => ({ ...each, cellsWon: cellsWonBy(each.fact, known, clues) }))
    .filter(({ cellsWon }) => cellsWon > 0);
  const shortest = Math.min(...useful.map(({ words }) => words.length));
  return useful
    .filter(({ words }) => words.length <= shortest + A_LITTLE_LONGER)
    .sort((a, b) => b.cellsWon - a.cellsWon || a.words.length - b.words.length)[0];
}

/** A fact that leads to no strike is given only when no other can be had. */
const bySupposing = (id: TechniqueId, difficulty: Difficulty, limits: ChainLimits): Technique => ({
  id,
  difficulty,
  find(known, clues, wanted) {
    let idle: Refutation | undefined;
    for (const broken of brokenTrails(known, clues, wanted, limits)) {
      const found = broken.flatMap(({ fact, trail }) => refutation(known, fact, trail, limits));
      const best = bestAmong(found, known, clues);
      if (best) return [findingOf(best, known)];
      idle ??= found[0];
    }
    return idle ? [findingOf(idle, known)] : [];
  },
});

function findingOf({ fact, cited, chain, words, afterIf }: Refutation, known: Facts): Finding {
  const counts = countsBehind(chain, known, opposite(fact));
  const withCounts = `With ${amountWords(gridOf(known), counts)} in the code, if ${afterIf}`;
  return {
    clues: cited,
    facts: [fact],
    nudge: supposingNudge(known, fact),
    effort: chain.links.length,
    words: () => (counts.length > 0 && withCounts.length <= LONGEST_REASON ? withCounts : words),
  };
}

/** In characters. It leaves room to name the counts. */
const EASY_TO_READ = 220;

export const WHAT_IF = bySupposing('what-if', 'one-row', {
  rowsToTry: eachRow,
  techniques: WITH_ONE_ROW,
  mostThoughts: 2,
  longest: EASY_TO_READ,
});

export const SUPPOSE = bySupposing('suppose', 'suppose', {
  rowsToTry: allRows,
  techniques: WITH_ONE_ROW,
  mostThoughts: 5,
  longest: EASY_TO_READ,
});

/** The hardest to follow: it may be longer, and a clause cannot explain a comparison of two rows. */
export const LONG_CHAIN = bySupposing('long-chain', 'suppose', {
  rowsToTry: allRows,
  techniques: [...WITH_ONE_ROW, ...WITH_TWO_ROWS],
  mostThoughts: 5,
  longest: LONGEST_REASON,
});
