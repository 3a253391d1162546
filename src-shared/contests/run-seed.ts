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

/** As the game shows one: in groups of three, three and two. */
const SEED_SHAPE = /^\w{3}[\s\p{Dash}]\w{3}[\s\p{Dash}]\w{2}$/u;

/** Why a text that is laid out as a seed is not one. Played, it would be another run than the friend's. */
export function seedTypoIn(text: string): string | null {
  const typed = parseRunSeed(text);
  return !typed.ok && SEED_SHAPE.test(text.trim()) ? typed.reason : null;
}

/** A seed stands for itself, however it is typed. Any other text always gives the same one. */
export function runSeedOf(text: string): string {
  const typed = parseRunSeed(text);
  const random = seededRandom(`run ${text}`);
  return typed.ok
    ? typed.value
    : withCheck(range(DIGITS).map(() => drawBelow(random, CODE_ALPHABET.length)));
}
