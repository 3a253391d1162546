import type { Code } from './code';
import type { Rules } from './rules';
import { scoreGuess, type Row, type Score } from './score';
import { spaceOf } from './space';

/** The marks that keep the most codes alive. Of equals it gives the fewest exact, so it loses only when it must. */
export function deviousAnswer(rules: Rules, rows: readonly Row[], guess: Code): Score {
  const space = spaceOf(rules);
  const groups = space.split(space.valueOf(guess), space.fitting(rows));
  const [survivor] = groups.toSorted((a, b) => b.length - a.length)[0] ?? [];
  return scoreGuess(survivor === undefined ? guess : space.codeOf(survivor), guess);
}
