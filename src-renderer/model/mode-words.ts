// What the modes and the variants are called.
import type { Emblem } from '../../src-shared/emblems';
import type { Strength } from '../../src-shared/engine/board';
import type { Variant } from '../../src-shared/engine/rules';
import type { Mode } from '../../src-shared/mode-ids';

interface ModeWords {
  readonly name: string;
  /** One line of at most 30 characters, for the list of modes. */
  readonly teaser: string;
  readonly emblem: Emblem;
}

export const MODE_WORDS: Readonly<Record<Mode, ModeWords>> = {
  classic: { name: 'Classic', teaser: '4 of 6 symbols in 10 tries.', emblem: 'padlock' },
  boards: { name: 'Free play', teaser: 'Locks, boards and puzzles.', emblem: 'die' },
  daily: { name: 'Daily', teaser: 'One code a day, for everyone.', emblem: 'calendar' },
  puzzle: { name: 'Puzzle', teaser: 'A few rows, and one guess.', emblem: 'jigsaw' },
  'machine-breaks': {
    name: 'Machine breaks',
    teaser: 'You hide a code. It guesses.',
    emblem: 'robot',
  },
  devious: { name: 'Devious', teaser: 'It dodges as long as it can.', emblem: 'devil' },
  'set-code': { name: 'Set a code', teaser: 'Hide a code for a friend.', emblem: 'key' },
  course: { name: 'Course', teaser: 'From first guess to mastery.', emblem: 'cap' },
  duel: { name: 'Duel', teaser: 'Beat a friend, or a robot.', emblem: 'duellists' },
  run: { name: 'Run', teaser: 'Rob a house of nine safes.', emblem: 'safe' },
};

export const VARIANT_NAMES: Record<Variant, string> = {
  easy: 'Easy',
  classic: 'Classic',
  super: 'Super',
  bulls: 'Bulls and Cows',
  custom: 'Custom',
};

/** The machine as codebreaker, in Machine breaks and as a duel's rival alike. */
export const ROBOTS: Record<Strength, { readonly emblem: Emblem; readonly manner: string }> = {
  simple: { emblem: 'tin-robot', manner: 'Plays the first code that fits.' },
  clever: { emblem: 'cog-robot', manner: 'Plans for the worst marks.' },
  perfect: { emblem: 'oracle-robot', manner: 'Plays as the coach does.' },
};
