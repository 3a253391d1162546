// The Devious codemaker, who holds no code and answers so as to keep the most codes alive.
import { groupedBy } from '../lists';
import type { Code } from './code';
import { fittingCodes, foundIn, type Evidence, type Probe } from './fitting';
import { scoreGuess, type Score } from './score';
import { spaceOf, type Space, type Value, type Values } from './space';

/**
 * The largest group of codes that would give the guess the same marks. Of equal groups it takes the one
 * with the fewest exact marks. There is none if the guess is the only code left.
 */
export const keptAlive = (space: Space, guess: Value, secrets: Values): Values | undefined =>
  space.split(guess, secrets).toSorted((a, b) => b.length - a.length)[0];

export function deviousAnswer(evidence: Evidence, guess: Code): Score {
  const space = spaceOf(evidence.rules);
  const [survivor] = keptAlive(space, space.valueOf(guess), fittingCodes(evidence)) ?? [];
  return scoreGuess(survivor === undefined ? guess : space.codeOf(survivor), guess);
}

/** What the probe would find in the most codes. */
export function deviousFinding(evidence: Evidence, probe: Probe): number {
  const space = spaceOf(evidence.rules);
  const groups = groupedBy([...fittingCodes(evidence)], (code) =>
    foundIn(space.codeOf(code), probe),
  );
  return groups.sort(([, a], [, b]) => b.length - a.length)[0]?.[0] ?? 0;
}
