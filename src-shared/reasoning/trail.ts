// Working forwards: all that follows from some facts, a round at a time.
import type { AnyClue } from './clue';
import { withFacts, type Facts } from './facts';
import type { Finding, Technique } from './technique';

export interface Round {
  /** Each rests only on what was known before the round. */
  readonly findings: readonly Finding[];
  /** All that is known after it. */
  readonly known: Facts;
}

export interface Trail {
  readonly start: Facts;
  readonly rounds: readonly Round[];
  readonly known: Facts;
}

export const trailFrom = (start: Facts): Trail => ({ start, rounds: [], known: start });

export function withRound(trail: Trail, findings: readonly Finding[]): Trail {
  const known = withFacts(
    trail.known,
    findings.flatMap(({ facts }) => facts),
  );
  return { start: trail.start, rounds: [...trail.rounds, { findings, known }], known };
}

/** Adds all that these direct techniques find in one step. Null if they find nothing. */
export function extended(
  trail: Trail,
  clues: readonly AnyClue[],
  techniques: readonly Technique[],
): Trail | null {
  const findings = techniques.flatMap(({ find }) => find(trail.known, clues, []));
  return findings.length > 0 ? withRound(trail, findings) : null;
}

/** Goes on until nothing is found. Each tier of techniques is turned to only when those before it are stuck. */
export function exhausted(
  trail: Trail,
  clues: readonly AnyClue[],
  tiers: readonly (readonly Technique[])[],
): Trail {
  for (const techniques of tiers) {
    const longer = extended(trail, clues, techniques);
    if (longer) return exhausted(longer, clues, tiers);
  }
  return trail;
}
