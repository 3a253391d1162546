// The board explains its rules, and each lock, until a game with them is over or its notes have been opened.
import type { Board } from '../../../src-shared/engine/board';
import { inLockOrder } from '../../../src-shared/engine/locks';
import type { Preferences } from '../../../src-shared/profile/settings';
import type { PreferencesPort } from '../context';

export const knowsRulesOf = ({ knowsRules, knownLocks }: Preferences, { rules }: Board): boolean =>
  knowsRules && rules.locks.every((lock) => knownLocks.includes(lock));

export function learnRules({ current, change }: PreferencesPort, board: Board): void {
  if (knowsRulesOf(current, board)) return;
  change({
    knowsRules: true,
    knownLocks: inLockOrder([...current.knownLocks, ...board.rules.locks]),
  });
}
