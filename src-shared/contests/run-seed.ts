// A run's seed is eight characters that friends can read out, and has check digits as a game code has.
import { checkedDigits, CODE_ALPHABET, withCheck } from '../engine/game-code';
import { drawBelow, seededRandom } from '../engine/random';
import { range } from '../numbers';
import { accept, type Result } from '../result';

const DIGITS = 6;
const LENGTH = 8;

export function parseRunSeed(text: string): Result<string> {
  const body = checkedDigits(text, "run's seed", [LENGTH]);
  return body.ok ? accept(withCheck(body.value)) : body;
}

/** A seed stands for itself, however it is typed. Any other text always gives the same one. */
export function runSeedOf(text: string): string {
  const typed = parseRunSeed(text);
  const random = seededRandom(`run ${text}`);
  return typed.ok
    ? typed.value
    : withCheck(range(DIGITS).map(() => drawBelow(random, CODE_ALPHABET.length)));
}
