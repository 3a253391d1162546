// The table of locks, and all of a board's locks as one.
import { LOCK_IDS, type LockId } from '../../lock-ids';
import type { Rules } from '../rules';
import type { Marks, Truth } from '../score';
import { DEVIOUS } from './devious';
import { EXACT_ONLY } from './exact';
import { FIBBER } from './fibber';
import { HIGHER_OR_LOWER } from './hilo';
import { TIME_LOCK } from './late';
import { OPEN, type Lock, type OfferedLock } from './lock';
import { STIFF } from './stiff';
import { STRICT } from './strict';

export const LOCKS: Readonly<Record<LockId, OfferedLock>> = {
  exact: EXACT_ONLY,
  fibber: FIBBER,
  hilo: HIGHER_OR_LOWER,
  late: TIME_LOCK,
  stiff: STIFF,
  strict: STRICT,
  devious: DEVIOUS,
};

export type Locked = Pick<Rules, 'locks'>;

const joined = (one: Lock, other: Lock): Lock => ({
  shows: (marks, truth) => other.shows(one.shows(marks, truth), truth),
  showsAtFirst: (marks) => other.showsAtFirst(one.showsAtFirst(marks)),
  fibFor: (row) => one.fibFor(row) ?? other.fibFor(row),
  fibChance: (fibs) => Math.max(one.fibChance(fibs), other.fibChance(fibs)),
  dodges: one.dodges || other.dodges,
  falseRows: Math.max(one.falseRows, other.falseRows),
  refusal: (attempted) => one.refusal(attempted) ?? other.refusal(attempted),
  allowedAmong: (guesses, choosing) =>
    other.allowedAmong(one.allowedAmong(guesses, choosing), choosing),
  rowsToReach: (changes) => Math.max(one.rowsToReach(changes), other.rowsToReach(changes)),
  carriesRow: one.carriesRow || other.carriesRow,
});

export const lockOf = ({ locks }: Locked): Lock =>
  locks.length === 0 ? OPEN : locks.map((id): Lock => LOCKS[id]).reduce(joined);

/** Each once, in the order in which rules list them. */
export const inLockOrder = (locks: readonly LockId[]): LockId[] =>
  LOCK_IDS.filter((id) => locks.includes(id));

/** What a row that tells the truth shows of it. */
export const shownOf = (rules: Locked, truth: Truth): Marks =>
  lockOf(rules).shows({ exact: truth.exact, near: truth.near }, truth);

// What the solver, the reasoner and the screens need to know follows from what the locks do.

const ANY_MISS: Truth = { exact: 0, near: 0, order: 'higher' };

export const showsNear = (rules: Locked): boolean => shownOf(rules, ANY_MISS).near !== undefined;

export const showsOrder = (rules: Locked): boolean => shownOf(rules, ANY_MISS).order !== undefined;

export const isMarkedLate = (rules: Locked): boolean =>
  lockOf(rules).showsAtFirst(ANY_MISS).exact === undefined;

export const mayFib = (rules: Locked): boolean => lockOf(rules).fibChance(0) > 0;

/** Whether some guesses are too far from the last row to be played next. */
export const limitsReach = (rules: Rules): boolean => lockOf(rules).rowsToReach(rules.pegs) > 1;

export const needsFit = (rules: Locked): boolean =>
  lockOf(rules).refusal({ guess: [], before: undefined, rowsAgainst: () => [0] }) !== null;

/** Whether each row gets its true score at once, and any code that fits can be played next. */
export const playsAsClassic = (rules: Rules): boolean =>
  showsNear(rules) &&
  ![showsOrder, isMarkedLate, mayFib, limitsReach].some((differs) => differs(rules));
