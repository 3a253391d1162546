// The Run: its safes, its board and its pages.
import type { SafeId } from '../../run-ids';
import type { Count } from '../grammar';
import { counted } from './grammar';

const guesses = (count: number): string => counted(count, { one: 'guess', other: 'guesses' });

export const run = {
  /** The last nine are the bosses. Each has room for about 10 characters. */
  safes: {
    'piggy-bank': 'Piggy bank',
    'cash-box': 'Cash box',
    'shop-till': 'Shop till',
    'jewel-case': 'Jewel case',
    'wall-safe': 'Wall safe',
    'night-safe': 'Night safe',
    'puzzle-box': 'Puzzle box',
    strongroom: 'Strongroom',
    'bank-vault': 'Bank vault',
    doorman: 'Doorman',
    clerk: 'Clerk',
    watchdog: 'Watchdog',
    butler: 'Butler',
    lawyer: 'Lawyer',
    banker: 'Banker',
    judge: 'Judge',
    duchess: 'Duchess',
    baron: 'Baron',
  } satisfies Record<SafeId, string>,
  floors: {
    shop: 'Floor 1: the shop',
    office: 'Floor 2: the office',
    penthouse: 'Floor 3: the penthouse',
  },
  moreGuesses: ({ count }: Count) => `+${guesses(count)}`,
  kit: {
    carried: ({ tools }: { tools: readonly string[] }) => `Kit: ${tools.join(', ') || 'empty'}`,
  },
};
