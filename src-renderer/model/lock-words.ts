// What the locks are called, and how each is explained.
import type { Emblem } from '../../src-shared/emblems';
import type { Marks } from '../../src-shared/engine/score';
import type { LockId } from '../../src-shared/lock-ids';

export interface LockWords {
  readonly name: string;
  /** For a narrow column. */
  readonly shortName?: string;
  /** One plain sentence. */
  readonly rule: string;
  readonly emblem: Emblem;
  /** Three guesses at the code 1652 that show the lock at work, and what to notice in them. */
  readonly example: { readonly guesses: string; readonly moral: string };
}

const NO_LOCK: LockWords = {
  name: 'None',
  rule: 'Each row gets all its marks, at once.',
  emblem: 'die',
  example: { guesses: '1122 3456 1536', moral: 'A lock changes that. Try one!' },
};

export const LOCK_WORDS: Readonly<Record<LockId, LockWords>> = {
  exact: {
    name: 'Exact only',
    rule: 'Only exact marks show.',
    emblem: 'bullseye',
    example: { guesses: '1122 3456 1536', moral: 'Symbols in the wrong slot earn nothing.' },
  },
  fibber: {
    name: 'Fibber',
    rule: "One row's marks may be false.",
    emblem: 'long-nose',
    example: { guesses: '1122 3456 1536', moral: 'The second guess got a lie. A win never does.' },
  },
  hilo: {
    name: 'Higher or lower',
    shortName: 'Hi or lo',
    rule: 'Exact marks show, and whether the code is higher or lower.',
    emblem: 'high-and-low',
    example: { guesses: '1122 3456 1536', moral: 'Read codes as numbers.' },
  },
  late: {
    name: 'Time lock',
    rule: 'A row is marked when the next one is entered.',
    emblem: 'hourglass',
    example: { guesses: '1122 3456 1536', moral: 'Think a guess ahead. A win shows at once.' },
  },
  stiff: {
    name: 'Stiff',
    rule: 'Change at most two slots from the row before.',
    emblem: 'spanner',
    example: { guesses: '1122 3123 1536', moral: 'The last guess would change all four.' },
  },
  strict: {
    name: 'Strict',
    rule: 'Each guess must fit all the marks so far.',
    emblem: 'shield',
    example: { guesses: '1122 1342 3456', moral: 'The first marks rule out the last guess.' },
  },
  devious: {
    name: 'Devious',
    rule: 'The code dodges your guesses, but never lies.',
    emblem: 'devil',
    example: { guesses: '1122 3456 1536', moral: 'You always get the least helpful marks.' },
  },
};

export const wordsOfLock = (lock: LockId | undefined): LockWords =>
  lock ? LOCK_WORDS[lock] : NO_LOCK;

/** "Fibber + Stiff". Empty with none. */
export const lockNames = (locks: readonly LockId[]): string =>
  locks.map((id) => LOCK_WORDS[id].shortName ?? LOCK_WORDS[id].name).join(' + ');

export const lockRules = (locks: readonly LockId[]): string =>
  locks.map((id) => LOCK_WORDS[id].rule).join(' ');

/** "2 exact, 1 near", for a screen reader. */
export function marksInWords({ exact, near, order }: Marks): string {
  if (exact === undefined) return 'marks still to come';
  const parts = [
    `${exact} exact`,
    near !== undefined && `${near} near`,
    order && `the code is ${order}`,
  ];
  return parts.filter(Boolean).join(', ');
}
