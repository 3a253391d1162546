// What Home's choices, the modes and the variants are called.
import type { Emblem } from '../../src-shared/emblems';
import type { Strength } from '../../src-shared/engine/board';
import type { Variant } from '../../src-shared/engine/rules';
import type { Mode } from '../../src-shared/mode-ids';
import type { HomeChoice } from './theme';

/** Each `line` has room for about 21 characters. */
export const HOME_WORDS: Readonly<Record<HomeChoice, { name: string; line: string }>> = {
  play: { name: 'Play', line: 'Crack a hidden code' },
  daily: { name: 'Daily', line: 'One new code a day' },
  course: { name: 'Course', line: 'Learn, level by level' },
  run: { name: 'Run', line: 'Pull off a 9-safe heist' },
  duel: { name: 'Duel', line: 'Beat a friend or robot' },
  records: { name: 'Records', line: 'See what you have won' },
};

interface ModeWords {
  readonly name: string;
  /** One line of at most 30 characters, for the list of modes. */
  readonly teaser: string;
  readonly emblem: Emblem;
  /** The choice on Home that leads to it. */
  readonly under: HomeChoice;
}

export const MODE_WORDS: Readonly<Record<Mode, ModeWords>> = {
  classic: {
    name: 'Classic',
    teaser: 'Find 4 symbols in 10 tries.',
    emblem: 'padlock',
    under: 'play',
  },
  boards: { name: 'Free play', teaser: 'Locks, boards and puzzles.', emblem: 'die', under: 'play' },
  daily: {
    name: 'Daily',
    teaser: 'One code a day, for everyone.',
    emblem: 'calendar',
    under: 'daily',
  },
  puzzle: { name: 'Puzzle', teaser: 'A few rows, and one guess.', emblem: 'jigsaw', under: 'play' },
  'machine-breaks': {
    name: 'Stump a robot',
    teaser: 'You hide a code. It guesses.',
    emblem: 'robot',
    under: 'duel',
  },
  devious: {
    name: 'Devious',
    teaser: 'It dodges as long as it can.',
    emblem: 'devil',
    under: 'play',
  },
  'set-code': {
    name: 'Stump a friend',
    teaser: 'Hide a code for a friend.',
    emblem: 'key',
    under: 'duel',
  },
  course: {
    name: 'Course',
    teaser: 'From first guess to mastery.',
    emblem: 'cap',
    under: 'course',
  },
  duel: { name: 'Duel', teaser: 'Beat a friend, or a robot.', emblem: 'duellists', under: 'duel' },
  run: { name: 'Run', teaser: 'Rob a house of nine safes.', emblem: 'safe', under: 'run' },
};

export const VARIANT_NAMES: Record<Variant, string> = {
  easy: 'Easy',
  classic: 'Classic',
  super: 'Super',
  bulls: 'Bulls and Cows',
  custom: 'Custom',
};

/** The machine as codebreaker, in Stump a robot and as a duel's rival alike. */
export const ROBOTS: Record<Strength, { readonly manner: string }> = {
  simple: { manner: 'Easy. Plays the first code that fits.' },
  clever: { manner: 'Hard. Plans for the worst marks.' },
  perfect: { manner: 'Hardest. Plays as the coach does.' },
};
