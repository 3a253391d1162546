import { sameCode, type Code } from '../engine/code';
import { scoreGuess } from '../engine/score';
import { groupedBy } from '../lists';
import { sum } from '../numbers';

interface PlainSearch {
  /** The fewest guesses in which all these secrets can be found, added up. */
  readonly least: (secrets: readonly Code[]) => number;
  /** The same after starting with this guess. Infinite if it tells nothing. */
  readonly totalWith: (secrets: readonly Code[], guess: Code) => number;
}

/** Tries every guess at every step, with no bound and no symmetry. */
export function plainSearch(guesses: readonly Code[], strict: boolean): PlainSearch {
  const known = new Map<string, number>();
  function totalWith(secrets: readonly Code[], guess: Code): number {
    const others = secrets.filter((code) => !sameCode(code, guess));
    const groups = groupedBy(others, (secret) => JSON.stringify(scoreGuess(secret, guess))).map(
      ([, group]) => group,
    );
    return groups[0]?.length === secrets.length
      ? Infinity
      : secrets.length + sum(groups.map(least));
  }
  function least(secrets: readonly Code[]): number {
    const key = secrets.join(' ');
    const total =
      known.get(key) ??
      Math.min(...(strict ? secrets : guesses).map((guess) => totalWith(secrets, guess)));
    known.set(key, total);
    return total;
  }
  return { least, totalWith };
}
