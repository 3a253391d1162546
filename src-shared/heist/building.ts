// What each floor can hold. A change to anything here changes the runs that players have shared.
import { inLockOrder } from '../engine/locks';
import { CLASSIC_RULES, type Rules } from '../engine/rules';
import type { LockId } from '../lock-ids';
import type { SafeId } from '../run-ids';

/** A safe always has the same board. A boss also has the same two locks. */
const SAFES: Record<SafeId, readonly [pegs: number, symbols: number, ...locks: LockId[]]> = {
  'piggy-bank': [3, 4],
  'cash-box': [3, 5],
  'shop-till': [3, 6],
  'jewel-case': [4, 4],
  'puzzle-box': [5, 3],
  'wall-safe': [4, 5],
  'night-safe': [4, 6],
  strongroom: [4, 7],
  'bank-vault': [5, 5],
  doorman: [4, 6, 'late', 'stiff'],
  clerk: [4, 7, 'hilo', 'strict'],
  watchdog: [4, 5, 'fibber', 'hilo'],
  butler: [4, 5, 'exact', 'devious'],
  lawyer: [4, 6, 'fibber', 'stiff'],
  banker: [4, 6, 'hilo', 'devious'],
  judge: [4, 8, 'fibber', 'strict'],
  duchess: [4, 6, 'fibber', 'late'],
  baron: [4, 7, 'stiff', 'devious'],
};

/** A safe, and the lock that is put on it. */
export type Door = readonly [safe: SafeId, lock?: LockId];

export interface Floor {
  readonly doors: readonly Door[];
  readonly bosses: readonly SafeId[];
  /** In guesses: what its boss pays. */
  readonly bossPays: number;
}

export const FIRST_SAFES: readonly SafeId[] = ['shop-till', 'wall-safe', 'night-safe'];

export const FLOORS: readonly Floor[] = [
  {
    doors: [
      ['piggy-bank', 'fibber'],
      ['piggy-bank', 'exact'],
      ['wall-safe', 'devious'],
      ['cash-box', 'fibber'],
      ['cash-box', 'late'],
      ['shop-till', 'hilo'],
      ['shop-till', 'stiff'],
      ['jewel-case', 'fibber'],
      ['jewel-case', 'stiff'],
      ['puzzle-box', 'fibber'],
      ['wall-safe', 'hilo'],
      ['night-safe', 'strict'],
      ['bank-vault'],
    ],
    bosses: ['doorman', 'clerk', 'watchdog'],
    bossPays: 9,
  },
  {
    doors: [
      ['cash-box', 'exact'],
      ['shop-till', 'fibber'],
      ['shop-till', 'devious'],
      ['jewel-case', 'exact'],
      ['wall-safe', 'fibber'],
      ['wall-safe', 'late'],
      ['night-safe', 'hilo'],
      ['night-safe', 'stiff'],
      ['night-safe', 'devious'],
      ['strongroom'],
      ['strongroom', 'strict'],
      ['bank-vault', 'hilo'],
    ],
    bosses: ['butler', 'lawyer', 'banker'],
    bossPays: 9,
  },
  {
    doors: [
      ['wall-safe', 'exact'],
      ['night-safe', 'fibber'],
      ['night-safe', 'late'],
      ['strongroom', 'fibber'],
      ['strongroom', 'hilo'],
      ['strongroom', 'stiff'],
      ['strongroom', 'devious'],
      ['bank-vault', 'fibber'],
      ['bank-vault', 'stiff'],
      ['bank-vault', 'late'],
    ],
    bosses: ['judge', 'duchess', 'baron'],
    bossPays: 0,
  },
];

export function rulesOf([safe, ...added]: Door): Rules {
  const [pegs, symbols, ...own] = SAFES[safe];
  const locks = inLockOrder([...own, ...added.filter((lock) => lock !== undefined)]);
  return { ...CLASSIC_RULES, pegs, symbols, locks };
}

export const ALL_DOORS: readonly Door[] = [
  ...FIRST_SAFES.map((safe): Door => [safe]),
  ...FLOORS.flatMap(({ doors, bosses }) => [...doors, ...bosses.map((boss): Door => [boss])]),
];
