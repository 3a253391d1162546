import type { Code } from './code';
import type { Rules } from './rules';
import { scoreGuess, type Row, type Score } from './score';
import { spaceOf, type Space, type Value, type Values } from './space';

/**
 * The most codes that any marks keep alive. Of equals it takes the fewest exact marks, so it loses only
 * when it must, and then there are none.
 */
export const keptAlive = (space: Space, guess: Value, secrets: Values): Values | undefined =>
  space.split(guess, secrets).toSorted((a, b) => b.length - a.length)[0];

export function deviousAnswer(rules: Rules, rows: readonly Row[], guess: Code): Score {
  const space = spaceOf(rules);
  const [survivor] = keptAlive(space, space.valueOf(guess), space.fitting(rows)) ?? [];
  return scoreGuess(survivor === undefined ? guess : space.codeOf(survivor), guess);
}
