// How a board gets a fixed secret: from a seed, or from a game code.
import { newBoard, type Board, type Origin } from './board';
import { codeAt, codeCount, type Code } from './code';
import { lockOf } from './locks';
import type { Grade } from './puzzle';
import { drawBelow, seededRandom } from './random';
import type { Rules } from './rules';

export const MAX_SEED_LENGTH = 4096;

/** A salt tells apart games that share a secret, so that their game codes differ. */
export const SALTS = 256;

/** All that a game code holds. With a grade, it is a puzzle. */
export interface FixedGame {
  readonly rules: Rules;
  readonly secret: Code;
  readonly salt: number;
  readonly grade?: Grade;
}

export function secretFromSeed(rules: Rules, seed: string): Code {
  return codeAt(rules, drawBelow(seededRandom(seed), codeCount(rules)));
}

export const saltOf = ({ salt, seed = '' }: Origin): number =>
  salt ?? drawBelow(seededRandom(`salt ${seed}`), SALTS);

/** Under a lock that dodges, the secret goes unused. */
export const boardWith = (rules: Rules, secret: Code, origin: Origin): Board =>
  newBoard(
    rules,
    lockOf(rules).dodges ? { kind: 'adversary' } : { kind: 'secret', secret, ...origin },
  );

export const boardFromSeed = (rules: Rules, seed: string): Board =>
  boardWith(rules, secretFromSeed(rules, seed), { seed });

/** Null if the board has no fixed secret. */
export const fixedSecretOf = ({ rules, codemaker }: Board): FixedGame | null =>
  codemaker.kind === 'secret' ? { rules, secret: codemaker.secret, salt: saltOf(codemaker) } : null;
