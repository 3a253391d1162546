// Which boards, locks and puzzles are offered together, and with how many tries.
import type { LockId } from '../lock-ids';
import type { Refusal } from '../refusals';
import { LOCKS } from './locks';
import {
  NAMED_VARIANTS,
  sameRules,
  VARIANT_RULES,
  type NamedVariant,
  type Rules,
  type Variant,
} from './rules';

const PUZZLES_WITHOUT_LOCK: readonly NamedVariant[] = ['easy', 'classic'];

/** Null if the lock is not offered on that board. */
export function offeredRules(variant: NamedVariant, lock: LockId | undefined): Rules | null {
  const plain = VARIANT_RULES[variant];
  const tries = lock ? LOCKS[lock].tries[variant] : plain.tries;
  return tries ? { ...plain, tries, locks: lock ? [lock] : [] } : null;
}

/** A named board keeps its name under a lock, with that lock's tries. */
export function variantOf(rules: Rules): Variant {
  const { locks } = rules;
  const isOn = (name: NamedVariant): boolean => {
    const offered = locks.length === 0 ? VARIANT_RULES[name] : offeredRules(name, locks[0]);
    return offered !== null && sameRules(offered, rules);
  };
  return NAMED_VARIANTS.find(isOn) ?? 'custom';
}

export const offersOwnRules = (lock: LockId | undefined): boolean =>
  !lock || LOCKS[lock].takesOwnRules;

export const puzzleBoards = (lock: LockId | undefined): readonly NamedVariant[] =>
  lock ? LOCKS[lock].puzzles : PUZZLES_WITHOUT_LOCK;

/** Why Free play does not offer this game, or null if it does. */
export function offerProblem(rules: Rules, isPuzzle: boolean): Refusal | null {
  const [lock, another] = rules.locks;
  const variant = variantOf(rules);
  if (another) return { kind: 'several-locks' };
  if (variant === 'custom' && !offersOwnRules(lock)) return { kind: 'lock-not-on-board' };
  if (!isPuzzle || puzzleBoards(lock).some((board) => board === variant)) return null;
  return { kind: puzzleBoards(lock).length > 0 ? 'puzzle-not-on-board' : 'lock-without-puzzles' };
}
