import { ask, beat, board, find, step, strike, type Tape } from '../tape';

export const LOCKS_TAPE: Tape = {
  name: 'Locks',
  idea: 'New rules need new reasons.',
  techniques: ['all-alike', 'shared-out', 'high-or-low', 'no-win', 'two-witnesses', 'clash'],
  example: {
    rules: board(3, 4, 'fibber'),
    rows: ['111 0,0', '121 2,0', '243 0,3'],
    steps: [
      step("A lock changes the rules. Under this one, Fibber, one row's marks may be false.", [1]),
      step(
        'Row 1 says there is no {1}. Row 2 needs one, for its two ■s. They cannot both be true.',
        [1, 2],
      ),
      step(
        'So the fib is one of those two, and row 3 is true. The code is {2}, {3} and {4}, all in other slots.',
        [3],
        '1 2/1 4/2 3/3',
      ),
      step(
        'There is no {1} after all, so row 2 lied. The picture over the code tells you which lock is on.',
        [2],
      ),
    ],
  },
  levels: [
    strike('Second opinion', board(3, 4, 'fibber'), ['133 0,2', '412 1,1', '333 0,0'], {
      lesson: 'two-witnesses',
      tip: 'Fibber: one row may be false. Where do two rows agree?',
    }),
    find('Blinkers', board(3, 4, 'exact'), ['423 2', '442 2', '144 1'], {
      lesson: 'shared-out',
      tip: 'Exact only: no □ shows. Count the ■s of rows 1 and 3.',
    }),
    find('Ups and downs', board(3, 5, 'hilo'), ['415 1,higher', '513 1,higher', '531 1,lower'], {
      lesson: 'high-or-low',
      tip: '↑ means that the code is higher, as a number.',
    }),
    find('White lie', board(3, 4, 'fibber'), ['424 1,2', '244 1,0', '414 1,0', '344 0,1'], {
      lesson: 'clash',
      tip: 'Fibber never hides a win. Which two rows clash?',
    }),
    ask('By the book', board(4, 5, 'strict'), ['5532 0,1', '3411 2,2'], {
      listsCodes: true,
      tip: 'Strict: it must be one of these.',
    }),
    beat('Halfway house', board(4, 4, 'stiff'), ['2343 1,0', '4143 1,2'], {
      par: 2,
      tip: 'Stiff: change only two slots a row.',
    }),
    beat('Wait for it', board(3, 5, 'late'), ['541 2,0', '451 0,2'], {
      par: 3,
      tip: 'Time lock: only your first guess is marked in time.',
    }),
    find(
      'Tall story',
      board(4, 5, 'fibber'),
      ['1221 0,0', '2415 1,1', '4514 1,1', '4145 0,3', '4325 0,2'],
      { lesson: 'clash', tip: 'Fibber: compare rows 3 and 4.' },
    ),
  ],
};
