// The codemaker who holds no code, and answers so as to keep the most codes alive.
import { groupedBy } from '../lists';
import type { Code } from './code';
import {
  fittingCodes,
  readingsIn,
  unmarkedGuess,
  type Evidence,
  type Looking,
  type Reading,
} from './fitting';
import { markerOf } from './marker';
import { spaceOf, type Values } from './space';

/**
 * The largest pile of codes that would give the same marks to this guess or, if a row is still waiting, to that row. Of
 * equal piles it takes the one with the fewest exact marks. It is empty if the guess is the only code left.
 */
export function keptAlive(evidence: Evidence, guess: Code): Values {
  const marker = markerOf(evidence.rules);
  const played = marker.space.valueOf(guess);
  const others = fittingCodes(evidence).filter((code) => code !== played);
  const marked = marker.space.valueOf(unmarkedGuess(evidence.rows) ?? guess);
  return marker.split(marked, others).toSorted((a, b) => b.length - a.length)[0] ?? others;
}

/** A code by which to mark this guess, and any row that is still waiting. It is the guess only if no other is left. */
export function dodgeOf(evidence: Evidence, guess: Code): Code {
  const [kept] = keptAlive(evidence, guess);
  return kept === undefined ? guess : spaceOf(evidence.rules).codeOf(kept);
}

/** What a tool would find in the most codes. */
export function deviousReadings(evidence: Evidence, looking: Looking): Reading[] {
  const space = spaceOf(evidence.rules);
  const findings = Array.from(fittingCodes(evidence), (code) =>
    readingsIn(space.codeOf(code), looking),
  );
  const groups = groupedBy(findings, (readings) => JSON.stringify(readings));
  return groups.sort(([, a], [, b]) => b.length - a.length)[0]?.[1][0] ?? [];
}
