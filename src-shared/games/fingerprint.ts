// What tells that two games hide the same code, whatever their modes and however they were named.
import { seedOf, type Board } from '../engine/board';
import { codeToText } from '../engine/code';
import { fixedSecretOf } from '../engine/deal';
import { RULE_LIMITS } from '../engine/rules';

export interface Fingerprint {
  /** The same for games on one code, and for few others. */
  readonly key: string;
  /** As digits. It is empty for a game of several codes. */
  readonly secret: string;
  /** Absent if the game came from a game code. */
  readonly seed?: string;
}

/** On a board with more slots, a seed gives the same code with more symbols before it. */
export const sharedEndOf = (secret: string): string => secret.slice(-RULE_LIMITS.pegs.least);

/** Null unless a seed or a game code names the board's secret. */
export function fingerprintOfBoard(board: Board): Fingerprint | null {
  const { codemaker } = board;
  const isNamed = codemaker.kind === 'secret' && (codemaker.seed ?? codemaker.salt) !== undefined;
  const fixed = isNamed && fixedSecretOf(board);
  if (!fixed) return null;
  const secret = codeToText(fixed.secret);
  const key = `${fixed.rules.symbols} ${fixed.salt} ${sharedEndOf(secret)}`;
  return { key, secret, seed: seedOf(board)?.normalize('NFC') };
}

/** Two seeds that give one code by chance tell the player nothing, and so are no match. */
export const fingerprintsMatch = (one: Fingerprint, other: Fingerprint): boolean =>
  one.key === other.key &&
  (one.seed ?? other.seed) === (other.seed ?? one.seed) &&
  (one.secret.endsWith(other.secret) || other.secret.endsWith(one.secret));
