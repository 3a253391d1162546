import { groupedBy } from '../lists';
import type { Code } from './code';
import { fittingReading, foundIn, type Probe, type Reading } from './reading';
import type { Rules } from './rules';
import { scoreGuess, type Row, type Score } from './score';
import { spaceOf, type Space, type Value, type Values } from './space';

/**
 * The most codes that any marks keep alive. Of equals it takes the fewest exact marks, so it loses only
 * when it must, and then there are none.
 */
export const keptAlive = (space: Space, guess: Value, secrets: Values): Values | undefined =>
  space.split(guess, secrets).toSorted((a, b) => b.length - a.length)[0];

export function deviousAnswer(
  rules: Rules,
  rows: readonly Row[],
  guess: Code,
  reading?: Reading,
): Score {
  const space = spaceOf(rules);
  const secrets = fittingReading(space, space.fitting(rows), reading);
  const [survivor] = keptAlive(space, space.valueOf(guess), secrets) ?? [];
  return scoreGuess(survivor === undefined ? guess : space.codeOf(survivor), guess);
}

/** What the most codes would show. */
export function deviousFinding(space: Space, secrets: Values, probe: Probe): number {
  const groups = groupedBy(Array.from(secrets), (secret) => foundIn(space.codeOf(secret), probe));
  return groups.sort(([, a], [, b]) => b.length - a.length)[0]?.[0] ?? 0;
}
