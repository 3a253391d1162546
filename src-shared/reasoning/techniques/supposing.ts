// Proving a fact by supposing the opposite, and seeing a row break.
import { hasExact, type AnyClue } from '../clue';
import { isOpen, isTrueOf, opposite, symbolsIn, type Fact, type Facts } from '../facts';
import {
  isFact,
  suitedTo,
  type Difficulty,
  type Finding,
  type Technique,
  type TechniqueId,
  type Use,
} from '../technique';
import { sentencesIn, thoughtsOf } from '../thought';
import { Tracer } from '../tracing';
import { extended, trailFrom, withRound, type Trail } from '../trail';
import { codesAllowed } from './allowed-codes';
import { findContradiction, type Contradiction } from './contradiction';
import { WITH_ONE_ROW, WITH_TWO_ROWS } from './direct';

/** The rows that one chain may draw on. */
interface ChainRows {
  readonly clues: readonly AnyClue[];
  readonly mayProve: (fact: Fact) => boolean;
}

const allRows = (clues: readonly AnyClue[]): ChainRows[] => [{ clues, mayProve: () => true }];

/** Skips a fact if some code fits the row without it. That is far quicker than following a chain to nowhere. */
const eachRow = (clues: readonly AnyClue[], known: Facts): ChainRows[] =>
  clues.filter(hasExact).map((clue) => {
    const codes = codesAllowed(known, clue) ?? [];
    return { clues: [clue], mayProve: (fact) => codes.every((code) => isTrueOf(code, fact)) };
  });

interface ChainLimits {
  readonly rowsToTry: (clues: readonly AnyClue[], known: Facts) => ChainRows[];
  readonly techniques: readonly Technique[];
  readonly mostRounds: number;
  /** A longer chain is more than a reader can hold in mind. */
  readonly mostSentences: number;
}

/** The opposite of a fact, and all that has been seen to follow from that. */
interface Attempt {
  readonly supposed: Fact;
  /** It is the trail's first round, and rests on nothing. */
  readonly supposition: Finding;
  readonly clues: readonly AnyClue[];
  readonly trail: Trail;
}

interface Chain {
  readonly uses: readonly Use[];
  readonly needs: readonly Fact[];
  readonly contradiction: Contradiction;
}

/** A round adds much at once, so a part of the chain to its contradiction may break a row sooner. */
function shortestChain(
  trail: Trail,
  contradiction: Contradiction,
  clues: readonly AnyClue[],
): Chain {
  const { uses, needs } = new Tracer(trail).trace(contradiction.premises.filter(isFact));
  let replayed = trailFrom(trail.start);
  for (const { finding, facts } of uses.slice(0, -1)) {
    replayed = withRound(replayed, [{ ...finding, facts }]);
    const sooner = findContradiction(replayed.known, clues);
    if (sooner) return shortestChain(replayed, sooner, clues);
  }
  return { uses, needs, contradiction };
}

function findingOf(
  { supposed, supposition, clues }: Attempt,
  { uses: all, needs, contradiction }: Chain,
): Finding {
  const uses = all.filter(({ finding }) => finding.because !== supposition.because);
  const parts = [...uses.map(({ finding }) => finding), contradiction];
  return {
    technique: supposition.technique,
    clues: clues.filter((clue) => parts.some((part) => part.clues.includes(clue))),
    facts: [opposite(supposed)],
    because: () => [...contradiction.premises],
    supposition: { supposed, uses, needs },
  };
}

/** Then it is plainer to suppose that the rival is in the slot, than that this symbol is not. */
const hasOneRival = (fact: Fact, known: Facts): boolean =>
  fact.kind === 'in' &&
  symbolsIn(known).filter((symbol) => isOpen(known, symbol, fact.slot)).length === 2;

/** Supposes the opposite of every wanted fact, and gives the proofs of those that break soonest. */
function bySupposing(id: TechniqueId, difficulty: Difficulty, limits: ChainLimits): Technique {
  const { rowsToTry, mostRounds, mostSentences } = limits;
  function find(known: Facts, clues: readonly AnyClue[], wanted: readonly Fact[]): Finding[] {
    const isShort = (finding: Finding): boolean =>
      sentencesIn(thoughtsOf({ finding, facts: finding.facts }, known, [])).length <= mostSentences;
    const techniques = suitedTo(clues, limits.techniques);
    const sources = rowsToTry(clues, known);
    let open = wanted
      .filter((fact) => !hasOneRival(fact, known))
      .flatMap((fact): Attempt[] => {
        const supposed = opposite(fact);
        const supposition = { technique, clues: [], facts: [supposed], because: (): [] => [] };
        const trail = withRound(trailFrom(known), [supposition]);
        return sources
          .filter(({ mayProve }) => mayProve(fact))
          .map((source) => ({ supposed, supposition, clues: source.clues, trail }));
      });
    const found: Finding[] = [];
    for (let round = 0; round <= mostRounds && found.length === 0; round++) {
      open = open.flatMap((attempt) => {
        const trail =
          round === 0 ? attempt.trail : extended(attempt.trail, attempt.clues, techniques);
        const contradiction = trail && findContradiction(trail.known, attempt.clues);
        if (!contradiction) return trail ? { ...attempt, trail } : [];
        const chain = shortestChain(trail, contradiction, attempt.clues);
        const finding = findingOf(attempt, chain);
        if (isShort(finding)) found.push(finding);
        return [];
      });
    }
    return found;
  }
  const technique: Technique = { id, difficulty, find };
  return technique;
}

export const WHAT_IF = bySupposing('what-if', 'one-row', {
  rowsToTry: eachRow,
  techniques: WITH_ONE_ROW,
  mostRounds: 2,
  mostSentences: 13,
});

export const SUPPOSE = bySupposing('suppose', 'suppose', {
  rowsToTry: allRows,
  techniques: WITH_ONE_ROW,
  mostRounds: 3,
  mostSentences: 16,
});

/** The hardest to follow: it may be longer, and may compare two rows. */
export const LONG_CHAIN = bySupposing('long-chain', 'suppose', {
  rowsToTry: allRows,
  techniques: [...WITH_ONE_ROW, ...WITH_TWO_ROWS],
  mostRounds: 5,
  mostSentences: 26,
});
