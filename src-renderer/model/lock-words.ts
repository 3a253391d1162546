// How the locks are pictured and named.
import type { Emblem } from '../../src-shared/emblems';
import type { LockId } from '../../src-shared/lock-ids';
import { say } from './say';

interface LockLook {
  readonly emblem: Emblem;
  /** Three guesses at the code 1652 that show the lock at work. */
  readonly example: string;
}

export const LOCK_LOOKS: Readonly<Record<LockId | 'none', LockLook>> = {
  none: { emblem: 'die', example: '1122 3456 1536' },
  exact: { emblem: 'bullseye', example: '1122 3456 1536' },
  fibber: { emblem: 'long-nose', example: '1122 3456 1536' },
  hilo: { emblem: 'high-and-low', example: '1122 3456 1536' },
  late: { emblem: 'hourglass', example: '1122 3456 1536' },
  stiff: { emblem: 'spanner', example: '1122 3123 1536' },
  strict: { emblem: 'shield', example: '1122 1342 3456' },
  devious: { emblem: 'devil', example: '1122 3456 1536' },
};

/** "Fibber + Stiff". Empty with none. */
export const lockNames = (locks: readonly LockId[]): string =>
  locks.map((id) => say.locks[id].shortName).join(' + ');

export const lockRules = (locks: readonly LockId[]): string =>
  locks.map((id) => say.locks[id].rule).join(' ');
