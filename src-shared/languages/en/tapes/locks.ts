import type { TapeWords } from '../../../course/tape';

export const locks = {
  name: 'Locks',
  idea: 'New rules need new reasoning.',
  example: {
    lock: "A lock changes the rules. Under this one, Fibber, one row's marks may be false.",
    clash: 'Row 1 says there is no {1}. Row 2 needs one, for its two ■s. They cannot both be true.',
    'true-row':
      'So the lie is in one of those two, and row 3 is true. The code has its {2}, {4} and {3}, all in other slots.',
    liar: 'There is no {1} after all, so row 2 lied. The picture over the code tells you which lock is on.',
  },
  levels: {
    'second-opinion': {
      name: 'Second opinion',
      tip: 'Fibber: one row may be false. Where do two rows agree?',
    },
    blinkers: { name: 'Blinkers', tip: 'Exact only: no □ shows. Count the ■s of rows 1 and 3.' },
    'ups-and-downs': {
      name: 'Ups and downs',
      tip: '↑ means that the code is higher, as a number.',
    },
    'white-lie': { name: 'White lie', tip: 'Fibber never hides a win. Which two rows clash?' },
    'by-the-book': { name: 'By the book', tip: 'Strict: your guess must be one of these.' },
    'halfway-house': { name: 'Halfway house', tip: 'Stiff: change at most two slots a row.' },
    'wait-for-it': {
      name: 'Wait for it',
      tip: 'Time lock: only your first guess is marked in time.',
    },
    'tall-story': { name: 'Tall story', tip: 'Fibber: compare rows 3 and 4.' },
  },
} satisfies TapeWords;
