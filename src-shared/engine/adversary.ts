// The codemaker who holds no code, and answers so as to keep the most codes alive.
import { groupedBy } from '../lists';
import type { Code } from './code';
import { fittingCodes, foundIn, unmarkedGuess, type Evidence, type Probe } from './fitting';
import { markerOf, type Marker } from './marker';
import { spaceOf, type Value, type Values } from './space';

/**
 * The largest pile of codes that would give the guess the same marks. Of equal piles it takes the one
 * with the fewest exact marks. There is none if the guess is the only code left.
 */
export const keptAlive = (marker: Marker, guess: Value, secrets: Values): Values | undefined =>
  marker.split(guess, secrets).toSorted((a, b) => b.length - a.length)[0];

/** A code by which to mark this guess, and any row that is still waiting. It is the guess only if no other is left. */
export function dodgeOf(evidence: Evidence, guess: Code): Code {
  const marker = markerOf(evidence.rules);
  const { space } = marker;
  const played = space.valueOf(guess);
  const others = fittingCodes(evidence).filter((code) => code !== played);
  const marked = space.valueOf(unmarkedGuess(evidence.rows) ?? guess);
  return space.codeOf(keptAlive(marker, marked, others)?.[0] ?? played);
}

/** What the probe would find in the most codes. */
export function deviousFinding(evidence: Evidence, probe: Probe): number {
  const space = spaceOf(evidence.rules);
  const groups = groupedBy([...fittingCodes(evidence)], (code) =>
    foundIn(space.codeOf(code), probe),
  );
  return groups.sort(([, a], [, b]) => b.length - a.length)[0]?.[0] ?? 0;
}
